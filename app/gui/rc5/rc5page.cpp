// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/rc5/rc5page.h"

#include "app/gui/core/widgets.h"
#include "app/gui/rc5/corechart.h"
#include "app/gui/rc5/searchform.h"
#include "engine/workloads/rc5/client.h"

namespace clwb {
namespace {

constexpr int progressSteps = 1000;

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
    auto *layout = new QHBoxLayout(this);
    layout->addLayout(searchSide(), 1);
    layout->addSpacing(12);
    layout->addLayout(benchmarkSide(), 1);
    connect(&m_workbench, &Workbench::busyChanged, this, &Rc5Page::updateButtons);
    forgetSearch();
}

QPushButton *Rc5Page::newButton(const QString &text, const std::function<void()> &action)
{
    auto *button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

QLayout *Rc5Page::searchSide()
{
    m_form = new SearchForm([this] { forgetSearch(); });
    m_searchButton = newButton(tr("Search"), [this] { startSearch(); });
    m_stopButton = newButton(tr("Stop"), [this] { m_workbench.stop(); });
    m_resumeButton = newButton(tr("Resume"), [this] { continueSearch(); });
    m_presetButton = newButton(tr("Practice contest"), [this] { m_form->setSearch(rc5::practiceContest()); });
    m_presetButton->setToolTip(tr("Fill in the practice contest again"));
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_searchButton, m_stopButton, m_resumeButton})
        buttons->addWidget(button);
    buttons->addStretch();
    buttons->addWidget(m_presetButton);

    m_progress = new QProgressBar;
    m_progress->setAccessibleName(tr("Share of the range searched"));
    m_progress->setRange(0, progressSteps);
    m_pace = namedLabel("pace");
    m_result = namedLabel("result");

    auto *side = new QVBoxLayout;
    side->addWidget(plainLabel(tr("Tries RC5-72 keys until one encrypts the plaintext to the ciphertext. The preset is "
                                  "RSA Laboratories' practice contest, with a range so near its key that a CPU finds "
                                  "it within a few seconds.")));
    side->addWidget(m_form);
    side->addLayout(buttons);
    side->addWidget(m_progress);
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
    buttons->addWidget(newButton(tr("Open the kernels"), [this] { m_workbench.openWorkload(rc5::workloadName); }));
    m_chart = new CoreChart;
    m_benchmarkResult = namedLabel("benchmarkResult");

    auto *side = new QVBoxLayout;
    side->addLayout(buttons);
    side->addWidget(m_chart, 1);
    side->addWidget(m_benchmarkResult);
    return side;
}

void Rc5Page::updateButtons()
{
    const bool idle = !m_workbench.isBusy();
    m_form->setEnabled(!m_working);
    m_presetButton->setEnabled(!m_working);
    m_searchButton->setEnabled(idle);
    m_benchmarkButton->setEnabled(idle);
    m_resumeButton->setEnabled(idle && m_resumable);
    m_stopButton->setEnabled(m_working);
}

void Rc5Page::forgetSearch()
{
    m_searched = 0;
    m_resumable = false;
    m_progress->setValue(0);
    m_pace->setText(tr("Ready to search."));
    m_result->clear();
    updateButtons();
}

void Rc5Page::startSearch()
{
    forgetSearch();
    const Outcome read = attempt([this] { m_search = m_form->search(); });
    if (read.ok()) {
        continueSearch();
        return;
    }
    m_pace->setText(tr("Cannot search."));
    m_result->setText(outcomeText(read));
}

void Rc5Page::continueSearch()
{
    rc5::Search rest = m_search;
    rest.range = rest.range.after(m_searched);
    m_working = true;
    m_pace->setText(tr("Building the kernels…"));
    m_result->clear();
    m_workbench.runWorkload(
        rc5::workloadName,
        [rest, core = m_form->core()](Session &session, const Job &job, const Control &control) {
            return rc5::runSearch(session, job, rest, core, control);
        },
        this, [this](const RunRecord &record) { finishSearch(record); },
        [this](const Progress &progress) { showSearchProgress(rc5::resultsOf(progress.details)); });
    m_stopButton->setFocus();
}

void Rc5Page::showSearchProgress(const rc5::Results &results)
{
    const rc5::KeyCount done = m_searched + results.searched;
    const rc5::KeyCount all = m_search.range.count;
    m_progress->setValue(all == 0 ? progressSteps : static_cast<int>(done.toDouble() / all.toDouble() * progressSteps));
    m_pace->setText(rc5::describePace(results, all - done));
}

void Rc5Page::finishSearch(const RunRecord &record)
{
    const rc5::Results results = rc5::resultsOf(record.details);
    showSearchProgress(results);
    m_searched = m_searched + results.searched;
    m_working = false;
    m_resumable = !record.outcome.ok();
    const QString searched = rc5::formatCount(m_searched);
    m_pace->setText(results.keysPerSecond > 0 ? tr("Keys searched: %1, at %2 with the %3 core")
                                                    .arg(searched, rc5::formatRate(results.keysPerSecond), results.core)
                                              : tr("Keys searched: %1").arg(searched));

    QStringList lines;
    if (results.key) {
        lines << tr("Key found: %1, confirmed by the host").arg(rc5::formatKey(*results.key))
              << tr("Decrypted text: “%1”").arg(rc5::printableText(m_search.decrypted(*results.key)));
    } else if (record.outcome.ok()) {
        lines << tr("The key is not in this range.");
    } else {
        lines << tr("Stopped. Resume goes on with key %1.").arg(rc5::formatKey(m_search.range.start + m_searched));
    }
    m_result->setText(withOutcome(lines, record.outcome));
    if (results.cores.size() > 1) {
        showCores(results);
        m_benchmarkResult->setText(tr("The search's core was chosen by these rates."));
    }

    const bool hadFocus = m_stopButton->hasFocus();
    updateButtons();
    if (hadFocus)
        (m_resumable ? m_resumeButton : m_searchButton)->setFocus();
}

void Rc5Page::startBenchmark()
{
    m_working = true;
    m_benchmarkResult->setText(tr("Testing and timing the cores…"));
    m_workbench.runWorkload(
        rc5::workloadName,
        [](Session &session, const Job &job, const Control &control) {
            return rc5::runBenchmark(session, job, rc5::defaultBenchmarkSeconds, {}, control);
        },
        this, [this](const RunRecord &record) { finishBenchmark(record); },
        [this](const Progress &progress) { showCores(rc5::resultsOf(progress.details)); });
}

void Rc5Page::finishBenchmark(const RunRecord &record)
{
    const rc5::Results results = rc5::resultsOf(record.details);
    showCores(results);
    QStringList lines;
    if (record.outcome.ok())
        lines << tr("Fastest on %1: %2").arg(record.queues.value(0).device.name, results.core);
    else if (record.outcome.status == Status::Cancelled)
        lines << tr("Stopped.");
    m_benchmarkResult->setText(withOutcome(lines, record.outcome));
    m_working = false;
    updateButtons();
}

void Rc5Page::showCores(const rc5::Results &results)
{
    m_chart->setCores(results.cores);
    for (const rc5::CoreReport &core : results.cores)
        m_form->offerCore(core.name);
}

} // namespace clwb
