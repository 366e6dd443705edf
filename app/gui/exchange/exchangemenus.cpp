// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/exchange/exchangemenus.h"

#include "app/gui/core/saving.h"
#include "app/gui/core/widgets.h"
#include "engine/tools/exchange/captureimport.h"
#include "engine/tools/exchange/programexport.h"
#include "engine/tools/exchange/traceexport.h"
#include "engine/tools/exchange/traceimport.h"

#include <QProgressDialog>

namespace clwb {

ExchangeMenus::ExchangeMenus(Workbench &workbench, QMenu *importMenu, QMenu *exportMenu, QWidget *window)
    : QObject(window), m_workbench(workbench), m_window(window)
{
    importMenu->addAction(tr("&Trace…"), this, [this] {
        choose(tr("Import a Trace"), QFileDialog::ExistingFile, [this](const QString &path) { showTrace(path); });
    });
    m_captureAction = importMenu->addAction(tr("Kernel &Capture…"), this, [this] {
        choose(tr("Choose the Folder of the Capture"), QFileDialog::Directory, [this](const QString &folder) {
            if (succeeded(attempt([&] { findCaptures(folder); }))) {
                choose(tr("Choose Where to Create the Experiment's Folder"), QFileDialog::Directory,
                       [this, folder](const QString &parent) { saveCaptures(folder, parent); });
            }
        });
    });
    m_traceAction = exportMenu->addAction(tr("&Trace of the Last Run…"), this, [this] {
        choose(tr("Export the Trace"), QFileDialog::AnyFile, [this](const QString &path) { saveTrace(path); });
    });
    const auto addProgram = [&](const QString &text, Language language) {
        m_programActions.append(exportMenu->addAction(text, this, [this, language] {
            choose(tr("Choose Where to Create the Program's Folder"), QFileDialog::Directory,
                   [this, language](const QString &parent) { saveProgram(language, parent); });
        }));
    };
    addProgram(tr("C&LHPP Program…"), Language::Clhpp);
    addProgram(tr("P&yOpenCL Script…"), Language::Pyopencl);

    connect(&workbench, &Workbench::busyChanged, this, &ExchangeMenus::updateActions);
    connect(&workbench, &Workbench::devicesChanged, this, &ExchangeMenus::updateActions);
    connect(&workbench, &Workbench::experimentChanged, this, &ExchangeMenus::updateActions);
    updateActions();
}

void ExchangeMenus::updateActions()
{
    const bool ready = m_workbench.device() && !m_workbench.isBusy();
    const Experiment &experiment = m_workbench.experiment();
    m_captureAction->setEnabled(ready);
    m_traceAction->setEnabled(m_last.commands.size() > 0);
    for (QAction *action : std::as_const(m_programActions))
        action->setEnabled(ready && !experiment.path.isEmpty() && experiment.workload.isEmpty());
}

void ExchangeMenus::choose(const QString &title, QFileDialog::FileMode mode, const Chosen &chosen)
{
    auto *dialog = new QFileDialog(m_window, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    if (mode != QFileDialog::Directory)
        dialog->setNameFilter(tr("Traces (*.json);;All files (*)"));
    if (mode == QFileDialog::AnyFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("json");
        dialog->selectFile(plainName(m_last.title) + "-trace.json");
    }
    // Queued, so that this dialog has gone before the next one opens.
    connect(dialog, &QFileDialog::fileSelected, this, chosen, Qt::QueuedConnection);
    dialog->open();
}

template <typename Work, typename Done>
void ExchangeMenus::workOnFiles(const QString &label, const Work &work, const Done &done)
{
    constexpr int steps = 100;
    auto *dialog = new QProgressDialog(label, tr("Stop"), 0, steps, m_window);
    dialog->setWindowTitle("CL Workbench");
    dialog->setMinimumDuration(300);
    dialog->setAutoReset(false);
    dialog->setValue(0);
    const auto follow = [dialog](const Progress &progress) {
        if (progress.total > 0 && !dialog->wasCanceled())
            dialog->setValue(qRound(steps * progress.done / progress.total));
    };
    auto stop = m_workbench.start({dialog, Queue::Background, follow}, work, [this, dialog, done](const auto &result) {
        dialog->deleteLater();
        if (succeeded(result.outcome))
            done(result.value);
    });
    connect(dialog, &QProgressDialog::canceled, this, [stop]() mutable { stop->request_stop(); });
}

template <typename Work, typename Done>
void ExchangeMenus::workOnDevice(const Work &work, const Done &done)
{
    const auto finish = [this, done](const auto &result) {
        if (succeeded(result.outcome))
            done(result.value);
    };
    if (!m_workbench.start({this}, work, finish))
        emit warned(tr("The device is busy. Try again when the run has ended."));
}

void ExchangeMenus::setShownRun(const RunRecord &record)
{
    m_last = record;
    updateActions();
}

void ExchangeMenus::showTrace(const QString &path)
{
    workOnFiles(
        tr("Reading the trace…"), [path](const Control &control) { return importTrace(path, control); },
        [this](const RunRecord &record) { m_workbench.showRecord(record); });
}

void ExchangeMenus::saveTrace(const QString &path)
{
    workOnFiles(
        tr("Writing the trace…"),
        [path, record = m_last](const Control &control) { exportTrace(record, path, control); },
        [this, path](std::monostate) { emit saved(tr("Saved the trace as %1").arg(path)); });
}

void ExchangeMenus::saveCaptures(const QString &folder, const QString &parent)
{
    const QString out = unusedFolder(parent, plainName(QDir(folder).dirName()));
    const auto work = [=](Session &session, const Job &job, const Control &control) {
        return importCaptures(session, job.device, findCaptures(folder), out, false, control);
    };
    workOnDevice(work, [this, out](const ImportedCaptures &imported) {
        emit experimentImported(imported.experiments.first());
        emit saved(tr("Saved %n experiment(s) in %1", nullptr, static_cast<int>(imported.experiments.size())).arg(out));
        if (!imported.findings.isEmpty())
            emit warned(abridged(outcomeText({Status::Ok, imported.findings})));
    });
}

void ExchangeMenus::saveProgram(Language language, const QString &parent)
{
    const QString ending = language == Language::Clhpp ? QString("-clhpp") : QString("-pyopencl");
    const QString out =
        unusedFolder(parent, plainName(QFileInfo(m_workbench.experiment().path).completeBaseName()) + ending);
    const auto work = [](Session &session, const Job &job, const Control &control) {
        return describeForExport(session, job, control);
    };
    workOnDevice(work, [=, this](const HostProgram &program) {
        if (!program.outside.isEmpty() && askAboutOutsideFiles(m_window, program.outside, false) != QMessageBox::Yes)
            return;
        const auto write = [=](const Control &) {
            writeFolder(out, language == Language::Clhpp ? clhppFiles(program) : pyopenclFiles(program), false);
        };
        workOnFiles(tr("Writing the program…"), write,
                    [this, out](std::monostate) { emit saved(tr("Saved the program in %1").arg(out)); });
    });
}

bool ExchangeMenus::succeeded(const Outcome &outcome)
{
    if (!outcome.ok() && outcome.status != Status::Cancelled)
        emit warned(abridged(outcomeText(outcome)));
    return outcome.ok();
}

} // namespace clwb
