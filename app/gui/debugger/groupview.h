// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/debugger/debugger.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTableWidget;

namespace clwb {

/// A variable or an expression across the work-items of the group. Those that are not at this step are pale.
class GroupView : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::GroupView)

public:
    explicit GroupView(Debugger &debugger);

private:
    void refresh();

    Debugger &m_debugger;
    QLabel *m_title;
    QLineEdit *m_watch;
    QTableWidget *m_table;
};

} // namespace clwb
