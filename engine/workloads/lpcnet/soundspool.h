// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/job.h"

#include <QTemporaryFile>

namespace clwb::lpcnet {

/// Keeps decoded sound on disk until it is known to be right, so that its length costs no memory.
class SoundSpool
{
public:
    /// Throws InputError.
    explicit SoundSpool(const QList<QByteArray> &inputs);

    /// A failure is kept for read(), as this is called in the middle of a worker's request.
    void add(const Sound &sound);
    /// Gives an input's samples to `take`, a block at a time. Any thread may call it. Throws InputError.
    void read(int input, const std::function<void(std::span<const qint16>)> &take) const;

private:
    QTemporaryFile m_file;
    QString m_path;
    QList<qint64> m_starts = {0}; ///< of each input in the file, and then its end
    bool m_complete = true;
};

} // namespace clwb::lpcnet
