// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/results/bufferplot.h"

#include "app/gui/core/theme.h"

namespace clwb {

namespace {

/// The first that does in this page, or else the first of all.
qsizetype componentThatDiffers(const Page &page)
{
    for (qint64 index = 0; index < page.actual.numberCount(); ++index) {
        if (page.actual.number(index) != page.expected.number(index))
            return index % page.actual.shape.type.components.size();
    }
    return 0;
}

} // namespace

BufferPlot::BufferPlot(Workbench &workbench)
    : Chart(tr("Plot of the buffer")), m_reader(workbench, std::bind_front(&BufferPlot::showPage, this))
{
    xAxis->ticker()->setTickCount(3);
    xAxis->setNumberFormat("f");
    xAxis->setNumberPrecision(0);
    yAxis->ticker()->setTickCount(3);
    legend->setMargins({2, 0, 2, 0});
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setIconSize(18, 10);
    connect(xAxis, qOverload<const QCPRange &>(&QCPAxis::rangeChanged), this, &BufferPlot::requestVisible);
}

void BufferPlot::showBuffer(const ResultBuffer &buffer)
{
    m_reader.setBuffer(buffer);
    clearGraphs();
    setZoomable({-0.5, static_cast<double>(buffer.shape.count) - 0.5});
    requestVisible();
}

void BufferPlot::requestVisible()
{
    const BufferShape &shape = m_reader.shape();
    if (shape.count == 0)
        return;
    const qint64 mostPoints = std::clamp<qint64>(protocol::maxPageBytes / shape.type.size, 1, 2000);
    const qint64 first = std::clamp<qint64>(static_cast<qint64>(xAxis->range().lower), 0, shape.count - 1);
    const qint64 last = std::clamp<qint64>(static_cast<qint64>(xAxis->range().upper) + 1, first, shape.count - 1);
    // An odd stride does not fall into step with rows and work-groups.
    const qint64 stride = ((last - first) / mostPoints + 1) | 1;
    m_reader.request({.first = first, .count = (last - first) / stride + 1, .stride = stride});
}

void BufferPlot::markErrors(const Page &page)
{
    QCPGraph *crosses = addGraph();
    crosses->removeFromLegend();
    crosses->setLineStyle(QCPGraph::lsNone);
    crosses->setScatterStyle({QCPScatterStyle::ssCross, QPen(verdictColor(palette(), false), 1.5), Qt::NoBrush, 7});
    // Also for the elements that are left out between two points.
    for (qint64 point = 0; point < page.request.count; ++point) {
        const qint64 first = page.request.first + point * page.request.stride;
        if (const qint64 wrong = firstSetIn(page.wrong, first, first + page.request.stride);
            wrong < first + page.request.stride)
            crosses->addData(static_cast<double>(wrong), yAxis->range().lower + 0.02 * yAxis->range().size());
    }
}

void BufferPlot::showPage(const Page &page)
{
    setPlaceholder(page.error);
    clearGraphs();
    const QList<Component> &components = page.actual.shape.type.components;
    const auto addLine = [&](const BufferData &data, qsizetype component, const QString &name) {
        QList<double> indices;
        QList<double> values;
        for (qint64 element = 0; element < data.shape.count; ++element) {
            const double value = toDouble(data.number(element * components.size() + component));
            indices.append(static_cast<double>(page.request.first + element * page.request.stride));
            values.append(std::isfinite(value) ? value : qQNaN());
        }
        QCPGraph *line = addGraph();
        line->setPen(QPen(seriesColor(graphCount() - 1), 0, seriesDashes(graphCount() - 1)));
        line->setName(name);
        if (name.isEmpty())
            line->removeFromLegend();
        line->setData(indices, values, true);
        line->setScatterStyle({indices.size() <= 100 ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 4});
    };
    yAxis->setLabel(tr("Value"));
    if (page.isCompared()) {
        const qsizetype index = componentThatDiffers(page);
        addLine(page.actual, index, tr("Actual"));
        addLine(page.expected, index, tr("Expected"));
        yAxis->setLabel(QString(yAxis->label() + u' ' + components[index].name).trimmed());
    }
    for (qsizetype index = 0; !page.isCompared() && index < std::min<qsizetype>(components.size(), 4); ++index)
        addLine(page.actual, index, components[index].name);
    yAxis->setRange(0, 1);
    yAxis->rescale();
    yAxis->scaleRange(1.1);
    if (legend->itemCount() > 0)
        yAxis->setRangeUpper(yAxis->range().upper + yAxis->range().size() / 4);
    if (page.isCompared())
        markErrors(page);
    legend->setVisible(legend->itemCount() > 0);
    xAxis->setLabel(page.request.stride == 1 ? tr("Index") : tr("Index (1 in %L1 shown)").arg(page.request.stride));
    restyle();
}

} // namespace clwb
