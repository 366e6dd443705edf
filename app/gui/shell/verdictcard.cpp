// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/verdictcard.h"

#include "app/gui/core/widgets.h"
#include "engine/base/findingtext.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"

#include <QBoxLayout>
#include <QPainter>

namespace clwb {

VerdictCard::VerdictCard(Qt::Orientation orientation, Workbench &workbench, Profiles &profiles, RunHistory &history)
    : m_workbench(workbench), m_profiles(profiles), m_history(history), m_isCard(orientation == Qt::Vertical),
      m_subject(plainLabel({}, m_isCard ? TextSize::Caption : TextSize::Heading)), m_verdict(plainLabel()),
      m_time(plainLabel({}, TextSize::Heading)), m_details(quietLabel())
{
    setAccessibleName(tr("Result of the last run"));
    auto *headline = new QHBoxLayout;
    headline->setSpacing(Space::medium);
    headline->addWidget(m_verdict, m_isCard ? 1 : 0);
    headline->addWidget(m_time);
    m_time->setWordWrap(false);
    auto *layout = new QBoxLayout(m_isCard ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
    layout->addWidget(m_subject);
    layout->addLayout(headline);
    layout->addWidget(m_details, 1);
    if (m_isCard) {
        setTextSize(*m_details, TextSize::Small);
        m_details->setAlignment(Qt::AlignTop);
        layout->setContentsMargins(Space::medium + Space::small, Space::small, Space::medium, Space::small);
        layout->setSpacing(0);
    } else {
        m_subject->setWordWrap(false);
        m_verdict->setWordWrap(false);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout->setContentsMargins({});
        layout->setSpacing(Space::large);
    }

    for (const auto signal : {&Workbench::lastRunChanged, &Workbench::editedSinceRunChanged, &Workbench::devicesChanged,
                              &Workbench::experimentChanged})
        connect(&workbench, signal, this, &VerdictCard::refresh);
    connect(&workbench, &Workbench::busyChanged, this, &VerdictCard::refresh);
    connect(&profiles, &Profiles::changed, this, &VerdictCard::refresh);
    connect(&history, &RunHistory::changed, this, &VerdictCard::refresh);
    refresh();
}

void VerdictCard::setInLesson(bool inLesson)
{
    m_inLesson = inLesson;
    refresh();
}

VerdictCard::Reading VerdictCard::read() const
{
    const RunRecord record = m_workbench.lastRun();
    const Status status = record.outcome.status;
    // A page may be full of other runs, such as a sweep's or the tuner's.
    if (record.experiment.isEmpty() && !m_isCard)
        return {};
    if (record.experiment.isEmpty())
        return {tr("not run yet"),
                {},
                {},
                {m_inLesson ? tr("F5 runs your answer, and F6 checks it.") : tr("Press F5 to run.")}};
    if (record.kind == RunKind::Lesson && status != Status::Cancelled)
        return {record.outcome.ok() ? tr("passed") : tr("not passed"), record.outcome.ok()};

    if (record.kind == RunKind::InputSearch && record.outcome.ok())
        return {tr("no failing input found"), {}, {}, {describe(record.outcome.findings.last()).message}};

    Reading reading{describeVerdict(record)};
    if (record.outcome.ok() ? record.verdict == Verdict::Correct || record.coverage : status != Status::Cancelled)
        reading.good = record.outcome.ok();
    const std::shared_ptr<const ShownRun> run = m_profiles.latest();
    if (run && run->record.startedMs == record.startedMs && !run->timing.kernel.isEmpty()) {
        const qsizetype runs = run->timing.kernel.values.size();
        reading.time = formatSamples(run->timing.kernel);
        reading.details << (runs > 1 ? tr("Kernel time by events, median of %1 runs").arg(runs)
                                     : tr("Kernel time by events, one run"))
                        << ratesOf(record, run->timing).join(" · ") << againstBaseline(record);
        if (record.outcome.ok() && record.verdict == Verdict::Unchecked &&
            m_workbench.experiment().reference.isEmpty() && !m_inLesson)
            reading.details << tr("To check the result, name a reference in Launch.");
    }
    const auto fault = std::ranges::find(record.outcome.findings, Severity::Error, &Finding::severity);
    if (m_isCard && fault != record.outcome.findings.end() && status != Status::NoDevice) {
        constexpr qsizetype mostCharacters = 140;
        const QString message = describe(*fault).message;
        reading.details = {message.size() > mostCharacters ? message.left(mostCharacters) + u'…' : message,
                           reading.details.value(0)};
    }
    if (m_inLesson && record.outcome.ok()) {
        reading.good.reset();
        reading.verdict = record.verdict == Verdict::Correct ? tr("right values") : reading.verdict;
        reading.details = {tr("Press F6 to see whether the lesson is passed."), reading.details.value(0)};
    }
    const QString device = record.queues.value(0).device.name;
    if (!device.isEmpty() && m_workbench.device() && m_workbench.device()->name != device)
        reading.details << tr("It ran on %1.").arg(device);
    return reading;
}

QStringList VerdictCard::againstBaseline(const RunRecord &record) const
{
    const std::optional<RunRecord> &baseline = m_history.baseline();
    if (record.comparison)
        return {tr("Against the baseline: %1").arg(record.comparison->textOf(record.comparison->kernel))};
    if (baseline && baseline->startedMs == record.startedMs)
        return {tr("Pinned as the baseline. The next run is compared with it.")};
    return {};
}

void VerdictCard::refresh()
{
    Reading reading = read();
    if (m_workbench.isEditedSinceRun())
        reading.details.prepend(tr("From before your last edit."));
    if (m_workbench.isRunningExperiment())
        reading.verdict = tr("running…");
    reading.details.removeAll(QString());
    m_good = m_workbench.isEditedSinceRun() || m_workbench.isRunningExperiment() ? std::nullopt : reading.good;

    const bool isOpen = !m_workbench.experiment().path.isEmpty();
    const QString subject = isOpen ? m_workbench.experiment().displayName() : tr("No kernel is open");
    const QString details = isOpen ? reading.details.join(m_isCard ? QString("\n") : QString(" · ")) : QString();
    constexpr qsizetype longestHeadline = 14;
    constexpr qsizetype longestHeading = 30;
    const qsizetype length = reading.verdict.size();
    setTextSize(*m_verdict, length > longestHeading                 ? TextSize::Caption
                            : m_isCard && length <= longestHeadline ? TextSize::Headline
                                                                    : TextSize::Heading);
    colorByVerdict(*m_verdict, m_good);
    m_subject->setText(subject);
    m_verdict->setText(isOpen ? reading.verdict.left(1).toUpper() + reading.verdict.mid(1) : QString());
    m_time->setText(reading.time);
    m_details->setText(details);
    setAccessibleDescription(QStringList{subject, reading.verdict, reading.time, details}.join(" · "));
    update();
}

void VerdictCard::paintEvent(QPaintEvent *)
{
    if (!m_isCard)
        return;
    const QColor accent = m_good ? verdictColor(palette(), *m_good) : palette().color(QPalette::PlaceholderText);
    QPainter painter(this);
    painter.fillRect(rect(), blend(palette().color(QPalette::Base), accent, m_good ? 0.08 : 0));
    painter.fillRect(0, 0, Space::small, height(), accent);
}

void VerdictCard::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
    QWidget::changeEvent(event);
}

} // namespace clwb
