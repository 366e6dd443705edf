// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/model/datatype.h"
#include <memory>

namespace clwb {

/// Everything that a build needs. It holds no path of the client, so the worker may be on another machine.
struct ProgramSource {
    QString name; ///< the main file's name, as the compiler's log will show it
    QString text;
    QMap<QString, QString> headers; ///< by the name under which the worker stores them
    QString options;
    /// SPIR-V or a driver's own binary, which is built in place of the text. The text may then declare its kernels.
    QByteArray binary;
    CLWB_FIELDS(name, text, headers, options, binary)

    bool operator==(const ProgramSource &) const = default;
};

bool isSpirV(QByteArrayView bytes);

enum class ArgumentKind {
    Value,
    Global,
    Constant,
    Local,
    Image2d,
    Image3d,
    Sampler,
    Unsupported,
    Image1d,
    Image1dArray,
    Image2dArray
};

/// By the name of an image's or a sampler's type, such as "image2d_t".
std::optional<ArgumentKind> opaqueKindOf(const QString &typeName);

/// One with no type's name is of a compiled program, of which the driver tells nothing.
struct KernelArgument {
    QString name;
    ArgumentKind kind = ArgumentKind::Value;
    QString typeName; ///< as declared, such as "float4*"
    DataType type;    ///< of the value, or of what the pointer points to
    bool readOnly = false;
    bool writeOnly = false;
    CLWB_FIELDS(name, kind, typeName, type, readOnly, writeOnly)

    /// An array's layers count as its last side. 0 for what is no image.
    int imageSides() const;
    bool isImage() const { return imageSides() > 0; }
    bool isImageArray() const { return kind == ArgumentKind::Image1dArray || kind == ArgumentKind::Image2dArray; }
    /// Whether it takes a named buffer or image.
    bool isMemory() const { return kind == ArgumentKind::Global || kind == ArgumentKind::Constant || isImage(); }
    /// Such as "__global const float*".
    QString declaration() const;
};

struct KernelInfo {
    QString name;
    QList<KernelArgument> arguments;
    qint64 maxGroupSize = 0;
    QList<qint64> requiredGroupSize; ///< empty without reqd_work_group_size
    qint64 localBytes = 0;           ///< declared inside the kernel; __local arguments come on top
    qint64 privateBytes = 0;
    qint64 groupMultiple = 0; ///< that the driver prefers
    CLWB_FIELDS(name, arguments, maxGroupSize, requiredGroupSize, localBytes, privateBytes, groupMultiple)

    const KernelArgument *argument(const QString &argumentName) const;
};

/// A message of the compiler, with its position in the user's files.
struct Diagnostic {
    Severity severity = Severity::Error;
    QString file; ///< empty if the log names none
    int line = 0; ///< from 1; 0 if unknown, as is the column
    int column = 0;
    QString message;
    CLWB_FIELDS(severity, file, line, column, message)
};

class SourceView;

struct BuildResult {
    Outcome outcome;
    QString log;
    QList<Diagnostic> diagnostics;
    QList<KernelInfo> kernels; ///< in the order of the source
    qint64 compilerNs = 0;
    QMap<QString, QString> sources; ///< the text of each file that went in, by its path; the client adds these
    std::shared_ptr<const SourceView>
        view;              ///< the client adds this too, if it builds. It neither travels nor is stored.
    qint64 stackBytes = 0; ///< of each of the worker's threads, on which a CPU driver runs its work-groups
    CLWB_FIELDS(outcome, log, diagnostics, kernels, compilerNs, sources, stackBytes)

    const KernelInfo *kernel(const QString &name) const;
    QStringList kernelNames() const;
};

CLWB_SERIALISED_ONCE(BuildResult)

} // namespace clwb
