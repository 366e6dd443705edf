// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/data/bufferfile.h"
#include "engine/experiment/experiment.h"
#include "engine/model/device.h"

namespace clwb {

struct BufferSpec;

/// Remembers the files of the last run, so that running again reads none that has not changed.
class FileCache
{
public:
    /// The key changes whenever the data may have.
    std::pair<QString, BufferData> load(const QString &path, const DataType &type);
    /// Drops what has not been asked for since the last call.
    void forgetUnused() { m_earlier = std::exchange(m_used, {}); }

private:
    QMap<QString, BufferData> m_used;
    QMap<QString, BufferData> m_earlier;
};

/// Turns an experiment's buffers into planned ones. Each takes its type from the first argument bound to it, and may
/// take its size from another's. Throws InputError, or a Failure for what the device cannot hold.
class BufferPlanner
{
public:
    BufferPlanner(const Experiment &experiment, const Device &device, FileCache &files);

    /// Declare every use before anything else. `code` tells how it accesses an image.
    void declareUse(const QString &name, const KernelArgument &argument, const QString &code);
    bool isUsed(const QString &name) const { return m_uses.contains(name); }

    /// Its place in buffers(), planning it if need be.
    int indexOf(const QString &name);
    QList<PlannedBuffer> &buffers() { return m_buffers; }

    /// Parameters, and len(), width(), height() and depth() of buffers.
    std::optional<Number> lookUp(const QString &name);

    /// Reads the file with what a buffer should hold, and returns its key in data().
    QString loadExpected(const QString &name, const QString &path);
    const QMap<QString, QByteArray> &data() const { return m_data; }

private:
    struct Use {
        KernelArgument argument;
        QString code;
    };

    PlannedBuffer plan(const QString &name);
    DataType typeFor(const BufferSpec &spec, const Use &use) const;
    void planFill(PlannedBuffer &buffer, const QString &fill, const Scope &scope) const;

    const Experiment &m_experiment;
    const Device &m_device;
    FileCache &m_files;
    Scope m_parameters;
    QMap<QString, Use> m_uses;
    QStringList m_underWay;
    QList<PlannedBuffer> m_buffers;
    QMap<QString, QByteArray> m_data;
};

} // namespace clwb
