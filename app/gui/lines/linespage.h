// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/lines/lineprofiler.h"

#include <QWidget>

class QLabel;
class QTableWidget;
class QTextBrowser;

namespace clwb {

/// The line profile as a table, with its advice.
class LinesPage : public QWidget
{
    Q_OBJECT

public:
    explicit LinesPage(LineProfiler &profiler);

signals:
    void lineChosen(const QString &path, int line);

private:
    void refresh();

    LineProfiler &m_profiler;
    QLabel *m_text;
    QTableWidget *m_table;
    QTextBrowser *m_advice;
};

} // namespace clwb
