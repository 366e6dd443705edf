// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

#include <QWidget>

namespace clwb {

class TunerPage : public QWidget
{
    Q_OBJECT
public:
    explicit TunerPage(Workbench &workbench);
};

} // namespace clwb
