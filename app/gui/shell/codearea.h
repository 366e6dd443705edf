// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QCoreApplication>
#include <QSplitter>

class QPushButton;
class QTabBar;

namespace clwb {

class DebugViews;
class LessonView;
class MainWindow;
class VerdictCard;

/// The modes Code and Learn: the editor over the build log and the timing chart, and a column beside them.
class CodeArea : public QSplitter
{
    Q_DECLARE_TR_FUNCTIONS(clwb::CodeArea)

public:
    struct Panels {
        QWidget *editor, *log, *timing, *lesson, *launch, *results;
    };

    CodeArea(MainWindow &window, const Panels &panels);

    /// The column then has the lesson, the launch and the results on tabs. Otherwise it has the last two at once.
    void setLearning(bool learning);
    /// Large type leaves room for one panel in the column.
    void setPresenting(bool presenting);
    void reveal(QWidget *panel);
    /// Starts the debugger if need be.
    void showMemoryAccesses();

    void resetSizes();

protected:
    bool event(QEvent *event) override;

private:
    QWidget *createButtons();
    bool showsMemory() const;
    void arrange();
    void fitSizes();
    void saveSizes() const;
    QString sizesSetting() const;

    MainWindow &m_window;
    Panels m_panels;
    VerdictCard *m_verdict;
    LessonView *m_task;    ///< the lesson's, while the debugger has taken its place
    QWidget *m_debugPanel; ///< while debugging, these take the places of the column and the chart
    DebugViews *m_debugViews;
    QTabBar *m_tabs;
    QSplitter *m_bottom;
    QSplitter *m_main;
    QSplitter *m_side;
    QPushButton *m_run = nullptr;
    QPushButton *m_checkAnswer = nullptr;
    bool m_learning = false;
    bool m_presenting = false;
    bool m_debugging = false;
    bool m_hasResults = false;
};

} // namespace clwb
