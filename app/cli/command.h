// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/report.h"
#include "engine/base/outputguard.h"
#include "engine/session/session.h"

namespace clwb::cli {

/// What a command works with.
class Invocation
{
public:
    Session session;
    Control control; ///< Ctrl+C stops it
    Report report;
    QString wantedDevice;

    /// The device that --device asks for. Throws a Failure if there is none.
    Device device();
    /// On that device.
    Job jobFor(const Experiment &experiment);

    // A command names its files with these two before its long work, so that a clash costs neither a file nor time.
    // They throw InputError. Empty paths are passed over.
    void willRead(const QStringList &paths);
    void willWrite(const QString &path, const FileKind &kind);

    /// Rewrites one line on standard error, if that is a terminal. Empty text removes it.
    static void showProgress(const QString &text);

private:
    QList<Device> m_devices;
    ProtectedFiles m_inputs;
    QList<std::pair<QString, FileKind>> m_outputs;
    FileSet m_outputFiles;
};

/// One subcommand, described apart from the parser, which only main.cpp knows. An option's variable holds its default
/// until the command line is read; numbers are taken as text and checked with the functions below.
struct Command {
    struct Option {
        QString name; ///< "--name", or "NAME" for a positional one
        QString valueName;
        QString help;
        std::variant<QString *, QStringList *, bool *> target;
        bool required = false;
    };

    QString name; ///< "run", or "rc5 search"
    QString help;
    QList<Option> options;
    /// The JSON keys that it always has, with the values that stand where a failure leaves them unknown.
    QJsonObject keys;
    /// May throw an InputError or a Failure. It owns the options' variables, usually through a shared pointer.
    std::function<void(Invocation &)> run;
    /// Optional: throws the InputError that run() would throw for the options' values, and does nothing else.
    std::function<void()> check;
};

/// Throws InputError unless clwb would take these arguments. It runs nothing.
void checkCommandLine(const QStringList &arguments);

// These throw InputError, naming `option`.
qint64 integerOption(const QString &option, const QString &text, qint64 least, qint64 most);
double numberOption(const QString &option, const QString &text, double least, double most);
/// "NAME=VALUE"
std::pair<QString, QString> assignmentOption(const QString &option, const QString &text);

/// For a command whose output holds copies of the user's files.
Command::Option includeOutsideOption(bool *given);
Command::Option coldCacheOption(bool *given);

/// In the order of the help.
QList<Command> allCommands();

} // namespace clwb::cli
