// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "engine/tools/programs/programrun.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace clwb {

class RecordingTabs;

/// Runs any program under the layer, shows what it did, and takes its launches into the editor.
class ProgramPage : public QWidget
{
    Q_OBJECT

public:
    explicit ProgramPage(Workbench &workbench);

    /// Shows the recording at `folder`, or the newest within it.
    void openRecording(const QString &folder);

private:
    void chooseProgram();
    void chooseRecording();
    void record(bool checks);
    /// Runs the program that the open experiment was captured from, with that experiment's kernel.
    void replace();
    void capture(const WantedLaunch &launch);
    void compareWith(const QString &folder);
    ProgramRun wantedRun() const;
    /// `done` gets what `work` has returned, if it succeeds.
    /// What `usesDevice` makes the workbench busy, so that no run spoils its times.
    template <typename Work, typename Done>
    void start(bool usesDevice, const QString &doing, const Work &work, const Done &done);
    void showProgress(const Progress &progress);
    void say(const QString &text, bool isFailure = false);
    void updateButtons();

    Workbench &m_workbench;
    QLineEdit *m_command;
    QLineEdit *m_folder;
    QPushButton *m_record;
    QPushButton *m_check;
    QPushButton *m_replace;
    QPushButton *m_stop;
    QPushButton *m_open;
    QLabel *m_status;
    RecordingTabs *m_tabs;
    QString m_summary;
    std::optional<std::stop_source> m_task;
};

} // namespace clwb
