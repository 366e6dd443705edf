// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

#include <QWidget>

namespace clwb {

class InsidePage : public QWidget
{
    Q_OBJECT
public:
    explicit InsidePage(Workbench &workbench);
};

} // namespace clwb
