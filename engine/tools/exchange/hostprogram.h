// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/outputfolder.h"
#include "engine/session/session.h"

// An evaluated experiment as a host program would see it, in no language yet. Every `id` is a plainName(), and gets
// an ending in the program, so that it is never a keyword.
namespace clwb {

struct HostField {
    QString id;
    Scalar scalar = Scalar::UChar;
    qint64 offset = 0;
    qint64 count = 1; ///< more for an array or a vector
};

/// A scalar or a vector, or else a struct that the program has to declare.
struct HostType {
    QString id; ///< of a struct only
    QList<HostField> fields;
    qint64 size = 0;

    bool isStruct() const { return !id.isEmpty(); }
};

struct HostBuffer {
    QString name;
    QString id;
    HostType type;
    BufferShape shape;
    Fill fill = Fill::Zero; ///< Zero, Index, Element or Data
    QByteArray element;
    QString file;         ///< with its contents, for Data
    QString expectedFile; ///< with what it should hold in the end
    bool checked = false;

    /// The host keeps a buffer of vectors as its numbers.
    qint64 hostCount() const { return shape.count * (type.isStruct() ? 1 : type.fields[0].count); }
    /// OpenCL's names for an image's type and format, without "CL_" or "CL_MEM_OBJECT_".
    QString imageType() const;
    QString channelOrder() const;
    QString channelType() const;
};

struct HostArgument {
    QString id;
    ArgumentKind kind = ArgumentKind::Value;
    HostType type;
    QString buffer;                ///< its id; empty for NULL
    QList<PlannedArgument> values; ///< one for each launch

    /// The sizes of __local memory, or the offsets into the buffer.
    QList<qint64> byteCounts() const;
    /// The values of an integer, if they are modest.
    std::optional<QList<qint64>> integers() const;
};

struct HostStep {
    QString kernel;
    QList<HostArgument> arguments;
    QList<PlannedLaunch> launches;
    QList<std::pair<QString, QString>> swaps; ///< ids of buffers, after each launch

    /// One side of a size, for each launch.
    QList<qint64> sizes(QList<qint64> PlannedLaunch::*which, qsizetype axis) const;
};

/// The kernels, or their reference.
struct HostSide {
    QString source; ///< the file
    QString options;
    QList<HostBuffer> buffers;
    QList<HostBuffer> results;
    QList<HostStep> steps;
};

struct HostProgram {
    QString title;
    int repeats = 0;
    QList<HostType> structs;
    QList<HostBuffer> buffers;
    HostSide kernels;
    std::optional<HostSide> reference;
    Tolerance tolerance;
    bool hasConstantInputs = false; ///< so agreeing with the reference shows little
    OutputFiles files;              ///< sources and data
    QStringList dataPaths;          ///< where the data came from
    QStringList outside;            ///< the user's files in it from outside the experiment's folder
    QList<Finding> findings;
};

/// Builds the job, and runs nothing. Throws InputError or a Failure.
HostProgram describeHostProgram(Session &session, const Job &job, const Control &control);

/// Likewise, with only the headers that the device's compiler needs, and with `outside` filled in.
HostProgram describeForExport(Session &session, const Job &job, const Control &control);

/// "8, 4"
QString listText(const QList<qint64> &numbers);
/// A file of resources/export with each @NAME@ filled in. The values are never searched for further names.
QByteArray filledTemplate(const QString &name, const QMap<QString, QString> &values = {});

/// The text as a string literal of C++ or Python, in which it cannot be taken for code.
QString stringLiteral(const QString &text);

struct ExportPlain {
    CLWB_FINDING("export-plain", Note)
    CLWB_WORDING(Findings::tr(
        "The program copies its buffers and uses one queue, whatever the experiment's memory mode and queues are."))
};

} // namespace clwb
