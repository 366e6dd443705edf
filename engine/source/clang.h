// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/childprocess.h"
#include "engine/model/build.h"
#include "engine/model/device.h"

#include <QTemporaryDir>

namespace clwb {

/// A line of the user's files. An empty name is the main file, and any other a header's name in the worker.
struct SourceLine {
    QString file;
    int line = 0;
};

/// A program as the preprocessor leaves it, with only the user's own text.
struct Preprocessed {
    /// Each character is one byte of the UTF-8, so that Clang's offsets are its indices.
    QString text;
    QList<qsizetype> lineStarts;
    QList<SourceLine> lines;
    QStringList headers;                ///< those that were really included
    QMap<QString, QString> definitions; ///< of macros without parameters, as the files last defined them
    QString error;                      ///< the first, if it failed

    /// From 0, in `text`.
    qsizetype lineAt(qsizetype offset) const;
};

struct SyntaxDump {
    QByteArray json;
    /// Where Clang is sure that a variable is read before anything has set it.
    QList<qsizetype> unsetReads;
};

/// Clang as a child process, set up to read a program as a device's compiler would.
/// Its functions throw a Failure: with a SourceUnread, or because they were stopped.
class Clang
{
public:
    /// `answers` are the device's own; see DeviceMacros.
    Clang(const ProgramSource &program, const Device &device, const QMap<QString, std::optional<QString>> &answers = {},
          std::stop_token stop = {});

    /// `more` are further -D and -U options.
    Preprocessed preprocess(const QStringList &more = {}) const;
    SyntaxDump parse(const Preprocessed &program) const;
    /// The output is the module, and the errors are the log. It needs llvm-spirv, and the Clang of the same version.
    ChildResult compileToSpirV();

    /// The newest on this machine, unless CLWB_CLANG names one. Empty if there is none.
    static QString find();
    /// Likewise for its language server, with CLWB_CLANGD.
    static QString findServer();
    /// The language and the macros with which Clang reads a program that has these build options.
    static QStringList flagsFor(const QString &options, const Device &device);
    /// Those of the options that any compiler can be given: macros, and how exact arithmetic must be.
    static QStringList harmlessFlags(const QString &options);

private:
    ChildResult run(const QStringList &options) const;

    QString m_path = find();
    QTemporaryDir m_folder;
    std::stop_token m_stop;
    QStringList m_headers;
    QStringList m_language;
    QStringList m_definitions;
    QString m_options;
    QString m_ownTarget; ///< for assembly and built-in functions that only the device has
};

/// Why there is no view of a program.
struct SourceUnread {
    QString text;
    CLWB_FINDING("source-unread", Note, text)
    CLWB_CASE(asMissing, "missing", Findings::tr("Clang is not installed, so the kernel's source cannot be read."),
              Findings::tr("Install Clang 15 or newer. Debian's and Ubuntu's package is clang."))
    CLWB_CASE(asRefused, "refused", Findings::tr("The driver builds this program, but Clang cannot read it: {text}"))
    CLWB_CASE(asCompiled, "compiled",
              Findings::tr("This program is not OpenCL C, so its kernels can be run and timed, but not looked into."))
    CLWB_CASE(
        asNoTranslator, "no-translator",
        Findings::tr("This driver does not compile C++ for OpenCL, and llvm-spirv, which would turn it into SPIR-V, is "
                     "not installed."),
        Findings::tr("Install Clang and llvm-spirv of the same version, such as Debian's clang-15 and llvm-spirv-15."))
    CLWB_CASE(asLarge, "large", Findings::tr("The program is too large for Clang to analyse in time."),
              Findings::tr("Move the kernel into a file of its own."))
};

} // namespace clwb
