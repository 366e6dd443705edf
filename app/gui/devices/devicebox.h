// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

#include <QComboBox>
#include <QCoreApplication>

namespace clwb {

/// "0:1  name (gpu)"
QString deviceLabel(const Device &device);

/// Chooses the device that everything builds and runs on.
class DeviceBox : public QComboBox
{
    Q_DECLARE_TR_FUNCTIONS(clwb::DeviceBox)

public:
    explicit DeviceBox(Workbench &workbench);
};

} // namespace clwb
