// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/devicebar.h"

#include "app/gui/core/widgets.h"
#include "app/gui/devices/devicebox.h"
#include "engine/base/tr.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace clwb {

QWidget *deviceBar(Workbench &workbench, const RunActions &actions)
{
    constexpr int progressSteps = 1000;
    auto *progress = new QProgressBar;
    progress->setAccessibleName(Tr::tr("Progress of the run"));
    progress->setFixedSize(140, Space::medium);
    progress->setTextVisible(false);
    // The menu bar does not follow a corner that changes its size.
    QSizePolicy steady = progress->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    progress->setSizePolicy(steady);
    progress->hide();
    QObject::connect(&workbench, &Workbench::busyChanged, progress, [progress](bool busy) {
        progress->setRange(0, 0);
        progress->setVisible(busy);
    });
    QObject::connect(&workbench, &Workbench::progressed, progress, [progress](const Progress &news) {
        progress->setMaximum(news.total > 0 ? progressSteps : 0);
        progress->setValue(news.total > 0 ? qRound(progressSteps * std::clamp(news.done / news.total, 0.0, 1.0)) : 0);
    });

    auto *stop = new QToolButton;
    stop->setDefaultAction(actions.stop);
    stop->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    stop->setAutoRaise(true);
    auto *bar = new QWidget;
    QHBoxLayout *row = rowOf({progress, stop, new DeviceBox(workbench)});
    row->setContentsMargins(0, 0, Space::medium, 0);
    bar->setLayout(row);
    return bar;
}

} // namespace clwb
