// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/rc5/rc5page.h"

#include "app/gui/core/widgets.h"
#include "app/gui/rc5/corechart.h"
#include "app/gui/rc5/rangebar.h"
#include "app/gui/rc5/searchform.h"
#include "engine/workloads/rc5/client.h"
#include "engine/workloads/rc5/sharedsearch.h"

#include <QScrollArea>

namespace clwb {
namespace {

QLabel *namedLabel(const char *name)
{
    QLabel *label = plainLabel();
    label->setObjectName(QLatin1StringView(name));
    label->setAlignment(Qt::AlignTop);
    return label;
}

/// The lines, then what the outcome has to say.
QString withOutcome(QStringList lines, const Outcome &outcome)
{
    if (!outcome.findings.isEmpty() || (!outcome.ok() && outcome.status != Status::Cancelled))
        lines.append(outcomeText(outcome));
    return lines.join(u'\n');
}

} // namespace

Rc5Page::Rc5Page(Workbench &workbench) : m_workbench(workbench)
{
    auto *sides = new QHBoxLayout;
    sides->setSpacing(Space::large);
    sides->addLayout(searchSide(), 1);
    sides->addLayout(benchmarkSide(), 1);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(tr("RC5-72 is a cipher, and this search tries one key after another until it can read a "
                      "message from RSA Laboratories' practice contest. It needs almost no memory, so it "
                      "shows what a device can do when arithmetic is the only limit.")));
    layout->addLayout(sides, 1);
    connect(&m_workbench, &Workbench::busyChanged, this, &Rc5Page::updateButtons);
    if (const std::optional<rc5::Checkpoint> unfinished = rc5::latestUnfinishedSearch())
        m_form->setSearch(unfinished->search);
    recallSearch();
}

QPushButton *Rc5Page::newButton(const QString &text, const std::function<void()> &action)
{
    auto *button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

QLayout *Rc5Page::searchSide()
{
    m_form = new SearchForm([this] { recallSearch(); });
    m_allDevices = new QCheckBox(tr("Search and benchmark on every device"));
    m_allDevices->setToolTip(tr("Search on all devices at once, and benchmark one after the other"));
    m_searchButton = primary(newButton(tr("Search"), [this] { startSearch(true); }));
    m_stopButton = newButton(tr("Stop"), [this] { m_workbench.stop(); });
    m_resumeButton = newButton(tr("Resume"), [this] { startSearch(false); });
    m_presetButton = newButton(tr("Practice Contest"), [this] { m_form->setSearch(rc5::practiceContest()); });
    m_presetButton->setToolTip(tr("Fill in the practice contest again"));
    QHBoxLayout *buttons = rowOf({m_searchButton, m_stopButton, m_resumeButton});
    buttons->addStretch();
    buttons->addWidget(m_presetButton);

    m_range = new RangeBar;
    m_find = namedLabel("find");
    setTextSize(*m_find, TextSize::Heading);
    m_pace = namedLabel("pace");
    m_result = namedLabel("result");

    auto *side = new QVBoxLayout;
    side->setSpacing(Space::small);
    side->addWidget(m_form);
    side->addWidget(m_allDevices);
    side->addLayout(buttons);
    side->addWidget(m_range);
    side->addWidget(m_find);
    side->addWidget(m_pace);
    side->addWidget(m_result, 1);
    return side;
}

QLayout *Rc5Page::benchmarkSide()
{
    m_benchmarkButton = newButton(tr("Benchmark"), [this] { startBenchmark(); });
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_benchmarkButton);
    buttons->addStretch();
    buttons->addWidget(newButton(tr("Open Kernels"), [this] { m_workbench.openWorkload(rc5::workloadName); }));
    m_chart = new CoreChart;
    m_benchmarkResult = namedLabel("benchmarkResult");

    auto *side = new QVBoxLayout;
    side->addLayout(buttons);
    // Many devices make many bars.
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_chart);
    side->addWidget(scroller, 1);
    side->addWidget(m_benchmarkResult);
    return side;
}

void Rc5Page::updateButtons()
{
    const bool idle = !m_workbench.isBusy();
    m_form->setEnabled(!m_working);
    m_presetButton->setEnabled(!m_working);
    m_allDevices->setEnabled(!m_working);
    m_searchButton->setText(m_resumable ? tr("Start Again") : tr("Search"));
    m_searchButton->setEnabled(idle);
    m_benchmarkButton->setEnabled(idle);
    m_resumeButton->setEnabled(idle && m_resumable);
    m_stopButton->setEnabled(m_working);
}

/// Shows the checkpoint of the search in the fields, if it has one.
void Rc5Page::recallSearch()
{
    rc5::Checkpoint checkpoint;
    m_resumable =
        attempt([&] { checkpoint = rc5::Checkpoint::load(rc5::automaticCheckpointPath(m_form->search())); }).ok() &&
        !checkpoint.isFinished();
    rc5::Checkpoint fresh;
    attempt([&] { fresh = rc5::Checkpoint::fresh(m_form->search()); });
    m_range->setState(m_resumable ? checkpoint : fresh);
    m_find->hide();
    m_pace->setText(tr("Ready to search."));
    m_result->clear();
    if (m_resumable) {
        m_pace->setText(tr("Keys searched: %1").arg(rc5::formatCount(checkpoint.searched())));
        m_result->setText(tr("Stopped. Resume continues from key %1.").arg(rc5::formatKey(checkpoint.left[0].start)));
    }
    updateButtons();
}

QList<Device> Rc5Page::devicesToUse() const
{
    return rc5::withOtherDevices(m_workbench.device().value_or(Device()),
                                 m_allDevices->isChecked() ? m_workbench.deviceList().devices() : QList<Device>());
}

void Rc5Page::startSearch(bool restart)
{
    rc5::SearchOrder order{.core = m_form->core(), .devices = devicesToUse(), .restart = restart};
    if (const Outcome read = attempt([&] { order.search = m_form->search(); }); !read.ok()) {
        m_pace->setText(tr("Cannot search."));
        m_result->setText(outcomeText(read));
        return;
    }
    m_working = true;
    m_find->hide();
    m_pace->setText(tr("Building the kernels…"));
    m_result->clear();
    const auto work = [order](Session &session, const Job &job, const Control &control) {
        return rc5::runSharedSearch(session, job, order, control);
    };
    const auto follow = [this](const Progress &progress) { showSearchProgress(progress.news.as<rc5::TeamState>()); };
    m_workbench.start({this, Queue::Device, follow, rc5::workloadName}, work,
                      [this](const Result<RunRecord> &result) { finishSearch(m_workbench.showResult(result)); });
    m_stopButton->setFocus();
}

void Rc5Page::showSearchProgress(const rc5::TeamState &state)
{
    m_range->setState(state.checkpoint);
    m_pace->setText(state.pace());
    if (state.devices.size() > 1)
        m_result->setText(state.shares().join(u'\n'));
}

void Rc5Page::finishSearch(const RunRecord &record)
{
    const rc5::TeamState state = record.results.as<rc5::TeamState>();
    const rc5::Checkpoint &checkpoint = state.checkpoint;
    const bool hadFocus = m_stopButton->hasFocus();
    m_working = false;
    recallSearch();

    QStringList lines;
    if (checkpoint.key) {
        lines << tr("Key found: %1 (%2), confirmed by the host")
                     .arg(rc5::formatKey(*checkpoint.key), rc5::formatGroupedKey(*checkpoint.key));
        m_find->setText(tr("Found. The message begins: “%1”")
                            .arg(rc5::printableText(checkpoint.search.decrypted(*checkpoint.key))));
        colorByVerdict(*m_find, true);
        m_find->show();
    } else if (record.outcome.ok()) {
        lines << tr("The key is not in this range.");
    } else if (m_resumable) {
        lines << m_result->text();
    }
    if (state.keysPerSecond > 0) {
        const QString searched = rc5::formatCount(checkpoint.searched());
        const QString rate = rc5::formatRate(state.keysPerSecond);
        m_range->setState(checkpoint);
        m_pace->setText(
            state.devices.size() > 1
                ? tr("Keys searched: %1, at %2 in total").arg(searched, rate)
                : tr("Keys searched: %1, at %2 with the %3 core").arg(searched, rate, state.devices[0].results.core));
    }
    m_result->setText(withOutcome(state.devices.size() > 1 ? lines + state.shares() : lines, record.outcome));

    if (state.devices.value(0).results.cores.size() > 1) {
        showCores(state);
        m_benchmarkResult->setText(tr("The core for the search was chosen from these speeds."));
    }
    if (hadFocus)
        (m_resumable ? m_resumeButton : m_searchButton)->setFocus();
}

void Rc5Page::startBenchmark()
{
    m_working = true;
    m_benchmarkResult->setText(tr("Testing and timing the cores…"));
    const auto work = [devices = devicesToUse()](Session &session, const Job &job, const Control &control) {
        return rc5::runBenchmarks(session, job, devices, rc5::defaultBenchmarkSeconds, {}, control);
    };
    const auto follow = [this](const Progress &progress) { showCores(progress.news.as<rc5::TeamState>()); };
    m_workbench.start({this, Queue::Device, follow, rc5::workloadName}, work,
                      [this](const Result<RunRecord> &result) { finishBenchmark(m_workbench.showResult(result)); });
}

void Rc5Page::finishBenchmark(const RunRecord &record)
{
    const rc5::TeamState state = record.results.as<rc5::TeamState>();
    showCores(state);
    QStringList lines;
    for (const rc5::DevicePart &device : state.devices) {
        if (device.outcome.ok()) {
            lines << tr("Fastest on %1: %2, in groups of %3")
                         .arg(device.id, device.results.core, QString::number(device.groupSize()));
        }
    }
    if (record.outcome.status == Status::Cancelled)
        lines << tr("Stopped.");
    m_benchmarkResult->setText(withOutcome(lines, record.outcome));
    m_working = false;
    updateButtons();
}

void Rc5Page::showCores(const rc5::TeamState &state)
{
    m_chart->setDevices(state.devices);
    for (const rc5::DevicePart &device : state.devices) {
        for (const rc5::CoreReport &core : device.results.cores)
            m_form->offerCore(core.name);
    }
}

} // namespace clwb
