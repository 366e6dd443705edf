// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

#include <QWidget>

namespace clwb {

class ProgramPage : public QWidget
{
    Q_OBJECT
public:
    explicit ProgramPage(Workbench &workbench);
};

} // namespace clwb
