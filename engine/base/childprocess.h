// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QProcess>
#include <stop_token>

namespace clwb {

/// A program that is run to its end, with no input.
struct Child {
    QStringList command;
    double seconds = 30;
    QString folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    bool mergesErrors = false;       ///< into its output
    qsizetype keptBytes = 256 << 20; ///< of the end of each stream
};

struct ChildResult {
    QByteArray output;
    QByteArray errors;
    int exitCode = -1;  ///< stays so if it crashed, or did not start or end
    QString startError; ///< why it did not start
    bool timedOut = false;

    bool ok() const { return exitCode == 0; }
};

/// Throws a Failure only if it is stopped.
ChildResult runChild(const Child &child, const std::stop_token &stop = {});

/// Before it is started: it ends when we do, however we end, and leaves Ctrl+C to us.
void tieToParent(QProcess &process);

// After a crash, QProcess gives a signal's number or Windows' exception code as the exit code. These take that.
QString crashName(int code);
bool isBadAccess(int code);
/// Whether a process brings this on itself, by a bad access or an abort.
bool isFault(int code);

} // namespace clwb
