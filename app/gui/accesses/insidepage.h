// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/profiler/profiles.h"
#include "engine/tools/accesses/recorder.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;
class QStackedWidget;

namespace clwb {

namespace inside {
class AccessView;
} // namespace inside

/// Records the current experiment's accesses and plays them.
class InsidePage : public QWidget
{
    Q_OBJECT

public:
    explicit InsidePage(Workbench &workbench);

    /// Shows a saved recording, or says why it cannot.
    void open(const QString &path);

protected:
    void changeEvent(QEvent *event) override;

private:
    QWidget *createAccesses();
    void record(const QList<qint64> &wanted);
    void take(const inside::AccessRecording &recording, bool isOwn);
    void refresh();

    Workbench &m_workbench;
    QPushButton *m_record;
    QSpinBox *m_groups;
    QPushButton *m_save;
    QLabel *m_notes;
    QLabel *m_placeholder;
    QStackedWidget *m_stack;
    inside::AccessView *m_view;
    std::optional<Job> m_recorded; ///< what is shown, with its sources as the unsaved text; nothing for a file
    QStringList m_outside;         ///< its files from outside the experiment's folder
    QString m_activity;
    QString m_trouble;
};

} // namespace clwb
