// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/sweeppage.h"

#include "app/gui/core/tables.h"
#include "app/gui/core/widgets.h"
#include "app/gui/profiler/sweepchart.h"
#include "engine/base/inputerror.h"
#include "engine/experiment/modes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

namespace clwb {

SweepPage::SweepPage(Workbench &workbench)
    : m_workbench(workbench), m_allDevices(new QCheckBox(tr("On every device"))), m_host(new QComboBox),
      m_measure(new QComboBox), m_logX(new QCheckBox(tr("Logarithmic x"))), m_logY(new QCheckBox(tr("Logarithmic y"))),
      m_start(primary(new QPushButton(tr("Sweep")))), m_message(plainLabel()), m_chart(new SweepChart),
      m_table(readOnlyTable(tr("Points of the sweep")))
{
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_chart);
    splitter->addWidget(m_table);
    splitter->setSizes({2400, 1000});
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(createForm());
    layout->addWidget(splitter, 1);

    m_redraw.setSingleShot(true);
    connect(&m_redraw, &QTimer::timeout, this, &SweepPage::showResult);
    connect(m_start, &QPushButton::clicked, this, [this] { m_workbench.isBusy() ? m_workbench.stop() : start(); });
    connect(&workbench, &Workbench::busyChanged, m_start,
            [this](bool busy) { m_start->setText(busy ? tr("Stop") : tr("Sweep")); });
    connect(&workbench, &Workbench::experimentChanged, this, &SweepPage::followExperiment);
    connect(m_table, &QTableWidget::cellActivated, this, &SweepPage::openPoint);
    m_table->setToolTip(tr("Double-click a row to run that point and see it in the editor."));
    connect(m_measure, &QComboBox::activated, this, &SweepPage::showResult);
    connect(m_logX, &QCheckBox::clicked, this, &SweepPage::showResult);
    connect(m_logY, &QCheckBox::clicked, this, &SweepPage::showResult);
    connect(m_host, &QComboBox::activated, this, [this](int index) {
        if (static_cast<HostBaseline>(index) != HostBaseline::File)
            return;
        m_hostFile = QFileDialog::getOpenFileName(this, tr("Your Own Timings: Value and Milliseconds"), m_hostFile,
                                                  tr("Tables (*.csv *.tsv *.txt)"));
        if (m_hostFile.isEmpty())
            m_host->setCurrentIndex(0);
    });
    followExperiment();
    showResult();
}

void SweepPage::followExperiment()
{
    offerNames();
    if (const QString left = std::exchange(m_path, m_workbench.experiment().path); left != m_path) {
        m_others[left] = std::exchange(m_sweep, m_others.take(m_path));
        showResult();
    }
}

void SweepPage::openPoint(int row)
{
    const SweepPoint point = m_sweep.points.value(row);
    if (point.device.isEmpty() || m_workbench.isBusy())
        return;
    Experiment experiment = m_workbench.experiment();
    for (qsizetype index = 0; index < point.values.size(); ++index)
        m_sweep.plan.axes[index].apply(point.values[index], experiment);
    if (const QString id = point.device.section(u' ', 0, 0); id != m_workbench.device().value_or(Device()).id)
        m_workbench.chooseDevice(id);
    m_workbench.setExperiment(experiment);
    m_workbench.run();
    emit pointOpened();
}

QWidget *SweepPage::createForm()
{
    auto *form = new QWidget;
    form->setFixedWidth(25 * fontMetrics().height());
    auto *layout = new QFormLayout(form);
    layout->setContentsMargins({});
    for (const QString &title : {tr("Vary"), tr("And")}) {
        const AxisFields axis = m_axes.emplace_back(AxisFields{new QComboBox, new QLineEdit});
        axis.name->setAccessibleName(title);
        axis.values->setAccessibleName(tr("%1: values").arg(title));
        axis.values->setToolTip(tr("A list such as 64, 128, 256, or a range such as 1000..1e6*4 or 10..100+10."));
        connect(axis.name, &QComboBox::currentIndexChanged, this, [this, axis] {
            axis.values->setText(usualValues(axis.name->currentData().toString()));
            axis.values->setCursorPosition(0);
            axis.values->setEnabled(!axis.values->text().isEmpty());
        });
        connect(axis.values, &QLineEdit::returnPressed, this, &SweepPage::start);
        layout->addRow(title, axis.name);
        layout->addRow(tr("over"), axis.values);
    }
    m_host->setAccessibleName(tr("Host baseline"));
    for (const HostBaseline baseline :
         {HostBaseline::None, HostBaseline::Reference, HostBaseline::OneUnit, HostBaseline::File})
        m_host->addItem(describe(baseline));
    m_measure->setAccessibleName(tr("Show"));
    m_measure->addItems({tr("time"), tr("bytes per second"), tr("operations per second"), tr("size per second")});
    m_start->setAccessibleName(tr("Sweep"));
    m_message->setAccessibleName(tr("Result of the sweep"));
    m_message->setAlignment(Qt::AlignTop);
    m_message->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    layout->addRow(tr("Host baseline"), m_host);
    layout->addRow(QString(), m_allDevices);
    layout->addRow(QString(), m_start);
    layout->addRow(tr("Show"), m_measure);
    for (QCheckBox *box : {m_logX, m_logY}) {
        box->setChecked(true);
        layout->addRow(QString(), box);
    }
    layout->addRow(m_message);
    return form;
}

void SweepPage::offerNames()
{
    const Experiment &experiment = m_workbench.experiment();
    const QString state = experiment.path + experiment.parameters.keys().join(u' ');
    if (std::exchange(m_experiment, state) == state)
        return;
    for (const AxisFields &axis : std::as_const(m_axes)) {
        axis.name->clear();
        if (axis.name != m_axes[0].name)
            axis.name->addItem(tr("nothing else"));
        for (const QString &name : experiment.parameters.keys())
            axis.name->addItem(name, name);
        axis.name->addItem(tr("the memory mode"), "@memory");
        axis.name->addItem(tr("the queues"), "@queues");
        axis.name->addItem(tr("the local size"), "@local");
        axis.name->addItem(tr("the timed runs"), "@repeat");
    }
    m_axes[0].name->setCurrentIndex(std::max(0, m_axes[0].name->findData(sizeParameterOf(experiment))));
    m_message->setText(experiment.parameters.isEmpty()
                           ? tr("To sweep a size, add a parameter such as N=1024 in Launch, and use it in the sizes.")
                           : QString());
}

QString SweepPage::usualValues(const QString &name) const
{
    const Device device = m_workbench.device().value_or(Device());
    const QMap<QString, QString> settings = {{"@memory", memoryModesOf(device).join(", ")},
                                             {"@queues", queueModesOf(device).join(", ")},
                                             {"@local", "1..256*2"},
                                             {"@repeat", "10, 100"}};
    const QString present = m_workbench.experiment().parameters.value(name);
    const qint64 size = present.toLongLong();
    const int factor = size >= 10'000 ? 4 : 2;
    return size >= 16 ? QString("%1..%2*%3")
                            .arg(size >= 10'000 ? 256 : size / 16)
                            .arg(factor == 4 ? 5 * size : 2 * size)
                            .arg(factor)
                      : settings.value(name, present);
}

void SweepPage::sweepOver(const QList<Axis> &axes)
{
    for (qsizetype index = 0; index < m_axes.size(); ++index) {
        m_axes[index].name->setCurrentIndex(std::max(0, m_axes[index].name->findData(axes.value(index).name)));
        m_axes[index].values->setText(axes.value(index).values.join(", "));
    }
    m_host->setCurrentIndex(0);
    start();
}

SweepPlan SweepPage::readPlan() const
{
    if (!m_workbench.device() || m_workbench.experiment().path.isEmpty())
        throw InputError(tr("A sweep needs a kernel and a device."));
    SweepPlan plan{.devices = {*m_workbench.device()},
                   .baseline = static_cast<HostBaseline>(m_host->currentIndex()),
                   .file = m_hostFile};
    for (const AxisFields &axis : m_axes) {
        if (const QString name = axis.name->currentData().toString();
            !name.isEmpty() && name != plan.axes.value(0).name)
            plan.axes.append(Axis::parse(name, axis.values->text()));
    }
    const QList<Device> all = m_workbench.deviceList().devices();
    std::ranges::copy_if(all, std::back_inserter(plan.devices), [&](const Device &device) {
        return m_allDevices->isChecked() && device.id != plan.devices[0].id && !device.isSimulator();
    });
    if (plan.baseline == HostBaseline::OneUnit)
        plan.useOneUnit(all);
    return plan;
}

void SweepPage::start()
{
    SweepPlan plan;
    if (const Outcome outcome = attempt([&] { plan = readPlan(); }); !outcome.ok())
        return m_message->setText(outcomeText(outcome));
    const auto work = [plan](Session &session, const Job &job, const Control &control) {
        runSweep(session, job, plan, control);
    };
    const auto done = [this](const Result<> &result) {
        m_redraw.stop();
        showResult();
        if (!result.ok())
            m_message->setText(outcomeText(result.outcome));
    };
    const auto follow = [this, path = m_path](const Progress &progress) {
        (path == m_path ? m_sweep : m_others[path]).points.append(progress.news.as<SweepPoint>());
        if (!m_redraw.isActive())
            m_redraw.start(200);
    };
    if (!m_workbench.start({this, Queue::Device, follow}, work, done))
        return;
    m_sweep = {plan};
    showResult();
}

void SweepPage::showResult()
{
    m_chart->showSweep(m_sweep, {static_cast<SweepChart::Measure>(m_measure->currentIndex()), m_logX->isChecked(),
                                 m_logY->isChecked()});
    setRows(m_table, m_sweep.table(false), m_sweep.table(true));
    m_table->setVisible(!m_sweep.points.isEmpty());
    if (m_sweep.plan.axes.isEmpty())
        return;
    QStringList lines;
    for (const BreakEven &each : m_sweep.breakEvens().mid(0, 4))
        lines.append(m_sweep.describe(each));
    auto failed = std::ranges::find(m_sweep.points, Verdict::Wrong, &SweepPoint::verdict);
    if (failed != m_sweep.points.end())
        lines.prepend(tr("Wrong result, first at %1: %2").arg(failed->values.join(", "), outcomeText(failed->outcome)));
    failed = std::ranges::find_if(
        m_sweep.points, [](const SweepPoint &point) { return !point.outcome.ok() && point.verdict != Verdict::Wrong; });
    if (failed != m_sweep.points.end())
        lines.append(tr("Not charted, first at %1: %2").arg(failed->values.join(", "), outcomeText(failed->outcome)));
    m_message->setText(lines.join("\n\n"));
}

} // namespace clwb
