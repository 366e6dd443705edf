// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/accesses/playhead.h"

#include <QWidget>

namespace clwb::inside {

/// The NDRange with its groups, and beside it the current group magnified. Work-items that sit out the step are pale.
class RangeView : public QWidget
{
    Q_OBJECT

public:
    explicit RangeView(Playhead &playhead);

    QRectF groupBox(qint64 group) const;
    /// In the magnified group.
    QRectF itemBox(int item) const;
    /// The ids of the work-item or the group there; empty if there is none.
    QString describeAt(QPointF point) const;

    QSize sizeHint() const override { return {400, 230}; }

signals:
    /// The user asks for a group that was not recorded.
    void groupWanted(qint64 number);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Numbered boxes, row by row. Layers along z lie one below another.
    struct Tiling {
        qint64 count = 1;
        qint64 columns = 1;
        QPointF origin;
        QSizeF size;

        qint64 rows() const { return (count + columns - 1) / columns; }
        QRectF box(qint64 number) const;
        std::optional<qint64> at(QPointF point) const;
        /// Makes the boxes as large as `area` allows, in their proportions and up to `widest`.
        Tiling fitted(const QRectF &area, double widest) const;
    };

    /// A group, and one of its work-items if these can be told apart there.
    struct Hit {
        qint64 group = 0;
        std::optional<int> item;
        int recorded = -1; ///< the group's index in the recording
    };

    QRectF half(int which) const;
    Tiling items(const QRectF &area) const;
    Tiling groups() const;
    std::optional<Hit> hitAt(QPointF point) const;
    void paintGroups(QPainter &painter) const;
    void paintItems(QPainter &painter) const;

    Playhead &m_playhead;
};

} // namespace clwb::inside
