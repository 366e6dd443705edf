// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/program/programpage.h"

#include "app/gui/core/widgets.h"
#include "app/gui/program/recordingtabs.h"
#include "engine/model/paths.h"
#include "engine/recording/lifting.h"
#include "engine/recording/recordingviews.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>

namespace clwb {

ProgramPage::ProgramPage(Workbench &workbench)
    : m_workbench(workbench), m_command(new QLineEdit(QSettings().value("program/command").toString())),
      m_folder(new QLineEdit(QSettings().value("program/folder").toString())), m_record(new QPushButton(tr("Record"))),
      m_stop(new QPushButton(tr("Stop"))), m_open(new QPushButton(tr("Open…"))), m_status(plainLabel()),
      m_tabs(new RecordingTabs)
{
    m_command->setAccessibleName(tr("Program and arguments"));
    m_command->setPlaceholderText(tr("The program and its arguments, such as python3 blur.py"));
    m_command->setToolTip(tr("No shell reads this. Put double quotes round an argument with spaces, and set variables "
                             "with env NAME=VALUE before the program."));
    m_folder->setAccessibleName(tr("Working folder"));
    m_folder->setPlaceholderText(tr("Working folder"));
    m_folder->setToolTip(plainToolTip(tr("The folder to run it in; by default %1").arg(QDir::currentPath())));
    m_record->setAccessibleName(tr("Record the program"));
    m_stop->setAccessibleName(tr("Stop the program"));
    m_open->setToolTip(tr("Show a recording that was made earlier, here or with clwb profile --out"));
    m_status->setAccessibleName(tr("State of the recording"));
    auto *browse = new QPushButton(tr("Browse…"));

    auto *row = new QHBoxLayout;
    row->addWidget(m_command, 4);
    row->addWidget(browse);
    row->addWidget(m_folder, 1);
    for (QPushButton *button : {m_record, m_stop, m_open})
        row->addWidget(button);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(row);
    layout->addWidget(m_status);
    layout->addWidget(m_tabs, 1);

    connect(browse, &QPushButton::clicked, this, &ProgramPage::chooseProgram);
    connect(m_open, &QPushButton::clicked, this, &ProgramPage::chooseRecording);
    connect(m_record, &QPushButton::clicked, this, &ProgramPage::record);
    connect(m_stop, &QPushButton::clicked, this, [this] { m_stopTask(); });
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
    const bool busy = m_stopTask || m_workbench.isBusy();
    m_record->setEnabled(!busy && !m_command->text().trimmed().isEmpty());
    m_stop->setEnabled(m_stopTask != nullptr);
    m_open->setEnabled(!m_stopTask);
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

void ProgramPage::start(bool usesDevice, const QString &doing, const Task &task, const std::function<void()> &done)
{
    if (m_stopTask)
        return;
    const auto finish = [this, done](const Outcome &outcome) {
        m_stopTask = nullptr;
        updateButtons();
        if (!outcome.ok())
            return say(outcomeText(outcome), outcome.status != Status::Cancelled);
        say(m_summary);
        done();
    };
    const auto onProgress = std::bind_front(&ProgramPage::showProgress, this);
    const auto withJob = [task](Session &session, const Job &, const Control &control) { task(session, control); };
    if (usesDevice && m_workbench.runTask(withJob, this, finish, onProgress)) {
        m_stopTask = [this] { m_workbench.stop(); };
    } else { // Also where we have no device, as the program may bring its own driver.
        const auto work = [task](Session &session, const Control &control) {
            return attempt([&] { task(session, control); });
        };
        m_stopTask = [source = m_thread.post(this, work, finish, onProgress)]() mutable { source.request_stop(); };
    }
    say(doing);
    updateButtons();
}

void ProgramPage::showProgress(const Progress &progress)
{
    if (progress.details.contains(QString("output"))) {
        m_tabs->addOutput(progress.details.value(QString("output")).toByteArray());
        say(tr("The program is running. Calls so far: %L1").arg(qRound64(progress.done)));
    } else if (progress.total > 0) {
        say(tr("Reading the recording: %1 %").arg(qRound(100 * progress.done / progress.total)));
    }
}

void ProgramPage::record()
{
    const auto folder = std::make_shared<QString>();
    m_tabs->beginOutput();
    m_tabs->showOutput();
    start(
        true, tr("Starting the program…"),
        [folder, run = wantedRun()](Session &, const Control &control) {
            *folder = makeRoomForRecording(run);
            recordProgram(run, *folder, ProgramStreams::Progress, control);
        },
        [this, folder] { openRecording(*folder); });
}

void ProgramPage::openRecording(const QString &folder)
{
    const auto read = std::make_shared<std::shared_ptr<const RecordingTabs::Contents>>();
    start(
        false, tr("Reading the recording…"),
        [read, folder](Session &, const Control &control) {
            *read = std::make_shared<RecordingTabs::Contents>(readRecording(findRecording(folder), control));
        },
        [this, read] {
            const Recording &recording = (*read)->recording;
            // A capture runs what these two show.
            if (QProcess::splitCommand(m_command->text()) != recording.run.command) {
                m_command->setText(recording.run.commandText());
                m_tabs->beginOutput();
            }
            if (QDir(m_folder->text().trimmed()).absolutePath() != recording.run.folder)
                m_folder->setText(recording.run.folder);
            say(m_summary = summarise(recording));
            m_tabs->showRecording(*read);
            m_workbench.showRecord(recording.record);
        });
}

void ProgramPage::capture(const WantedLaunch &launch)
{
    ProgramRun run = wantedRun();
    run.captures = {launch};
    const auto lifted = std::make_shared<ImportedCaptures>();
    m_tabs->beginOutput();
    start(
        true, tr("Starting the program…"),
        [lifted, run](Session &session, const Control &control) {
            // The capture holds the program up, so this recording's times are of no use.
            const QTemporaryDir temporary(userDataFolder() + "/capturing-XXXXXX");
            if (!temporary.isValid())
                throw Failure(Outcome::badInput(temporary.errorString()));
            recordProgram(run, temporary.path(), ProgramStreams::Progress, control);
            // A program that runs until it is stopped has had its launch captured by then.
            const Control rest = control.stop.stop_requested() ? Control() : Control{control.stop};
            *lifted =
                liftCaptures(session, readRecording(temporary.path(), rest), userDataFolder() + "/captures", {}, rest);
        },
        [this, lifted] {
            const QString told = outcomeText({Status::Ok, lifted->findings});
            if (lifted->experiments.isEmpty())
                return say(told, true);
            emit m_workbench.openRequested(lifted->experiments.first());
            // The editor has taken this page's place.
            if (!lifted->findings.isEmpty())
                showWarning(window(), abridged(told));
        });
}

void ProgramPage::compareWith(const QString &folder)
{
    const auto earlier = std::make_shared<Recording>();
    start(
        false, tr("Reading the recording…"),
        [earlier, folder](Session &, const Control &control) { *earlier = readRecording(folder, control); },
        [this, earlier] { m_tabs->showComparison(*earlier); });
}

} // namespace clwb
