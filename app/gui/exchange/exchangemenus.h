// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

#include <QFileDialog>
#include <QMenu>

namespace clwb {

/// The items of File > Import and File > Export that deal in traces, captures and programs.
class ExchangeMenus : public QObject
{
    Q_OBJECT

public:
    ExchangeMenus(Workbench &workbench, QMenu *importMenu, QMenu *exportMenu, QWidget *window);

    /// The one whose trace can be exported.
    void setShownRun(const RunRecord &record);

signals:
    void experimentImported(const QString &path);
    /// One line, on what was saved where.
    void saved(const QString &message);
    /// A failure, or what is missing from a result.
    void warned(const QString &message);

private:
    enum class Language { Clhpp, Pyopencl };
    using Chosen = std::function<void(const QString &path)>;

    void choose(const QString &title, QFileDialog::FileMode mode, const Chosen &chosen);
    void showTrace(const QString &path);
    void saveTrace(const QString &path);
    void saveCaptures(const QString &folder, const QString &parent);
    void saveProgram(Language language, const QString &parent);
    // These call `done` with what `work` has returned, if it succeeds.
    /// With a dialog that shows progress and stops it.
    template <typename Work, typename Done>
    void workOnFiles(const QString &label, const Work &work, const Done &done);
    template <typename Work, typename Done>
    void workOnDevice(const Work &work, const Done &done);
    bool succeeded(const Outcome &outcome);
    void updateActions();

    Workbench &m_workbench;
    QWidget *m_window;
    QAction *m_captureAction;
    QAction *m_traceAction;
    QList<QAction *> m_programActions;
    RunRecord m_last;
};

} // namespace clwb
