// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/isa/isapage.h"

#include "app/gui/core/chart.h"
#include "app/gui/core/tables.h"
#include "app/gui/core/widgets.h"
#include "app/gui/isa/linkedlisting.h"

namespace clwb {

using namespace isa;

IsaPage::IsaPage(Workbench &workbench)
    : m_workbench(workbench), m_target(new QComboBox), m_kernel(new QComboBox), m_text(quietLabel()),
      m_listing(new LinkedListing(tr("Source"), tr("Assembly for the target"))),
      m_table(readOnlyTable(tr("Comparison of targets"))), m_chart(new Chart(tr("Occupancy chart")))
{
    m_target->setAccessibleName(tr("Target"));
    m_kernel->setAccessibleName(tr("Kernel to show"));
    m_kernel->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_text->setAccessibleName(tr("About the assembly"));
    for (const Target &target : allTargets())
        m_target->addItem(QString("%1 (%2)").arg(target.name, target.title), target.name);
    m_target->setCurrentIndex(m_target->findData(m_compared[1]));
    m_chart->xAxis->setLabel(tr("Work-items in a group"));
    m_chart->yAxis->setLabel(tr("Occupancy, %"));
    m_chart->xAxis->setRange(0, 1050);
    m_chart->yAxis->setRange(0, 108);

    QHBoxLayout *bar = rowOf({m_target, m_kernel});
    bar->addWidget(m_text, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(bar);
    layout->addWidget(
        splitterOf(Qt::Vertical, {m_listing, splitterOf(Qt::Horizontal, {m_table, m_chart}, {72, 28})}, {66, 34}), 1);

    connect(m_target, &QComboBox::currentIndexChanged, this, [this] {
        if (m_compared.contains(m_target->currentData().toString()))
            return showBuilds();
        m_compared.append(m_target->currentData().toString());
        compile();
    });
    connect(m_kernel, &QComboBox::activated, this, &IsaPage::showBuilds);
    for (const auto chosen : {&QTableWidget::cellClicked, &QTableWidget::cellActivated})
        connect(m_table, chosen, this,
                [this](int row) { m_target->setCurrentIndex(m_target->findData(m_compared.value(row))); });
    connect(&workbench, &Workbench::built, this, &IsaPage::compile);
}

void IsaPage::showEvent(QShowEvent *)
{
    compile();
}

void IsaPage::compile()
{
    if (!isVisible() || m_workbench.experiment().path.isEmpty())
        return;
    if (m_compiling)
        m_compiling->request_stop();
    const Job job = m_workbench.job();
    const qint64 revision = ++m_revision;
    m_text->setText(tr("Compiling…"));
    m_workbench.start(
        {this, Queue::Builder},
        [job](Session &session, const Control &control) { return groupNeedsOf(session, job, control); },
        [this](const Result<QMap<QString, GroupNeeds>> &needs) {
            m_needs = needs.value;
            showBuilds();
        });
    const auto work = [job, names = m_compared](const Control &control) {
        QList<OfflineBuild> builds;
        for (const QString &name : names)
            builds.append(buildOffline(job.experiment, job.unsaved, targetNamed(name), control.stop));
        return builds;
    };
    m_compiling =
        m_workbench.start({this, Queue::Background}, work, [this, revision](const Result<QList<OfflineBuild>> &builds) {
            if (revision != m_revision)
                return;
            m_compiling.reset();
            m_builds = builds.value;
            showBuilds();
        });
}

GroupNeeds IsaPage::needs() const
{
    return m_needs.value(m_kernel->currentText(), m_needs.value({}));
}

void IsaPage::showBuilds()
{
    const auto build = std::ranges::find(std::as_const(m_builds), &targetNamed(m_target->currentData().toString()),
                                         &OfflineBuild::target);
    if (m_compiling || build == m_builds.cend())
        return;
    QStringList names;
    for (const OfflineBuild &each : std::as_const(m_builds))
        std::ranges::transform(each.kernels, std::back_inserter(names), &KernelCode::name);
    names.removeDuplicates();
    const QString shown = names.contains(m_kernel->currentText()) ? m_kernel->currentText()
                                                                  : m_workbench.experiment().steps.value(0).kernel;
    m_kernel->clear();
    m_kernel->addItems(names);
    m_kernel->setCurrentText(shown);

    m_text->setText(build->outcome.findings.isEmpty()
                        ? tr("Compiled here, without that GPU. Its own driver may compile it somewhat differently.")
                        : outcomeText(build->outcome).replace(u'\n', u' '));
    setRows(m_table, compareTargets(m_builds, m_kernel->currentText(), needs()));
    m_table->resizeColumnsToContents();
    m_table->selectRow(static_cast<int>(build - m_builds.cbegin()));
    const KernelCode *kernel = build->kernel(m_kernel->currentText());
    const QString path = m_workbench.experiment().sourcePath();
    m_listing->showCode(path, build->sources.value(path), kernel ? kernel->instructions : QList<Instruction>());
    drawOccupancy(*build, kernel);
}

void IsaPage::drawOccupancy(const OfflineBuild &build, const KernelCode *kernel)
{
    m_chart->clearGraphs();
    const bool isKnown = kernel && kernel->missing.isEmpty();
    m_chart->setPlaceholder(isKnown ? QString() : tr("The occupancy is not known."));
    if (!isKnown)
        return;
    const GroupNeeds own = needs();
    const auto addPoint = [&](QCPGraph *graph, qint64 size) {
        graph->addData(static_cast<double>(size),
                       100 * occupancyOf(*build.target, *kernel, size, own.localBytes).share);
    };
    QCPGraph *curve = m_chart->addGraph();
    curve->setPen(QPen(seriesColor(0), 2));
    for (qint64 size = kernel->width; size <= 1024; size += kernel->width)
        addPoint(curve, size);
    QCPGraph *present = m_chart->addGraph();
    present->setScatterStyle({QCPScatterStyle::ssDisc, seriesColor(1), 10});
    addPoint(present, own.size);
    m_chart->restyle();
}

} // namespace clwb
