// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/doctor/machine/chain.h"

#include <QCoreApplication>
#include <QWidget>

namespace clwb {

/// Draws the chain from the loader to a right result for each device, and marks where it breaks.
class ChainView : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::ChainView)

public:
    ChainView();

    void setChains(const QList<Chain> &chains);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int rowHeight() const;
    void drawChain(QPainter &painter, const Chain &chain, const QRectF &links) const;

    QList<Chain> m_chains;
};

} // namespace clwb
