// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/base/inputerror.h"
#include "engine/base/storedfile.h"
#include "engine/workloads/rc5/checkpoint.h"

#include <QElapsedTimer>

namespace clwb::rc5 {

/// The file of one search, locked for as long as that runs. A save that fails is a warning, and the search goes on.
class CheckpointFile
{
public:
    /// Without a `path` it is the automatic one. Throws InputError for a file that is not this search's or is in use.
    CheckpointFile(Checkpoint fresh, const QString &path, bool restart);

    Checkpoint start;
    QList<Finding> findings;

    void saveIfDue(const Checkpoint &now);
    void save(const Checkpoint &now);

private:
    void read(bool restart);
    void warn(const InputError &error);

    bool m_automatic;
    QString m_path;
    std::optional<StoredFileLock> m_lock;
    QElapsedTimer m_sinceSaving;
    bool m_warned = false;
};

} // namespace clwb::rc5
