// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/tuner/tunerpage.h"

#include "app/gui/core/saving.h"
#include "app/gui/core/widgets.h"
#include "app/gui/tuner/handtuning.h"
#include "app/gui/tuner/trialtable.h"
#include "app/gui/tuner/tuningcharts.h"
#include "app/gui/tuner/tuningform.h"
#include "engine/base/files.h"
#include "engine/tools/tuner/t4.h"
#include "engine/tools/tuner/tuner.h"
#include "engine/tools/tuner/values.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>

namespace clwb {
namespace {

constexpr int leastRedrawMs = 250;

QPushButton *namedButton(const QString &text, const QString &toolTip = {})
{
    auto *button = new QPushButton(text);
    button->setAccessibleName(text);
    button->setToolTip(toolTip);
    return button;
}

} // namespace

TunerPage::TunerPage(Workbench &workbench)
    : m_workbench(workbench), m_form(new TuningForm(workbench)), m_hand(new HandTuning(workbench)),
      m_start(primary(namedButton(tr("Tune")))),
      m_again(namedButton(tr("Start Again"), tr("Forgets the earlier results of this problem on this device."))),
      m_apply(namedButton(tr("Apply"),
                          tr("Puts the best values into the experiment, which remembers them for this device."))),
      m_export(namedButton(tr("Export"))), m_open(namedButton(tr("Open Results…"))), m_progress(new QProgressBar),
      m_summary(new QPlainTextEdit), m_progressChart(new ProgressChart), m_heatMap(new HeatMap),
      m_across(new QComboBox), m_up(new QComboBox), m_importance(new ImportanceChart), m_table(new TrialTable)
{
    m_summary->setAccessibleName(tr("Result of the search"));
    m_summary->setReadOnly(true);
    m_summary->setTabChangesFocus(true);
    m_summary->setPlaceholderText(tr("Choose the parameters and their values, and press Tune. Every candidate is "
                                     "checked, and the search continues if one fails or crashes."));
    m_summary->setMinimumHeight(2 * fontMetrics().height());
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_summary);
    splitter->addWidget(createCharts());
    splitter->addWidget(m_table);
    splitter->setSizes({1150, 2700, 2000});
    auto *results = new QVBoxLayout;
    results->addLayout(createActions());
    results->addWidget(splitter, 1);
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(createSettings());
    layout->addLayout(results, 1);

    m_redraw.setSingleShot(true);
    connect(&m_redraw, &QTimer::timeout, this, &TunerPage::showResult);
    connect(m_start, &QPushButton::clicked, this, [this] { m_searching ? m_workbench.stop() : start(false); });
    connect(m_again, &QPushButton::clicked, this, [this] { start(true); });
    connect(m_apply, &QPushButton::clicked, this, &TunerPage::apply);
    connect(m_table, &TrialTable::activated, this, [this](const QModelIndex &index) {
        if (const Trial trial = m_table->trialAt(index); trial.ok() && resultFits() && !m_searching)
            m_hand->tryValues(trial.values);
    });
    connect(m_form, &TuningForm::tuningChanged, this, [this] {
        m_hand->setTuning(m_form->tuning());
        showState();
    });
    connect(&workbench, &Workbench::busyChanged, this, &TunerPage::showState);
    connect(&workbench, &Workbench::experimentChanged, this, &TunerPage::followExperiment);
    m_path = workbench.experiment().path;
    m_hand->setTuning(m_form->tuning());
    showResult();
}

QWidget *TunerPage::createSettings()
{
    auto *tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Ways to tune"));
    tabs->setFixedWidth(22 * fontMetrics().height());
    tabs->addTab(m_form, tr("Search"));
    tabs->addTab(m_hand, tr("By hand"));
    return tabs;
}

QWidget *TunerPage::createCharts()
{
    auto *map = new QWidget;
    auto *grid = new QGridLayout(map);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(m_heatMap, 0, 0, 1, 2);
    grid->addWidget(m_up, 1, 0);
    grid->addWidget(m_across, 1, 1);
    grid->setRowStretch(0, 1);
    m_across->setAccessibleName(tr("Heat map x axis"));
    m_up->setAccessibleName(tr("Heat map y axis"));
    for (QComboBox *box : {m_across, m_up}) {
        box->setToolTip(box->accessibleName());
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this, [this] {
            m_axesChosen = true;
            showHeatMap();
        });
    }
    auto *charts = new QSplitter;
    charts->addWidget(m_progressChart);
    charts->addWidget(map);
    charts->addWidget(m_importance);
    charts->setSizes({3400, 3800, 2600});
    return charts;
}

QLayout *TunerPage::createActions()
{
    const auto bestValues = [this] { return m_result.best().value_or(Trial()).values; };
    auto *menu = new QMenu(this);
    menu->addAction(tr("Copy as Compiler Options"), this,
                    [bestValues] { QGuiApplication::clipboard()->setText(valuesAsOptions(bestValues())); });
    menu->addAction(tr("Save as Header…"), this, [this, bestValues] {
        askAndSave(this, "tuned", {tr("C header (*.h)")}, [&](const QString &path) {
            saveAsHeader(path, bestValues(), m_result.device.name,
                         m_result.best().value_or(Trial()).describeLaunches());
        });
    });
    menu->addAction(tr("Save All Results as T4…"), this, [this] {
        askAndSave(this, "results", {tr("T4 results (*.json)")},
                   [this](const QString &path) { writeResults(path, m_result); });
    });
    m_export->setMenu(menu);
    connect(m_open, &QPushButton::clicked, this, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(this, tr("Open Results"), {}, tr("T4 results (*.json *.gz)"));
            !path.isEmpty())
            openResults(path);
    });
    m_progress->setAccessibleName(tr("Progress of the search"));
    auto *row = new QHBoxLayout;
    row->addWidget(m_start);
    row->addWidget(m_again);
    row->addWidget(m_progress, 1);
    row->addStretch();
    row->addWidget(m_apply);
    row->addWidget(m_export);
    row->addWidget(m_open);
    return row;
}

void TunerPage::start(bool fresh)
{
    TuningPlan plan = m_form->plan();
    plan.fresh = fresh;
    plan.store = usualTrialStore();

    const auto work = [plan, tuning = m_form->tuning()](Session &session, Job job, const Control &control) {
        job.experiment.tuning = tuning;
        return tune(session, job, plan, control);
    };
    const auto done = [this](const Result<TuningResult> &found) {
        m_searching = false;
        if (!m_abandoned)
            m_result = found.value;
        showResult();
    };
    if (m_workbench.experiment().path.isEmpty() || !m_workbench.device() ||
        !m_workbench.start({this, Queue::Device, std::bind_front(&TunerPage::follow, this)}, work, done))
        return m_summary->setPlainText(tr("Tuning needs a kernel and a device."));
    m_searching = true;
    m_abandoned = false;
    m_result = {};
    m_progress->setRange(0, 0);
    showResult();
    m_summary->setPlainText(tr("Computing the expected results…"));
}

void TunerPage::follow(const Progress &progress)
{
    m_progress->setRange(0, static_cast<int>(progress.total));
    m_progress->setValue(static_cast<int>(progress.done));
    if (progress.news.isEmpty() || m_abandoned)
        return;
    QList<Trial> trials = std::move(m_result.trials);
    m_result = progress.news.as<TuningResult>();
    m_result.trials = std::move(trials += m_result.trials);
    if (!m_redraw.isActive())
        m_redraw.start();
}

void TunerPage::openResults(const QString &path)
{
    m_summary->setPlainText(tr("Reading %1…").arg(path));
    m_workbench.start(
        {this, Queue::Background}, [path](const Control &) { return readResults(path); },
        [this](const Result<TuningResult> &result) {
            if (const Outcome &outcome = result.ok() ? result.value.outcome : result.outcome; !outcome.ok())
                return m_summary->setPlainText(outcomeText(outcome));
            m_result = result.value;
            showResult();
        });
}

void TunerPage::showResult()
{
    m_redraw.stop();
    QElapsedTimer clock;
    clock.start();
    QStringList lines = m_result.summary();
    const Status status = m_result.outcome.status;
    if (status != Status::Ok || !m_result.outcome.findings.isEmpty())
        lines.prepend(status == Status::Cancelled ? tr("Paused. Every result so far is kept.")
                                                  : outcomeText(m_result.outcome));
    m_summary->setPlainText(lines.join(u'\n'));
    m_progressChart->showResult(m_result);
    m_table->showResult(m_result);
    offerAxes();
    showHeatMap();
    showState();
    // The more results there are, the less often they are drawn.
    m_redraw.setInterval(std::max(leastRedrawMs, 10 * static_cast<int>(clock.elapsed())));
}

/// Until the user chooses, the heat map has the two that matter most.
void TunerPage::offerAxes()
{
    const QList<std::pair<QString, double>> shares = m_result.importance();
    m_importance->showShares(shares);
    m_axes = m_result.axes();
    m_axes.removeIf([](const Axis &axis) { return axis.values.size() < 2; });
    QStringList names;
    std::ranges::transform(m_axes, std::back_inserter(names), &Axis::name);
    for (QComboBox *box : {m_across, m_up}) {
        const QString chosen = m_axesChosen && names.contains(box->currentText())
                                   ? box->currentText()
                                   : shares.value(box == m_up ? 1 : 0).first;
        // Filling it anew would close its list under the user's hand.
        if (box->property("names").toStringList() != names) {
            box->setProperty("names", names);
            box->clear();
            box->addItems(names);
        }
        box->setCurrentText(chosen);
        box->setVisible(names.size() > 1);
    }
}

void TunerPage::showHeatMap()
{
    m_heatMap->showResult(m_result, m_axes.value(m_across->currentIndex()), m_axes.value(m_up->currentIndex()));
}

void TunerPage::showState()
{
    const bool free = !m_workbench.isBusy();
    m_start->setText(m_searching                                    ? tr("Pause")
                     : m_result.outcome.status == Status::Cancelled ? tr("Resume")
                                                                    : tr("Tune"));
    m_start->setEnabled(free || m_searching);
    m_again->setEnabled(free);
    m_open->setEnabled(free);
    m_hand->setEnabled(!m_searching);
    m_apply->setEnabled(resultFits() && !m_searching);
    m_export->setEnabled(m_result.best().has_value());
    m_progress->setVisible(m_searching);
}

void TunerPage::followExperiment()
{
    const QString left = std::exchange(m_path, m_workbench.experiment().path);
    if (left == m_path)
        return;
    // A search under way goes on into the store, and Tune brings its results back.
    if (!m_searching || m_abandoned)
        m_leftResults[left] = std::move(m_result);
    m_abandoned = true;
    m_axesChosen = false;
    m_result = m_leftResults.take(m_path);
    showResult();
    if (m_searching && m_result.trials.isEmpty())
        m_summary->setPlainText(
            tr("Another experiment is being tuned. Go back to it and press Tune to see its results."));
}

bool TunerPage::resultFits() const
{
    const std::optional<Trial> best = m_result.best();
    const Entries lists = m_form->tuning().parameters;
    return best && std::ranges::all_of(best->values.keys(), [&](const QString &name) {
               return !m_result.recorded || lists.contains(name) || m_workbench.experiment().parameters.contains(name);
           });
}

void TunerPage::apply()
{
    Experiment experiment = m_workbench.experiment();
    experiment.tuning = m_form->tuning();
    const Entries values = m_result.best().value_or(Trial()).values;
    // Another tuner's results name no device.
    m_workbench.setExperiment(m_result.device.name.isEmpty()
                                  ? withValues(experiment, values)
                                  : withBestValues(experiment, values, m_result.device.name));
    m_summary->setPlainText(
        (QStringList{tr("The experiment has the best values now. Save it to keep them.")} + m_result.summary())
            .join(u'\n'));
}

} // namespace clwb
