// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/accesses/playhead.h"

#include <QWidget>

class QLabel;

namespace clwb::inside {

/// What the chosen warp's request in this step would cost by the model: its transactions, or the banks that it uses.
class WarpView : public QWidget
{
    Q_OBJECT

public:
    explicit WarpView(Playhead &playhead);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QString reading() const;
    void paintSegments(QPainter &painter, const std::vector<Piece> &pieces, MemorySpace space) const;
    void paintBanks(QPainter &painter, const std::vector<Piece> &pieces, bool takeTurns) const;

    Playhead &m_playhead;
    QLabel *m_reading;
    QWidget *m_picture;
};

} // namespace clwb::inside
