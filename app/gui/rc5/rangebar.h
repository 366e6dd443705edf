// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/rc5/checkpoint.h"

#include <QWidget>

namespace clwb {

/// The range of a search from its first key to its last: what has been tried, and where the key was.
class RangeBar : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::RangeBar)

public:
    RangeBar();

    void setState(const rc5::Checkpoint &checkpoint);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    rc5::Checkpoint m_state;
};

} // namespace clwb
