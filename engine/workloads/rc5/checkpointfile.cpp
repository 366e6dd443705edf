// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/checkpointfile.h"

#include <QDir>

namespace clwb::rc5 {

namespace {

struct Resumed {
    QString count;
    CLWB_FINDING("rc5-resumed", Note, count)
    CLWB_WORDING(Findings::tr("The search resumed from its checkpoint. Keys searched before: {count}."))
};

struct CheckpointUnsaved {
    QString reason;
    CLWB_FINDING("rc5-checkpoint-unsaved", Warning, reason)
    CLWB_WORDING(Findings::tr("The search's checkpoint was not saved. {reason}"),
                 Findings::tr("No key is skipped, but if the program is killed, more keys will be searched again."))
};

} // namespace

CheckpointFile::CheckpointFile(Checkpoint fresh, const QString &path, bool restart)
    : start(std::move(fresh)), m_automatic(path.isEmpty()),
      m_path(m_automatic ? automaticCheckpointPath(start.search, start.shard) : path)
{
    m_sinceSaving.start();
    if (m_automatic)
        QDir().mkpath(QFileInfo(m_path).path());
    try {
        m_lock.emplace(m_path, 0);
    } catch (const InputError &error) {
        if (!m_automatic)
            throw;
        warn(error); // The same search runs twice, perhaps to compare two devices.
        return;
    }
    if (QFileInfo::exists(m_path))
        read(restart);
    if (!m_automatic)
        start.save(m_path);
}

void CheckpointFile::saveIfDue(const Checkpoint &now)
{
    constexpr qint64 savingMs = 2000;
    if (m_sinceSaving.hasExpired(savingMs))
        save(now);
}

void CheckpointFile::save(const Checkpoint &now)
{
    m_sinceSaving.start();
    if (!m_lock)
        return;
    try {
        if (m_automatic && (now.isFinished() || now.searched() == 0))
            QFile::remove(m_path);
        else
            now.save(m_path);
    } catch (const InputError &error) {
        warn(error);
    }
}

void CheckpointFile::read(bool restart)
{
    const Checkpoint stored = Checkpoint::load(m_path);
    if (stored.search != start.search || stored.shard != start.shard)
        throw InputError(Tr::tr("%1 is the checkpoint of another search or shard. Choose another file.").arg(m_path));
    if (restart || stored.searched() == 0)
        return;
    start = stored;
    findings.append(Resumed{formatCount(start.searched())});
}

void CheckpointFile::warn(const InputError &error)
{
    if (!std::exchange(m_warned, true))
        findings.append(CheckpointUnsaved{error.message()});
}

} // namespace clwb::rc5
