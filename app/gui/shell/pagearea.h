// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/shell/views.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace clwb {

/// A mode of pages: a header that names the subject, one strip of tabs, and the page. Each is made when first shown.
class PageArea : public QWidget
{
    Q_OBJECT

public:
    PageArea(MainWindow &window, QList<View> views);

    const View &current() const;
    /// Brings it to the front of this area.
    QWidget *open(const QString &id);

signals:
    void pageChanged();

protected:
    void showEvent(QShowEvent *event) override;

private:
    int indexOf(const QString &id) const;
    QWidget *showCurrent();
    void nameSubject();

    MainWindow &m_window;
    QList<View> m_views;
    QLabel *m_heading;
    QWidget *m_verdict;
    QPushButton *m_run;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
};

} // namespace clwb
