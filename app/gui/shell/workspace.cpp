// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/workspace.h"

#include "app/gui/shell/mainwindow.h"

#include <QLayout>
#include <QScrollArea>
#include <QToolBar>

namespace clwb {

Workspace::Workspace(MainWindow &window) : m_pages(new QTabWidget), m_pageBar(new QToolBar(tr("Pages"), &window))
{
    auto *tabs = new QTabBar;
    for (const View &view : allViews()) {
        Entry &entry = m_entries.emplace_back(Entry{view});
        if (!view.isPage()) {
            auto *dock = new QDockWidget(view.title, &window);
            dock->setWidget(entry.widget = view.create(window));
            connect(entry.widget, &QWidget::windowTitleChanged, dock, &QWidget::setWindowTitle);
            entry.holder = dock;
        } else if (view.traits & View::MadeAtOnce) {
            entry.holder = entry.widget = view.create(window);
        } else {
            auto *area = new QScrollArea;
            area->setWidgetResizable(true);
            area->setFrameShape(QFrame::NoFrame);
            entry.holder = area;
        }
        entry.holder->setObjectName(view.id);
        if (view.isPage()) {
            m_pages->addTab(entry.holder, view.title);
            tabs->setTabToolTip(tabs->addTab(view.title), QKeySequence(view.key).toString(QKeySequence::NativeText));
        }
    }
    dockAt(Place::Lesson)->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);

    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setDocumentMode(true);
    m_pages->tabBar()->hide();
    window.setCentralWidget(m_pages);
    tabs->setAccessibleName(tr("Pages"));
    tabs->setDocumentMode(true);
    tabs->setExpanding(false);
    tabs->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_pageBar->setObjectName("pages");
    m_pageBar->setMovable(false);
    m_pageBar->toggleViewAction()->setVisible(false);
    m_pageBar->layout()->setContentsMargins(0, 0, 0, 0);
    m_pageBar->addWidget(tabs);

    connect(tabs, &QTabBar::currentChanged, m_pages, &QTabWidget::setCurrentIndex);
    connect(m_pages, &QTabWidget::currentChanged, this, [this, tabs, &window](int index) {
        tabs->setCurrentIndex(index);
        if (Entry &page = m_entries[index]; !page.widget)
            static_cast<QScrollArea *>(page.holder)->setWidget(page.widget = page.view.create(window));
        emit pageChanged();
    });
}

Workspace::~Workspace()
{
    m_pages->disconnect();
    for (const Entry &entry : std::as_const(m_entries))
        delete entry.dock();
    delete m_pages;
}

QList<QDockWidget *> Workspace::docksAt(Place place) const
{
    QList<QDockWidget *> docks;
    for (const Entry &entry : m_entries) {
        if (entry.view.place == place)
            docks.append(entry.dock());
    }
    return docks;
}

void Workspace::show(const QString &id)
{
    const auto entry = std::ranges::find(std::as_const(m_entries), id, [](const Entry &each) { return each.view.id; });
    if (entry == m_entries.cend())
        return;
    if (entry->view.isPage())
        return m_pages->setCurrentWidget(entry->holder);
    emit dockWanted(entry->dock());
    entry->holder->show();
    entry->holder->raise();
}

const Workspace::Entry &Workspace::entryOf(std::type_index type) const
{
    return *std::ranges::find(m_entries, type, [](const Entry &each) { return each.view.type; });
}

} // namespace clwb
