// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/unsavedlaunches.h"

#include "engine/base/inputerror.h"

#include <QCryptographicHash>

namespace clwb {

UnsavedLaunches::UnsavedLaunches()
{
    m_timer.setInterval(std::chrono::milliseconds(300));
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &UnsavedLaunches::write);
}

UnsavedLaunches::~UnsavedLaunches()
{
    blockSignals(true);
    if (m_timer.isActive())
        write();
}

QByteArray UnsavedLaunches::digestOf(const Experiment &experiment)
{
    return QCryptographicHash::hash(formatExperiment(experiment).toUtf8(), QCryptographicHash::Sha256);
}

void UnsavedLaunches::keep(const QList<Launch> &launches)
{
    m_launches = launches;
    std::erase_if(m_files, [&](const auto &file) {
        const bool isDone =
            std::ranges::none_of(launches, [&](const Launch &launch) { return launch.experiment.path == file.first; });
        if (isDone)
            file.second->remove();
        return isDone;
    });
    // The timer is not restarted, or steady typing would put the write off for ever.
    if (!launches.isEmpty() && !m_timer.isActive())
        m_timer.start();
}

void UnsavedLaunches::write()
{
    try {
        for (const auto &[experiment, digest] : std::as_const(m_launches)) {
            std::unique_ptr<RecoveryFile> &file = m_files[experiment.path];
            if (!file)
                file = std::make_unique<RecoveryFile>(RecoveryFile::Kind::Experiment);
            file->write({experiment.path, formatExperiment(experiment), digest});
        }
        m_failing = false;
    } catch (const InputError &error) {
        if (!std::exchange(m_failing, true))
            emit failed(tr("Unsaved launch settings would not survive a crash. %1").arg(error.message()));
    }
}

QList<UnsavedLaunches::Launch> UnsavedLaunches::claimAbandoned()
{
    QList<Launch> launches;
    for (std::unique_ptr<RecoveryFile> &file : RecoveryFile::claimAbandoned(RecoveryFile::Kind::Experiment)) {
        try {
            const UnsavedText unsaved = file->read();
            // Of two for one experiment, the second waits for a later start.
            if (m_files.contains(unsaved.path))
                continue;
            launches.append({parseExperiment(unsaved.text, unsaved.path), unsaved.diskHash});
            m_files[unsaved.path] = std::move(file);
        } catch (const InputError &error) {
            emit failed(error.message());
        }
    }
    return launches;
}

} // namespace clwb
