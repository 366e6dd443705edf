// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/course/lessonview.h"
#include <QSplitter>

class QListWidget;

namespace clwb {

/// The bundled manual in a window of its own: a list of its pages, a search over them, and the page.
class ManualWindow : public QSplitter
{
    Q_DECLARE_TR_FUNCTIONS(clwb::ManualWindow)

public:
    explicit ManualWindow(QWidget *window);

    /// Such as "/docs/check.md#limits".
    void open(const QUrl &page);

private:
    void listPages();
    void search(const QString &words);

    QListWidget *m_pages;
    LessonView *m_text;
    QUrl m_current;
};

} // namespace clwb
