// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/editor/recoveryfile.h"
#include "engine/experiment/experiment.h"

#include <QTimer>

#include <map>

namespace clwb {

/// Keeps the edits made in Launch on disk until they are saved or dropped, so that they survive a crash.
class UnsavedLaunches : public QObject
{
    Q_OBJECT

public:
    struct Launch {
        Experiment experiment;
        QByteArray storedDigest; ///< of the experiment from which the edits began
    };

    UnsavedLaunches();
    ~UnsavedLaunches() override;

    static QByteArray digestOf(const Experiment &experiment);

    /// All that are unsaved now. They are written a moment later.
    void keep(const QList<Launch> &launches);
    /// Those that an ended program left behind.
    QList<Launch> claimAbandoned();

signals:
    void failed(const QString &message);

private:
    void write();

    QList<Launch> m_launches;
    std::map<QString, std::unique_ptr<RecoveryFile>> m_files; ///< by the experiment's path
    QTimer m_timer;
    bool m_failing = false;
};

} // namespace clwb
