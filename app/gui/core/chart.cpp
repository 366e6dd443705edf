// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/chart.h"

#include "app/gui/core/saving.h"
#include "engine/model/tr.h"

#include <QTextLayout>

namespace clwb {

Chart::Chart(const QString &accessibleName, QWidget *parent) : QCustomPlot(parent)
{
    setAccessibleName(accessibleName);
    setMinimumSize(160, 100);
    setLocale(QLocale());
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(Tr::tr("Save as PNG or PDF…"), this, [this] {
        askAndSave(this, "chart", {Tr::tr("Picture (*.png)"), Tr::tr("PDF (*.pdf)")},
                   [this](const QString &path) { saveChart(*this, path); });
    });
    axisRect()->setMinimumMargins({6, 8, 16, 4});
    connect(xAxis, qOverload<const QCPRange &>(&QCPAxis::rangeChanged), this, [this](const QCPRange &range) {
        if (m_whole && (range.lower < m_whole->lower || range.upper > m_whole->upper))
            xAxis->setRange(range.bounded(m_whole->lower, m_whole->upper));
    });
    connect(this, &QCustomPlot::afterLayout, this, &Chart::wrapCaption);
    restyle();
}

void Chart::wrapCaption()
{
    if (xAxis->label() != m_wrappedCaption)
        m_caption = xAxis->label();
    // It is centred under the axis, which is not in the middle of the chart.
    const int centre = axisRect()->center().x();
    QTextLayout layout(m_caption, font());
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(2 * std::min(centre, width() - centre), minimumWidth()));
        lines.append(m_caption.mid(line.textStart(), line.textLength()));
    }
    layout.endLayout();
    m_wrappedCaption = lines.join(u'\n');
    if (m_wrappedCaption != xAxis->label()) {
        xAxis->setLabel(m_wrappedCaption);
        replot(rpQueuedReplot);
    }
}

void Chart::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    update();
}

void Chart::setZoomable(const QCPRange &whole)
{
    m_whole = whole;
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    setFocusPolicy(Qt::StrongFocus);
    axisRect()->setRangeDrag(Qt::Horizontal);
    axisRect()->setRangeZoom(Qt::Horizontal);
    xAxis->setRange(whole);
}

void Chart::restyleAxis(QCPAxis *axis) const
{
    const QColor text = palette().color(QPalette::Text);
    QColor grid = text;
    grid.setAlpha(40);
    const QPen line(palette().color(QPalette::PlaceholderText), 0);
    axis->setBasePen(line);
    axis->setTickPen(line);
    axis->setSubTickPen(line);
    axis->setTickLabelColor(text);
    axis->setLabelColor(text);
    axis->setTickLabelFont(font());
    axis->setLabelFont(font());
    axis->setLabelPadding(2);
    axis->grid()->setPen(QPen(grid, 0));
    axis->grid()->setZeroLinePen(Qt::NoPen);
}

void Chart::restyle()
{
    setBackground(palette().color(QPalette::Base));
    for (QCPAxis *axis : findChildren<QCPAxis *>())
        restyleAxis(axis);
    for (QCPErrorBars *bars : findChildren<QCPErrorBars *>())
        bars->setPen(QPen(palette().color(QPalette::Text), 0));
    legend->setBrush(palette().color(QPalette::Base));
    legend->setBorderPen(Qt::NoPen);
    legend->setTextColor(palette().color(QPalette::Text));
    legend->setFont(font());
    // Most charts lie behind another tab, and every run changes them all.
    if (isVisible())
        replot(rpQueuedReplot);
}

bool Chart::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        restyle();
    else if (event->type() == QEvent::Show)
        replot(rpQueuedReplot);
    return QCustomPlot::event(event);
}

void Chart::paintEvent(QPaintEvent *event)
{
    if (!m_placeholder.isEmpty()) {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    // QCustomPlot reads the scale only when it is made, and the window may have moved to another screen since.
    if (!qFuzzyCompare(bufferDevicePixelRatio(), devicePixelRatioF())) {
        setBufferDevicePixelRatio(devicePixelRatioF());
        replot(rpQueuedRefresh);
    }
    QCustomPlot::paintEvent(event);
}

void Chart::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_whole && (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus))
        xAxis->scaleRange(key == Qt::Key_Minus ? 2 : 0.5);
    else if (m_whole && (key == Qt::Key_Left || key == Qt::Key_Right))
        xAxis->moveRange(xAxis->range().size() * (key == Qt::Key_Left ? -0.25 : 0.25));
    else if (m_whole && key == Qt::Key_Home)
        xAxis->setRange(*m_whole);
    else
        QCustomPlot::keyPressEvent(event);
    replot(rpQueuedReplot);
}

void Chart::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (m_whole)
        xAxis->setRange(*m_whole);
    QCustomPlot::mouseDoubleClickEvent(event);
    replot(rpQueuedReplot);
}

} // namespace clwb
