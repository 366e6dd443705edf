// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

#include <QCoreApplication>
#include <QTabWidget>

namespace clwb {

/// Why OpenCL does not work, and why a program's calls fail. It examines the machine as soon as it is made.
class DoctorPage : public QTabWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::DoctorPage)

public:
    explicit DoctorPage(Workbench &workbench);

    void showMachine();
    void showExplainer();
};

} // namespace clwb
