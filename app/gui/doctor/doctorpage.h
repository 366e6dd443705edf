// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

#include <QCoreApplication>
#include <QTabWidget>

namespace clwb {

/// Why OpenCL does not work, and why a program's calls fail. It examines the machine as soon as it is made.
class DoctorPage : public QTabWidget
{
    Q_OBJECT

public:
    explicit DoctorPage(Workbench &workbench);

    void showMachine();
    void showExplainer();

signals:
    /// An empty value unsets.
    void restartWanted(const clwb::Entries &variables);
};

} // namespace clwb
