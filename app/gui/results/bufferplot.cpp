// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/results/bufferplot.h"

#include "app/gui/core/theme.h"

namespace clwb {

BufferPlot::BufferPlot(Workbench &workbench)
    : Chart(tr("Plot of the buffer")), m_reader(workbench, std::bind_front(&BufferPlot::showPage, this))
{
    xAxis->ticker()->setTickCount(3);
    xAxis->setNumberFormat("f");
    xAxis->setNumberPrecision(0);
    yAxis->ticker()->setTickCount(3);
    yAxis->setLabel(tr("Value"));
    legend->setMargins({2, 0, 2, 0});
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setIconSize(18, 10);
    connect(xAxis, qOverload<const QCPRange &>(&QCPAxis::rangeChanged), this, &BufferPlot::requestVisible);
}

void BufferPlot::showBuffer(const ResultBuffer &buffer)
{
    constexpr qsizetype maxGraphs = 4;
    m_reader.setBuffer(buffer);
    clearGraphs();
    for (const Component &component : buffer.shape.type.components.mid(0, maxGraphs)) {
        QCPGraph *line = addGraph();
        line->setPen(QPen(seriesColor(graphCount() - 1), 0, seriesDashes(graphCount() - 1)));
        line->setName(component.name);
        if (component.name.isEmpty())
            line->removeFromLegend();
    }
    legend->setVisible(legend->itemCount() > 0);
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

void BufferPlot::showPage(const PageRequest &page, const BufferData &data, const QString &error)
{
    setPlaceholder(error);
    for (int component = 0; component < graphCount(); ++component) {
        QList<double> indices;
        QList<double> values;
        for (qint64 element = 0; element < data.shape.count; ++element) {
            const double value = toDouble(data.number(element * data.shape.type.components.size() + component));
            indices.append(static_cast<double>(page.first + element * page.stride));
            values.append(std::isfinite(value) ? value : qQNaN());
        }
        graph(component)->setData(indices, values, true);
        graph(component)->setScatterStyle(
            {indices.size() <= 100 ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 4});
    }
    yAxis->setRange(0, 1);
    yAxis->rescale();
    yAxis->scaleRange(1.1);
    xAxis->setLabel(page.stride == 1 ? tr("Index") : tr("Index (1 in %L1 shown)").arg(page.stride));
    restyle();
}

} // namespace clwb
