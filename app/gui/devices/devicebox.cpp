// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/devices/devicebox.h"

#include "app/gui/core/widgets.h"

#include <QAbstractItemView>

namespace clwb {

QString deviceLabel(const Device &device)
{
    return QString("%1  %2 (%3)").arg(device.id, device.name, device.type.toUpper());
}

DeviceBox::DeviceBox(Workbench &workbench)
{
    setAccessibleName(tr("Device"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(36);
    connect(this, &QComboBox::activated, this,
            [this, &workbench] { workbench.chooseDevice(currentData().toString()); });
    connect(&workbench, &Workbench::devicesChanged, this, [this, &workbench] {
        clear();
        setPlaceholderText(workbench.isLookingForDevices() ? tr("Looking for devices…") : tr("No device"));
        if (workbench.isLookingForDevices())
            return;
        for (const Device &device : workbench.deviceList().devices())
            addItem(deviceLabel(device), device.id);
        setToolTip(plainToolTip(workbench.device() ? deviceLabel(*workbench.device()) : QString()));
        view()->setMinimumWidth(view()->sizeHintForColumn(0));
        setCurrentIndex(workbench.device() ? findData(workbench.device()->id) : -1);
    });
}

} // namespace clwb
