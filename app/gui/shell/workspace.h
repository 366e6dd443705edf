// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/profiler/profiles.h"
#include "app/gui/shell/views.h"

#include <map>

class QAction;
class QActionGroup;
class QStackedWidget;
class QToolBar;

namespace clwb {

class CodeArea;
class PageArea;

/// The rail of modes, and the pages and panels of allViews() behind it.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(MainWindow &window);
    /// The views refer to the window's members, so they must go before those do.
    ~Workspace() override;

    const QList<View> &views() const { return m_views; }
    /// Those that a mode has on the screen now, in their order there.
    QList<View> viewsOf(Mode mode) const;
    Mode mode() const;
    /// The page in front, or else the editor.
    const View &current() const;
    QList<QAction *> modeActions() const;
    CodeArea &codeArea() { return *m_code; }
    /// The runs that a view shows.
    Profiles &profilesOf(const QString &id);

    void showMode(Mode mode);
    void showWelcome();
    /// Brings a page or a panel to the front. An unknown id, as in a lesson's link, does nothing and gives null.
    QWidget *show(const QString &id);

    template <class Widget>
    Widget &show()
    {
        return *static_cast<Widget *>(show(idOf(typeid(Widget *))));
    }

    /// One of those beside the editor.
    template <class Widget>
    Widget &panel() const
    {
        return *static_cast<Widget *>(m_panels.value(idOf(typeid(Widget *))));
    }

signals:
    /// The mode, its page or the run that it shows.
    void changed();

private:
    QToolBar *createRail();
    QString idOf(std::type_index type) const;
    void followSubject();

    MainWindow &m_window;
    QList<View> m_views;
    std::map<QString, Profiles> m_ownRuns; ///< by the id of a view that has its own subject
    QMap<QString, QWidget *> m_panels;
    QMap<Mode, PageArea *> m_areas;
    QActionGroup *m_modeActions;
    QStackedWidget *m_stack;
    CodeArea *m_code = nullptr;
    QString m_lastOwnExperiment; ///< the latest current one that was not a lesson's
};

} // namespace clwb
