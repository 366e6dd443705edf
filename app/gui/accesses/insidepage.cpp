// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/insidepage.h"

#include "app/gui/accesses/accessview.h"
#include "app/gui/core/saving.h"
#include "app/gui/core/widgets.h"
#include "engine/base/findingtext.h"
#include "engine/experiment/sharing.h"
#include "engine/tools/accesses/accessfile.h"

#include <QEvent>
#include <QFileDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace clwb {

using inside::AccessRecording;

InsidePage::InsidePage(Workbench &workbench)
    : m_workbench(workbench), m_record(primary(new QPushButton(tr("Record Accesses")))), m_groups(new QSpinBox),
      m_save(new QPushButton(tr("Save…"))), m_notes(plainLabel()), m_placeholder(plainLabel()),
      m_stack(new QStackedWidget), m_view(new inside::AccessView)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(createAccesses());

    connect(m_view, &inside::AccessView::groupWanted, this, [this](qint64 group) { record({group}); });
    connect(&workbench, &Workbench::busyChanged, this, &InsidePage::refresh);
    connect(&workbench, &Workbench::built, this, &InsidePage::refresh);
    connect(&workbench, &Workbench::experimentChanged, this, [this] {
        if (m_recorded && m_recorded->experiment.path == m_workbench.experiment().path)
            m_stack->setCurrentWidget(m_view);
        else if (m_recorded)
            m_stack->setCurrentWidget(m_placeholder);
        m_trouble.clear();
        refresh();
    });
    refresh();
}

QWidget *InsidePage::createAccesses()
{
    const QString filter = tr("Recorded accesses (*.accesses)");
    auto *openFile = new QPushButton(tr("Open…"));
    m_record->setAccessibleName(m_record->text());
    m_save->setAccessibleName(tr("Save the recording"));
    m_groups->setAccessibleName(tr("Groups to record"));
    m_groups->setToolTip(tr("How many work-groups of each launch to record"));
    m_groups->setRange(0, inside::RecordOptions::mostGroups);
    m_groups->setSpecialValueText(tr("auto"));
    m_notes->setAccessibleName(tr("Notes on the recording"));
    m_placeholder->setAccessibleName(tr("Why there is no recording"));
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_placeholder->setBackgroundRole(QPalette::Base);
    m_placeholder->setAutoFillBackground(true);
    m_stack->addWidget(m_placeholder);
    m_stack->addWidget(m_view);

    connect(m_record, &QPushButton::clicked, this, [this] { record({}); });
    connect(openFile, &QPushButton::clicked, this, [this, filter] {
        if (const QString path = QFileDialog::getOpenFileName(this, {}, {}, filter); !path.isEmpty())
            open(path);
    });
    connect(m_save, &QPushButton::clicked, this, [this, filter] {
        if (m_recorded && !m_outside.isEmpty() && askAboutOutsideFiles(this, m_outside, false) != QMessageBox::Yes)
            return;
        askAndSave(this, m_view->playhead()->launch().kernel, {filter},
                   [this](const QString &path) { saveAccesses(path, m_view->playhead()->recording()); });
    });

    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(Space::medium, Space::small, Space::medium, 0);
    bar->addWidget(m_record);
    bar->addWidget(new QLabel(tr("Groups")));
    bar->addWidget(m_groups);
    bar->addWidget(m_notes, 1);
    bar->addWidget(openFile);
    bar->addWidget(m_save);
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addLayout(bar);
    layout->addWidget(m_stack, 1);
    return page;
}

void InsidePage::record(const QList<qint64> &wanted)
{
    struct Recorded {
        AccessRecording accesses;
        Job job;
        QStringList outside;
    };
    const inside::RecordOptions options{m_groups->value(), wanted};
    const int launch = wanted.isEmpty() ? 0 : m_view->playhead()->position().launch;

    const auto work = [options](Session &session, Job job, const Control &control) {
        // Kept to tell later whether the text has changed.
        if (const BuildResult build = session.build(job, control); build.outcome.ok())
            job.unsaved = build.sources;
        return Recorded{recordAccesses(session, job, control, options), job,
                        inputsOutside(job.experiment, job.unsaved, job.device)};
    };
    const auto done = [this, wanted, launch](const Result<Recorded> &result) {
        const auto &[outcome, recorded] = result;
        m_activity.clear();
        m_trouble = outcome.ok() || outcome.status == Status::Cancelled ? QString() : outcomeText(outcome);
        if (!outcome.ok() || recorded.job.experiment.path != m_workbench.experiment().path)
            return refresh();
        m_recorded = recorded.job;
        m_outside = recorded.outside;
        take(recorded.accesses, true);
        const QList<inside::Group> groups = recorded.accesses.launches.value(launch).groups;
        const auto group = std::ranges::find(groups, wanted.value(0, -1), &inside::Group::number);
        if (group != groups.end())
            m_view->playhead()->moveTo({launch, static_cast<int>(group - groups.begin())});
    };
    if (m_workbench.start({this}, work, done))
        m_activity = tr("Recording…");
    refresh();
}

void InsidePage::open(const QString &path)
{
    m_activity = tr("Opening…");
    refresh();
    m_workbench.start(
        {this, Queue::Background}, [path](const Control &) { return inside::loadAccesses(path); },
        [this](const auto &loaded) {
            m_activity.clear();
            m_trouble = loaded.ok() ? QString() : outcomeText(loaded.outcome);
            if (!loaded.ok())
                return refresh();
            m_recorded.reset();
            take(loaded.value, false);
        });
}

void InsidePage::take(const AccessRecording &recording, bool isOwn)
{
    m_view->setRecording(recording, isOwn);
    m_stack->setCurrentWidget(m_view);
    if (m_view->isVisible())
        m_view->setFocus();
    refresh();
}

void InsidePage::refresh()
{
    const bool shown = m_stack->currentWidget() == m_view;
    const bool able = inside::canRecordAccesses();
    m_record->setEnabled(able && !m_workbench.isBusy() && m_workbench.device() &&
                         !m_workbench.experiment().path.isEmpty());
    m_save->setEnabled(shown);

    const QString news = m_activity.isEmpty() ? m_trouble : m_activity;
    const QString invitation =
        tr("Press Record Accesses to see which work-item touches which element, step by step.\nThe whole experiment "
           "runs. For a large launch, only a few work-groups are recorded.");
    m_placeholder->setText(!news.isEmpty() ? news
                           : able          ? invitation
                                           : outcomeText({Status::RunFailed, {inside::whyNoRecording()}}));
    QStringList notes;
    bool alarming = m_activity.isEmpty() && !m_trouble.isEmpty();
    if (shown && !news.isEmpty()) {
        notes.append(news);
    } else if (shown) {
        const AccessRecording &recording = m_view->playhead()->recording();
        if (!m_recorded)
            notes.append(tr("From a file: %1.").arg(recording.title));
        else if (m_recorded->experiment != m_workbench.experiment() ||
                 m_recorded->unsaved != m_workbench.build().sources)
            notes.append(tr("The experiment has changed since this was recorded."));
        for (const Finding &finding : recording.findings) {
            const QString message = describe(finding).message;
            alarming |= finding.severity != Severity::Note;
            notes.append(finding.line > 0 ? tr("Line %1: %2").arg(finding.line).arg(message) : message);
        }
    }
    constexpr qsizetype mostCharacters = 300;
    const QString text = notes.join(u' ').replace(u'\n', u' ');
    m_notes->setText(text.size() > mostCharacters ? text.left(mostCharacters) + u'…' : text);
    m_notes->setToolTip(plainToolTip(notes.join(u'\n')));
    colorByVerdict(*m_notes, alarming ? std::optional(false) : std::nullopt);
}

void InsidePage::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

} // namespace clwb
