// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/shell/views.h"

#include <QDockWidget>
#include <QTabWidget>

class QToolBar;

namespace clwb {

/// The pages and docks of allViews(), in a window.
class Workspace : public QObject
{
    Q_OBJECT

public:
    struct Entry {
        View view;
        QWidget *widget = nullptr; ///< null for a page that has not been shown yet
        QWidget *holder = nullptr; ///< its dock, or what the stack of pages holds

        QDockWidget *dock() const { return view.isPage() ? nullptr : static_cast<QDockWidget *>(holder); }
    };

    explicit Workspace(MainWindow &window);
    /// The views refer to the window's members, so they must go before those do.
    ~Workspace() override;

    const QList<Entry> &entries() const { return m_entries; }
    const Entry &currentPage() const { return m_entries[m_pages->currentIndex()]; }
    /// The first is the one by which the place is laid out.
    QList<QDockWidget *> docksAt(Place place) const;
    QDockWidget *dockAt(Place place) const { return docksAt(place).first(); }
    /// The pages' tabs, which have the window's whole width since between the docks they would not fit.
    QToolBar *pageBar() const { return m_pageBar; }

    /// Brings a page or a panel to the front. An unknown id, as in a lesson's link, does nothing.
    void show(const QString &id);
    template <class Widget>
    Widget &show()
    {
        show(entryOf(typeid(Widget *)).view.id);
        return panel<Widget>();
    }
    template <class Widget>
    Widget &panel() const
    {
        return *static_cast<Widget *>(entryOf(typeid(Widget *)).widget);
    }
    template <class Widget>
    bool isCurrent() const
    {
        return currentPage().view.type == typeid(Widget *);
    }

signals:
    void pageChanged();
    /// Comes before a dock is shown, which the current page may have put aside.
    void dockWanted(QDockWidget *dock);

private:
    const Entry &entryOf(std::type_index type) const;

    QList<Entry> m_entries; ///< the pages come first
    QTabWidget *m_pages;
    QToolBar *m_pageBar;
};

} // namespace clwb
