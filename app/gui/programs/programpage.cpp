// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/programs/programpage.h"

#include "app/gui/core/widgets.h"
#include "app/gui/programs/recordingtabs.h"
#include "engine/base/paths.h"
#include "engine/tools/programs/launchcheck.h"
#include "engine/tools/programs/lifting.h"
#include "engine/tools/programs/recordingviews.h"
#include "engine/tools/programs/replacing.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>

namespace clwb {

ProgramPage::ProgramPage(Workbench &workbench)
    : m_workbench(workbench), m_command(new QLineEdit(QSettings().value("program/command").toString())),
      m_folder(new QLineEdit(QSettings().value("program/folder").toString())),
      m_record(primary(new QPushButton(tr("Record")))), m_check(new QPushButton(tr("Find Faults"))),
      m_replace(new QPushButton(tr("Run Its Program with the Open Kernel"))), m_stop(new QPushButton(tr("Stop"))),
      m_open(new QPushButton(tr("Open…"))), m_status(plainLabel()), m_tabs(new RecordingTabs)
{
    m_command->setAccessibleName(tr("Program and arguments"));
    m_command->setPlaceholderText(tr("The program and its arguments, such as python3 blur.py"));
    m_command->setToolTip(tr("This is not run through a shell. Put double quotes around an argument with spaces, and "
                             "set variables with env NAME=VALUE before the program."));
    m_folder->setAccessibleName(tr("Working folder"));
    m_folder->setPlaceholderText(tr("Working folder"));
    m_folder->setToolTip(plainToolTip(tr("The folder to run it in; by default %1").arg(QDir::currentPath())));
    m_record->setAccessibleName(tr("Record the program"));
    m_check->setAccessibleName(tr("Check the program"));
    m_check->setToolTip(tr("Records the program, and checks each launch with the program's own data."));
    m_replace->setAccessibleName(tr("Run its program with the open kernel"));
    m_replace->setToolTip(tr("Runs the program that the open kernel was captured from, as it is and with your changes, "
                             "and compares the two."));
    m_stop->setAccessibleName(tr("Stop the program"));
    m_open->setToolTip(tr("Show a recording that was made earlier, here or with clwb profile --out"));
    m_status->setAccessibleName(tr("State of the recording"));
    auto *browse = new QPushButton(tr("Browse…"));

    auto *row = new QHBoxLayout;
    row->addWidget(m_command, 4);
    row->addWidget(browse);
    row->addWidget(m_folder, 1);
    for (QPushButton *button : {m_record, m_check, m_stop, m_open})
        row->addWidget(button);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(row);
    layout->addWidget(m_replace, 0, Qt::AlignLeft);
    layout->addWidget(m_status);
    layout->addWidget(m_tabs, 1);

    connect(browse, &QPushButton::clicked, this, &ProgramPage::chooseProgram);
    connect(m_open, &QPushButton::clicked, this, &ProgramPage::chooseRecording);
    connect(m_record, &QPushButton::clicked, this, [this] { record(false); });
    connect(m_check, &QPushButton::clicked, this, [this] { record(true); });
    connect(m_replace, &QPushButton::clicked, this, &ProgramPage::replace);
    connect(&workbench, &Workbench::experimentChanged, this, &ProgramPage::updateButtons);
    connect(m_stop, &QPushButton::clicked, this, [this] { m_task->request_stop(); });
    for (QLineEdit *field : {m_command, m_folder})
        connect(field, &QLineEdit::returnPressed, m_record, &QPushButton::click);
    connect(m_command, &QLineEdit::textChanged, this, &ProgramPage::updateButtons);
    connect(&workbench, &Workbench::busyChanged, this, &ProgramPage::updateButtons);
    connect(m_tabs, &RecordingTabs::captureWanted, this, &ProgramPage::capture);
    connect(m_tabs, &RecordingTabs::comparisonWanted, this, &ProgramPage::compareWith);
    say({});
    updateButtons();
}

void ProgramPage::updateButtons()
{
    const bool busy = m_task || m_workbench.isBusy();
    m_record->setEnabled(!busy && !m_command->text().trimmed().isEmpty());
    m_check->setEnabled(m_record->isEnabled());
    m_replace->setVisible(QFileInfo(m_workbench.experiment().path).dir().exists(CaptureOrigin::fileName));
    m_replace->setEnabled(!busy);
    m_stop->setEnabled(m_task.has_value());
    m_open->setEnabled(!m_task);
    m_tabs->setBusy(busy);
}

void ProgramPage::say(const QString &text, bool isFailure)
{
    colorByVerdict(*m_status, isFailure ? std::optional(false) : std::nullopt);
    m_status->setText(abridged(text));
    m_status->setVisible(!text.isEmpty());
}

void ProgramPage::chooseProgram()
{
    auto *dialog = new QFileDialog(this, tr("Choose a Program"), m_folder->text());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        const bool isScript = path.endsWith(".py") && !QFileInfo(path).isExecutable();
        m_command->setText(
            ProgramRun{.command = isScript ? QStringList{"python3", path} : QStringList{path}}.commandText());
        m_folder->setText(QFileInfo(path).path());
        m_command->setFocus();
    });
    dialog->open();
}

void ProgramPage::chooseRecording()
{
    auto *dialog = new QFileDialog(this, tr("Choose the Folder of a Recording"), recordingShelf());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, &ProgramPage::openRecording);
    dialog->open();
}

ProgramRun ProgramPage::wantedRun() const
{
    QSettings settings;
    settings.setValue("program/command", m_command->text());
    settings.setValue("program/folder", m_folder->text());
    return {.command = QProcess::splitCommand(m_command->text()), .folder = m_folder->text().trimmed()};
}

template <typename Work, typename Done>
void ProgramPage::start(bool usesDevice, const QString &doing, const Work &work, const Done &done)
{
    if (m_task)
        return;
    // With no device of ours, the program may still bring its own driver.
    const Queue queue = usesDevice && m_workbench.device() && !m_workbench.isBusy() ? Queue::Device : Queue::Background;
    m_task = m_workbench.start(
        {this, queue, std::bind_front(&ProgramPage::showProgress, this)}, work, [this, done](const auto &result) {
            m_task.reset();
            updateButtons();
            if (!result.ok())
                return say(outcomeText(result.outcome), result.outcome.status != Status::Cancelled);
            say(m_summary);
            done(result.value);
        });
    say(doing);
    updateButtons();
}

void ProgramPage::showProgress(const Progress &progress)
{
    if (progress.news.holds<ProgramOutput>()) {
        m_tabs->addOutput(progress.news.as<ProgramOutput>().bytes);
        say(tr("The program is running. Calls so far: %L1").arg(qRound64(progress.done)));
    } else if (progress.total > 0) {
        say(tr("Reading the recording: %1 %").arg(qRound(100 * progress.done / progress.total)));
    }
}

void ProgramPage::record(bool checks)
{
    m_tabs->beginOutput();
    m_tabs->showOutput();
    start(
        true, tr("Starting the program…"),
        [run = wantedRun(), checks](Session &session, const Control &control) {
            QString folder = makeRoomForRecording(run);
            if (checks)
                checkProgram(session, run, folder, ProgramStreams::Progress, {}, control);
            else
                recordProgram(run, folder, ProgramStreams::Progress, control);
            return folder;
        },
        [this](const QString &folder) { openRecording(folder); });
}

void ProgramPage::replace()
{
    const Job job = m_workbench.job();
    CaptureOrigin origin;
    if (const Outcome read = attempt([&] { origin = CaptureOrigin::of(job.experiment).value_or(origin); }); !read.ok())
        return say(outcomeText(read), true);
    // A folder from someone else could name any command, so the user sees it before it runs.
    const ProgramRun run{.command = origin.command, .folder = origin.folder};
    const bool isShown = QProcess::splitCommand(m_command->text()) == run.command &&
                         QDir(m_folder->text().trimmed()) == QDir(run.folder);
    m_command->setText(run.commandText());
    m_folder->setText(run.folder);
    if (!isShown)
        return say(tr("This is the program that the kernel came from. Press the button again to run it."));
    m_tabs->beginOutput();
    start(
        true, tr("Starting the program…"),
        [run, replacement = Replacement{origin.launch.kernel, job.experiment, job.unsaved}](Session &session,
                                                                                            const Control &control) {
            const QTemporaryDir temporary(userDataFolder() + "/replacing-XXXXXX");
            if (!temporary.isValid())
                throw Failure(Outcome::badInput(temporary.errorString()));
            const ReplacementTrial trial = tryReplacements(session, run, {replacement}, temporary.path(), {}, control);
            Article article = articleOf(trial);
            for (const Finding &finding : trial.outcome.findings)
                article.finding(finding);
            return article;
        },
        [this](const Article &article) { m_tabs->showArticle(article); });
}

void ProgramPage::openRecording(const QString &folder)
{

    start(
        false, tr("Reading the recording…"),
        [folder](const Control &control) {
            return std::make_shared<RecordingTabs::Contents>(readRecording(findRecording(folder), control));
        },
        [this](const std::shared_ptr<const RecordingTabs::Contents> &read) {
            const Recording &recording = read->recording;
            // A capture runs what these two show.
            if (QProcess::splitCommand(m_command->text()) != recording.run.command) {
                m_command->setText(recording.run.commandText());
                m_tabs->beginOutput();
            }
            if (QDir(m_folder->text().trimmed()).absolutePath() != recording.run.folder)
                m_folder->setText(recording.run.folder);
            say(m_summary = summarise(recording));
            m_tabs->showRecording(read);
            m_workbench.showRecord(recording.record);
        });
}

void ProgramPage::capture(const WantedLaunch &launch)
{
    ProgramRun run = wantedRun();
    run.captures = {launch};

    m_tabs->beginOutput();
    start(
        true, tr("Starting the program…"),
        [run](Session &session, const Control &control) {
            // The capture holds the program up, so this recording's times are of no use.
            const QTemporaryDir temporary(userDataFolder() + "/capturing-XXXXXX");
            if (!temporary.isValid())
                throw Failure(Outcome::badInput(temporary.errorString()));
            recordProgram(run, temporary.path(), ProgramStreams::Progress, control);
            // A program that runs until it is stopped has had its launch captured by then.
            const Control rest = control.stop.stop_requested() ? Control() : Control{control.stop};
            return liftCaptures(session, readRecording(temporary.path(), rest), userDataFolder() + "/captures", {},
                                rest);
        },
        [this](const ImportedCaptures &lifted) {
            const QString told = outcomeText({Status::Ok, lifted.findings});
            if (lifted.experiments.isEmpty())
                return say(told, true);
            emit m_workbench.openRequested(lifted.experiments.first());
            // The editor has taken this page's place.
            if (!lifted.findings.isEmpty())
                showWarning(window(), abridged(told));
        });
}

void ProgramPage::compareWith(const QString &folder)
{

    start(
        false, tr("Reading the recording…"),
        [folder](const Control &control) { return readRecording(folder, control); },
        [this](const Recording &earlier) { m_tabs->showComparison(earlier); });
}

} // namespace clwb
