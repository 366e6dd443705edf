// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/accesses/arraygrid.h"
#include "app/gui/accesses/playhead.h"

#include <QAbstractScrollArea>

namespace clwb::inside {

/// The arrays, with each element marked by the work-items that have touched it so far. Threads run from the chosen
/// warp, at the top, to what it touches in this step.
class MemoryMap : public QAbstractScrollArea
{
    Q_OBJECT

public:
    /// With `forValues`, cells begin large enough for their values. Otherwise they shrink until all is in view.
    MemoryMap(Playhead &playhead, bool forValues);

    /// In the viewport. Empty if the element is not shown.
    QRect cellOf(Element element) const;
    /// As the last access up to this step saw or left it.
    QString valueOf(Element element) const;

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    /// Where an array lies, before scrolling.
    struct Block {
        QPoint title;
        QPoint origin; ///< of its first cell
        int cell = 1;
    };

    void takeGroup();
    QSize arrange(int largestCell);
    void layOut();
    void zoom(int direction);
    void reveal(Element element);
    void follow();

    QPoint scrolled() const;
    int lanesHeight() const;
    QRectF laneOf(int lane) const;
    std::optional<int> itemAt(QPoint point) const;
    std::optional<Element> elementAt(QPoint point) const;
    QString titleOf(int array) const;
    QString rowLabel(int array, qint64 row) const;
    QString describeAt(QPoint point) const;

    // In memorymappainting.cpp
    void paintLabels(QPainter &painter, int array) const;
    void paintCells(QPainter &painter, int array) const;
    void paintCell(QPainter &painter, const QRect &cell, Element element, int phaseStart) const;
    void paintThreads(QPainter &painter) const;
    void paintWarp(QPainter &painter) const;

    Playhead &m_playhead;
    QList<ArrayGrid> m_grids;
    QList<Block> m_blocks;
    bool m_forValues;
    int m_zoom = 0;
    std::pair<Position, int> m_followed; ///< the step and the work-item that were last scrolled to
};

/// Says what the marks of a MemoryMap mean.
class MapLegend : public QWidget
{
    Q_OBJECT

public:
    MapLegend();

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Paints only if there is a painter. Returns the height.
    int flow(int width, QPainter *painter) const;
};

} // namespace clwb::inside
