// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"
#include "engine/model/datafiles/bufferfile.h"
#include "engine/model/device.h"
#include "engine/model/runrecord.h"

namespace clwb {

struct BufferSpec;

/// Remembers the files of the last run, so that running again reads none that has not changed.
class FileCache
{
public:
    /// The key changes whenever the data may have.
    std::pair<QString, BufferData> load(const DataFile &named, const DataType &type, const QString &buffer);
    /// Whether load() may give a slice in place of the bytes.
    void setLeavesFilesUnread(bool leaves) { m_leavesFilesUnread = leaves; }
    /// Drops what has not been asked for since the last call.
    void forgetUnused() { m_earlier = std::exchange(m_used, {}); }

private:
    bool m_leavesFilesUnread = false;
    QMap<QString, BufferData> m_used;
    QMap<QString, BufferData> m_earlier;
};

/// Turns an experiment's buffers into planned ones. Each takes its type from the first argument bound to it, and may
/// take its size from another's. Throws InputError, or a Failure for what the device cannot hold.
class BufferPlanner
{
public:
    BufferPlanner(const Experiment &experiment, const Device &device, FileCache &files);

    /// Declare every use before anything else. For an image, `pixelType` is as in Indexing.
    void declareUse(const QString &name, const KernelArgument &argument, const QString &pixelType);
    bool isUsed(const QString &name) const { return m_uses.contains(name); }

    /// Its place in buffers(), planning it if need be.
    int indexOf(const QString &name);
    QList<PlannedBuffer> &buffers() { return m_buffers; }

    /// Parameters, and len(), width(), height() and depth() of buffers.
    std::optional<Number> lookUp(const QString &name);

    /// Reads the file with what a buffer should hold, and returns its key in data().
    QString loadExpected(const QString &name, const QString &file);
    const QMap<QString, QByteArray> &data() const { return m_data; }
    const QMap<QString, FileSlice> &slices() const { return m_slices; }
    const QList<FileRead> &filesRead() const { return m_filesRead; }

    /// Plans the buffers that come from files, so that a fault in one is not blamed on a size that depends on it.
    void loadFiles();
    /// Warns of files that may be misread. Throws if one of `launches` fits only packed vectors of three.
    QList<Finding> checkFiles(const QList<PlannedLaunch> &launches) const;

private:
    struct Use {
        KernelArgument argument;
        QString pixelType;
    };

    PlannedBuffer plan(const QString &name);
    DataType typeFor(const QString &name, const BufferSpec &spec, const Use &use) const;
    /// Returns the key of its contents, and its shape.
    std::pair<QString, BufferShape> load(const QString &name, DataFile file, const DataType &type, bool isExpected);
    void planFill(PlannedBuffer &buffer, const QString &fill, const Scope &scope) const;

    const Experiment &m_experiment;
    const Device &m_device;
    FileCache &m_files;
    Scope m_parameters;
    QMap<QString, Use> m_uses;
    QStringList m_underWay;
    QList<PlannedBuffer> m_buffers;
    QMap<QString, QByteArray> m_data;
    QMap<QString, FileSlice> m_slices;
    QList<FileRead> m_filesRead;
    QList<FileRead> m_mayBePacked;
    QList<Finding> m_warnings;
};

} // namespace clwb
