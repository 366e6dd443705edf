// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <qcustomplot.h>

namespace clwb {

/// With seriesColor(), these tell series apart for eyes and printers that have no colours.
QCPScatterStyle::ScatterShape seriesShape(int index);
Qt::PenStyle seriesDashes(int index);
/// A fill whose hatching tells the series. The first is plain.
QBrush seriesBrush(int index, const QColor &color);

/// Whiskers always show the ± that stands beside a median.
QCPErrorBars *addWhiskers(QCPAbstractPlottable *owner);
/// For the caption of a chart that has them.
QString whiskersMeaning();

/// A QCustomPlot that follows the window's palette, font and scale, and says so when it has nothing to show.
class Chart : public QCustomPlot
{
public:
    explicit Chart(const QString &accessibleName, QWidget *parent = nullptr);

    /// Shown in place of the axes; empty text brings them back.
    void setPlaceholder(const QString &text);
    QString placeholder() const { return m_placeholder; }

    /// Lets the wheel, dragging and the keys + − ← → zoom and pan the x axis within `whole`. A double click or Home
    /// shows all of it.
    void setZoomable(const QCPRange &whole);

    /// For bars that lie in rows, from the top down. The y axis on the left names them, and that on the right has their
    /// figures.
    void useRows();

    /// Takes the legend off the data, to the right of the axes or else below them.
    void placeLegend(Qt::Edge edge);

    /// Call after adding axes, legends or colour scales. It also replots.
    void restyle();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    void restyleAxis(QCPAxis *axis) const;
    void replotIfSeen();
    void wrapCaption();
    void spaceTicks();

    QString m_placeholder;
    QString m_caption; ///< of the x axis, as it was set
    QString m_wrappedCaption;
    std::optional<QCPRange> m_whole;
};

} // namespace clwb
