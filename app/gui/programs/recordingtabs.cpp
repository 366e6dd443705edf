// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/programs/recordingtabs.h"

#include "app/gui/core/tables.h"
#include "app/gui/core/widgets.h"
#include "app/gui/doctor/articleview.h"
#include "engine/tools/programs/recordingviews.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDateTime>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>

namespace clwb {
namespace {

enum Tab { Findings, Kernels, FailedCalls, CallsByName, CallsInOrder, Builds, Earlier, Output };

/// A row of controls above a table.
QWidget *withControls(QBoxLayout *controls, QTableWidget *table)
{
    auto *panel = new QWidget;
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(controls);
    layout->addWidget(table, 1);
    return panel;
}

QLabel *labelFor(QWidget *field, const QString &text)
{
    auto *label = new QLabel(text);
    label->setBuddy(field);
    return label;
}

} // namespace

RecordingTabs::Contents::Contents(Recording read)
    : recording(std::move(read)), buildRows(clwb::buildRows(recording)), others(shelvedRecordings())
{
    others.removeIf([&](const ShelvedRecording &other) { return other.folder == recording.folder; });
}

RecordingTabs::RecordingTabs()
    : m_findings(new ArticleView(tr("Findings of the program"))),
      m_kernels(readOnlyTable(tr("Kernels of the program"))), m_launch(new QSpinBox),
      m_capture(new QPushButton(tr("Capture and Open in the Editor"))), m_captureHint(plainLabel()),
      m_failedCalls(readOnlyTable(tr("Failed calls"))), m_callTotals(readOnlyTable(tr("Calls by name"))),
      m_calls(readOnlyTable(tr("Calls in order"))), m_builds(readOnlyTable(tr("Builds of the program"))),
      m_build(readOnlyText(tr("Options, log and source"))), m_earlier(new QComboBox),
      m_comparison(readOnlyTable(tr("Comparison of the recordings"))),
      m_output(readOnlyText(tr("Output of the program")))
{
    constexpr int mostOutputLines = 5000;
    setAccessibleName(tr("The recording"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setMinimumHeight(10 * fontMetrics().height());
    m_findings->setPlaceholderText(tr(
        "Enter any program that uses OpenCL, and press Record. It runs unchanged. Its failed calls and slow patterns "
        "will show here, and its timeline below. You can then open any launch in the editor from the Kernels tab."));
    m_output->setMaximumBlockCount(mostOutputLines);
    m_output->setPlaceholderText(tr("What the program prints will show here."));
    m_builds->setSelectionMode(QAbstractItemView::SingleSelection);
    auto *builds = new QSplitter;
    builds->addWidget(m_builds);
    builds->addWidget(m_build);
    builds->setSizes({1100, 1000});

    addTab(m_findings, tr("Findings"));
    addTab(createKernels(), tr("Kernels"));
    addTab(m_failedCalls, tr("Failed calls"));
    addTab(m_callTotals, tr("Calls by name"));
    addTab(m_calls, tr("Calls in order"));
    addTab(builds, tr("Builds"));
    addTab(createComparison(), tr("Compare"));
    addTab(m_output, tr("Output"));
    for (int tab = Kernels; tab < Output; ++tab)
        setTabEnabled(tab, false);
    connect(m_builds, &QTableWidget::itemSelectionChanged, this, &RecordingTabs::followBuild);
}

QWidget *RecordingTabs::createKernels()
{
    m_kernels->setSelectionMode(QAbstractItemView::SingleSelection);
    m_launch->setAccessibleName(tr("Number of the launch"));
    m_capture->setAccessibleName(m_capture->text());
    auto *controls = new QHBoxLayout;
    controls->addWidget(labelFor(m_launch, tr("Launch no.")));
    controls->addWidget(m_launch);
    controls->addWidget(m_capture);
    controls->addWidget(m_captureHint, 1);
    connect(m_kernels, &QTableWidget::itemSelectionChanged, this, &RecordingTabs::followKernel);
    connect(m_capture, &QPushButton::clicked, this, [this] {
        emit captureWanted({m_contents->recording.kernels.value(m_kernels->currentRow()).name, m_launch->value()});
    });
    return withControls(controls, m_kernels);
}

QWidget *RecordingTabs::createComparison()
{
    m_earlier->setAccessibleName(tr("Earlier recording"));
    m_earlier->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto *controls = new QHBoxLayout;
    controls->addWidget(labelFor(m_earlier, tr("Earlier recording")));
    controls->addWidget(m_earlier, 2);
    controls->addWidget(plainLabel(comparisonCaveat()), 3);
    const auto compare = [this] {
        if (currentIndex() == Earlier && m_earlier->currentIndex() >= 0)
            emit comparisonWanted(m_earlier->currentData().toString());
    };
    connect(m_earlier, &QComboBox::activated, this, compare);
    connect(this, &QTabWidget::currentChanged, this,
            [this, compare] { m_comparison->rowCount() == 0 ? compare() : void(); });
    return withControls(controls, m_comparison);
}

void RecordingTabs::showRecording(const std::shared_ptr<const Contents> &contents)
{
    m_contents = contents;
    const Recording &recording = contents->recording;
    const QList<Finding> &findings = recording.record.outcome.findings;
    Article article;
    for (const Finding &finding : findings)
        article.finding(finding);
    if (findings.isEmpty())
        article.text(tr("No call failed, and no slow pattern was found."));
    if (!recording.processes.isEmpty())
        article.subheading(tr("Loader and drivers of this program")).append(installationOf(recording));
    m_findings->setArticle(article);
    setTabText(Findings, findings.isEmpty() ? tr("Findings") : tr("Findings (%1)").arg(findings.size()));
    setCurrentIndex(Findings);

    setRows(m_kernels, kernelRows(recording));
    setRows(m_failedCalls, failedCallRows(recording));
    setRows(m_callTotals, callTotalRows(recording));
    setRows(m_calls, firstCallRows(recording));
    setRows(m_builds, contents->buildRows);
    setTabText(CallsInOrder, recording.firstCalls.size() < Recording::mostCallsKept
                                 ? tr("Calls in order")
                                 : tr("First %L1 calls").arg(Recording::mostCallsKept));
    m_kernels->selectRow(0);
    m_builds->selectRow(0);
    followKernel();

    m_earlier->clear();
    m_comparison->setRowCount(0);
    for (const ShelvedRecording &other : contents->others) {
        const QString when =
            QLocale().toString(QDateTime::fromMSecsSinceEpoch(other.run.startedMs), QLocale::ShortFormat);
        m_earlier->addItem(when + " · " + other.run.commandText(), other.folder);
    }
    const auto same = std::ranges::find(contents->others, recording.run.programName(),
                                        [](const ShelvedRecording &other) { return other.run.programName(); });
    if (same != contents->others.end())
        m_earlier->setCurrentIndex(static_cast<int>(same - contents->others.begin()));

    setTabEnabled(Kernels, !recording.kernels.isEmpty());
    setTabEnabled(FailedCalls, !recording.failedCalls.isEmpty());
    setTabEnabled(CallsByName, !recording.calls.isEmpty());
    setTabEnabled(CallsInOrder, !recording.calls.isEmpty());
    setTabEnabled(Builds, !recording.builds.isEmpty());
    setTabEnabled(Earlier, !contents->others.isEmpty());
}

void RecordingTabs::showArticle(const Article &article)
{
    m_findings->setArticle(article);
    setTabText(Findings, tr("Findings"));
    setCurrentIndex(Findings);
}

void RecordingTabs::showComparison(const Recording &earlier)
{
    setRows(m_comparison, comparisonRows(earlier, m_contents->recording));
}

void RecordingTabs::followKernel()
{
    const KernelTotals kernel =
        m_contents ? m_contents->recording.kernels.value(m_kernels->currentRow()) : KernelTotals();
    m_launch->setRange(1, static_cast<int>(std::clamp<qint64>(kernel.lastLaunch, 1, std::numeric_limits<int>::max())));
    // A binary may have come from a cache, which the next run need not use.
    m_capture->setEnabled(!kernel.name.isEmpty() && !m_busy);
    m_captureHint->setText(kernel.hasSource || kernel.name.isEmpty()
                               ? tr("This runs the program once more.")
                               : tr("This kernel was loaded as a binary, but a capture needs the source. Clear the "
                                    "program's kernel cache."));
}

void RecordingTabs::followBuild()
{
    const RecordedBuild build = m_contents->recording.builds.value(m_builds->currentRow());
    m_build->setPlainText(build.program ? abridged(describe(build)) : QString());
}

void RecordingTabs::beginOutput()
{
    m_output->clear();
    m_decoder.resetState();
}

void RecordingTabs::addOutput(const QByteArray &bytes)
{
    constexpr int longestLine = 2000;
    if (bytes.isEmpty())
        return;
    m_output->moveCursor(QTextCursor::End);
    // Binary output may have no line ends, and one endless line is slow to lay out.
    QString text = m_decoder(bytes);
    for (qsizetype at = 0, column = m_output->textCursor().positionInBlock(); at < text.size(); ++at) {
        if (++column > longestLine)
            text.insert(at, u'\n');
        column = text[at] == u'\n' ? 0 : column;
    }
    m_output->insertPlainText(text);
    m_output->moveCursor(QTextCursor::StartOfLine);
}

void RecordingTabs::showOutput()
{
    setCurrentIndex(Output);
}

void RecordingTabs::setBusy(bool busy)
{
    m_busy = busy;
    m_earlier->setEnabled(!busy);
    followKernel();
}

} // namespace clwb
