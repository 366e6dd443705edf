// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/chart.h"

#include "app/gui/core/saving.h"
#include "app/gui/core/widgets.h"
#include "engine/base/tr.h"

#include <QTextLayout>

#include <array>

namespace clwb {

QCPScatterStyle::ScatterShape seriesShape(int index)
{
    static constexpr std::array shapes = {QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                                          QCPScatterStyle::ssTriangle, QCPScatterStyle::ssDiamond,
                                          QCPScatterStyle::ssTriangleInverted};
    return shapes.at(static_cast<size_t>(index) % shapes.size());
}

Qt::PenStyle seriesDashes(int index)
{
    static constexpr std::array dashes = {Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return dashes.at(static_cast<size_t>(index) % dashes.size());
}

QBrush seriesBrush(int index, const QColor &color)
{
    static constexpr std::array hatchings = {Qt::NoBrush, Qt::BDiagPattern, Qt::DiagCrossPattern, Qt::VerPattern};
    const Qt::BrushStyle hatching = hatchings.at(static_cast<size_t>(index) % hatchings.size());
    if (hatching == Qt::NoBrush)
        return color;
    QImage tile(8, 8, QImage::Format_RGB32);
    tile.fill(color);
    QPainter(&tile).fillRect(tile.rect(), QBrush(color.darker(200), hatching));
    return tile;
}

QCPErrorBars *addWhiskers(QCPAbstractPlottable *owner)
{
    auto *whiskers = new QCPErrorBars(owner->keyAxis(), owner->valueAxis());
    whiskers->removeFromLegend();
    whiskers->setDataPlottable(owner);
    whiskers->setSymbolGap(0);
    whiskers->setWhiskerWidth(6);
    return whiskers;
}

QString whiskersMeaning()
{
    return Tr::tr(
        "A time is the median of the timed runs. The whiskers and the ± are half the distance between the quartiles.");
}

Chart::Chart(const QString &accessibleName, QWidget *parent) : QCustomPlot(parent)
{
    // QCustomPlot has queued a drawing of its empty axes, which would stall a page with several charts.
    QCoreApplication::removePostedEvents(this, QEvent::MetaCall);
    mReplotQueued = false;
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::StrongFocus);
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
    connect(this, &QCustomPlot::afterLayout, this, &Chart::spaceTicks);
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

/// On a short axis the usual five labels would run into each other.
void Chart::spaceTicks()
{
    const int count = std::clamp(axisRect()->width() / (4 * fontMetrics().height()), 1, 5);
    if (xAxis->ticker()->tickCount() != count) {
        xAxis->ticker()->setTickCount(count);
        replot(rpQueuedReplot);
    }
}

void Chart::setPlaceholder(const QString &text)
{
    // A screen reader gets it in place of the picture.
    if (!text.isEmpty() || accessibleDescription() == m_placeholder)
        setAccessibleDescription(text);
    m_placeholder = text;
    replotIfSeen();
    update();
}

void Chart::setZoomable(const QCPRange &whole)
{
    m_whole = whole;
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);

    axisRect()->setRangeDrag(Qt::Horizontal);
    axisRect()->setRangeZoom(Qt::Horizontal);
    xAxis->setRange(whole);
}

void Chart::useRows()
{
    for (QCPAxis *axis : {yAxis, yAxis2}) {
        axis->setVisible(true);
        axis->setRangeReversed(true);
        axis->setTickLength(0);
        axis->grid()->setVisible(false);
    }
}

void Chart::placeLegend(Qt::Edge edge)
{
    constexpr double noMoreThanItNeeds = 0.001;
    legend->setVisible(true);
    legend->setRowSpacing(0);
    if (edge == Qt::RightEdge) {
        // The empty element under it keeps its rows together.
        auto *side = new QCPLayoutGrid;
        plotLayout()->addElement(0, 1, side);
        plotLayout()->setColumnStretchFactor(1, noMoreThanItNeeds);
        side->addElement(0, 0, legend);
        side->addElement(1, 0, new QCPLayoutElement(this));
        side->setRowStretchFactor(0, noMoreThanItNeeds);
    } else {
        plotLayout()->addElement(1, 0, legend);
        plotLayout()->setRowStretchFactor(1, noMoreThanItNeeds);
        plotLayout()->setRowSpacing(0);
        legend->setMargins({8, 0, 6, 2});
    }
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
    replotIfSeen();
}

/// Most charts lie behind another tab, and every run changes them all.
void Chart::replotIfSeen()
{
    if (isVisible() && m_placeholder.isEmpty())
        replot(rpQueuedReplot);
}

void Chart::resizeEvent(QResizeEvent *)
{
    setViewport(rect());
    replotIfSeen();
}

bool Chart::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        restyle();
    else if (event->type() == QEvent::Show)
        replotIfSeen();
    return QCustomPlot::event(event);
}

void Chart::paintEvent(QPaintEvent *event)
{
    if (!m_placeholder.isEmpty()) {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
    } else {
        // QCustomPlot reads the scale only when it is made, and the window may have moved to another screen since.
        if (!qFuzzyCompare(bufferDevicePixelRatio(), devicePixelRatioF())) {
            setBufferDevicePixelRatio(devicePixelRatioF());
            replot(rpQueuedRefresh);
        }
        QCustomPlot::paintEvent(event);
    }
    QPainter painter(this);
    paintFocus(painter, *this);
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
