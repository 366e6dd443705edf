// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/openexperiments.h"

#include "app/gui/core/widgets.h"
#include "engine/base/files.h"
#include "engine/base/paths.h"
#include "engine/experiment/defaults.h"
#include "engine/experiment/experimentfile.h"
#include "engine/model/sourcetext.h"
#include "engine/tools/course/studentwork.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPlainTextEdit>

namespace clwb {
namespace {

QString experimentBeside(const QString &source)
{
    const QFileInfo file(source);
    return file.dir().filePath(file.completeBaseName() + ".clwb");
}

bool hasOwnFile(const Experiment &experiment)
{
    return !experiment.isBare() && !isBundled(experiment.path);
}

/// A copy of a bundled experiment must not depend on where the product is installed, so its files go with it.
void copyBundledFiles(Experiment &experiment)
{
    experiment.changeFiles([&](QString &file) {
        const QString from = experiment.absolute(file);
        const QString name = QFileInfo(from).fileName();
        const QString to = experiment.absolute(name);
        if (!isBundled(from) || (QFile::exists(to) && readFile(to) != readFile(from)))
            return;
        writeFile(to, readFile(from));
        file = name;
    });
}

/// The line on which the first step's kernel is defined, or 0.
int kernelLine(const Experiment &experiment, const QString &source)
{
    const QString code = withoutComments(source);
    const QString name = experiment.steps.value(0).kernel;
    const qsizetype found =
        code.indexOf(QRegularExpression(R"(\bvoid\s+)" + QRegularExpression::escape(name) + R"(\s*\()"));
    return name.isEmpty() || found < 0 ? 0 : static_cast<int>(code.left(found).count(u'\n')) + 1;
}

} // namespace

OpenExperiments::OpenExperiments(Workbench &workbench, EditorTabs &editor) : m_workbench(workbench), m_editor(editor)
{
    connect(&editor, &EditorTabs::currentChanged, this, [this](const QString &path) {
        if (!belongsToCurrent(path))
            activate(path);
    });
    connect(&editor, &EditorTabs::textChanged, this, [this](const QString &path) {
        // A reload from the disk is built, but only the user's own typing may run.
        m_workbench.scheduleBuild(m_editor.isModified(path));
    });
    connect(&editor, &EditorTabs::closed, this, [this](const QString &path) {
        if (!QFile::exists(path) && m_entries.remove(path) > 0)
            keepUnsaved();
        if (m_editor.currentPath().isEmpty() || (path == currentSource() && !QFile::exists(path)))
            activate(m_editor.currentPath());
        m_workbench.scheduleBuild(false);
    });
    connect(&editor, &EditorTabs::saved, this, &OpenExperiments::followSave);
    connect(&workbench, &Workbench::experimentChanged, this, [this] {
        if (!currentSource().isEmpty())
            m_entries[currentSource()].experiment = m_workbench.experiment();
        emit stateChanged();
    });
    connect(this, &OpenExperiments::stateChanged, this, &OpenExperiments::keepUnsaved);
    connect(&m_unsaved, &UnsavedLaunches::failed, this, &OpenExperiments::failed);
    connect(&workbench, &Workbench::built, this, &OpenExperiments::watchFiles);
    connect(&m_watcher, &FileWatcher::touched, this, &OpenExperiments::followDisk);
}

QString OpenExperiments::currentSource() const
{
    return m_workbench.experiment().path.isEmpty() ? QString() : m_workbench.experiment().sourcePath();
}

/// A header, the reference or the experiment's own text is looked at without leaving the experiment.
bool OpenExperiments::belongsToCurrent(const QString &path) const
{
    const Experiment &experiment = m_workbench.experiment();
    if (path.isEmpty() || experiment.path.isEmpty() || m_entries.contains(path))
        return false;
    static const QStringList neverKernels = {"h", "clh", "inc", "clwb", "txt", "csv", "md"};
    return QFileInfo(path).fileName() == "host.c" || m_workbench.build().sources.contains(path) ||
           path == experiment.absolute(experiment.reference.source) ||
           neverKernels.contains(QFileInfo(path).suffix().toLower());
}

bool OpenExperiments::open(const QString &path)
{
    Experiment experiment;
    if (const Outcome outcome = attempt([&] { experiment = Experiment::load(path); }); !outcome.ok()) {
        emit failed(outcomeText(outcome));
        return false;
    }
    const QString source = experiment.sourcePath();
    const bool wasKnown = m_entries.contains(source);
    if (!experiment.isBare() && m_entries.value(source).experiment.path != experiment.path)
        m_entries[source] = {experiment, experiment};
    const bool wasOpen = m_editor.paths().contains(source);
    if (!m_editor.open(source)) {
        if (!wasKnown)
            m_entries.remove(source);
        return false;
    }
    if (!belongsToCurrent(source))
        activate(source);
    // A captured kernel may begin a thousand lines down. Examples and lessons are read from the top.
    if (!wasOpen && hasOwnFile(experiment) && !course::StudentWork::holds(source)) {
        constexpr int linesInSight = 20;
        if (const int line = kernelLine(experiment, m_editor.texts().value(source)); line > linesInSight)
            m_editor.goTo(source, line, 0);
    }
    emit opened(experiment.path);
    return true;
}

bool OpenExperiments::returnTo(const QString &experimentPath)
{
    const QStringList open = m_editor.texts().keys();
    const auto source = std::ranges::find(open, experimentPath, [this](const QString &path) {
        return m_entries.contains(path) ? m_entries[path].experiment.path : path;
    });
    return source != open.end() && m_editor.open(*source);
}

void OpenExperiments::activate(const QString &source)
{
    if (!source.isEmpty() && !m_entries.contains(source)) {
        Experiment experiment = Experiment::forSource(source);
        const Outcome outcome = attempt([&] {
            const QString beside = experimentBeside(source);
            if (QFile::exists(beside) && Experiment::load(beside).sourcePath() == source)
                experiment = Experiment::load(beside);
        });
        if (!outcome.ok())
            emit failed(outcomeText(outcome));
        m_entries[source] = {experiment, experiment};
    }
    m_workbench.setExperiment(m_entries.value(source).experiment);
}

QStringList OpenExperiments::openPaths() const
{
    QStringList paths = m_editor.paths();
    if (paths.contains(m_editor.currentPath()))
        paths.append(m_editor.currentPath());
    for (QString &path : paths)
        path = m_entries.contains(path) ? m_entries[path].experiment.path : path;
    return paths;
}

bool OpenExperiments::isModified() const
{
    return m_entries.value(currentSource()).isModified();
}

void OpenExperiments::keepUnsaved()
{
    QList<UnsavedLaunches::Launch> launches;
    for (const Entry &entry : std::as_const(m_entries)) {
        // A lesson's launch follows its answer. Without a digest, a restored launch is in conflict again.
        if (entry.isModified() && !course::StudentWork::holds(entry.experiment.path))
            launches.append(
                {entry.experiment, entry.isConflicted ? QByteArray() : UnsavedLaunches::digestOf(entry.stored)});
    }
    m_unsaved.keep(launches);
}

void OpenExperiments::restoreUnsaved()
{
    QStringList sources;
    for (const auto &[experiment, digest] : m_unsaved.claimAbandoned()) {
        Entry entry{experiment, Experiment::forSource(experiment.path)};
        entry.isGone = !attempt([&] { entry.stored = Experiment::load(entry.experiment.path); }).ok();
        entry.isConflicted = !entry.isGone && digest != UnsavedLaunches::digestOf(entry.stored);
        sources.append(experiment.sourcePath());
        m_entries[sources.last()] = entry;
    }
    for (const QString &source : std::as_const(sources)) {
        if (m_editor.open(source))
            activate(source);
    }
    emit stateChanged();
}

void OpenExperiments::followSave(const QString &oldPath, const QString &newPath)
{
    if (oldPath == newPath || !m_entries.contains(oldPath))
        return;
    // The source has a new name, and its launch goes with it.
    const Entry old = m_entries.take(oldPath);
    const bool getsFile = !old.experiment.isBare() && !QFile::exists(experimentBeside(newPath));
    Experiment moved = old.experiment.movedTo(getsFile ? experimentBeside(newPath) : newPath);
    moved.source = QFileInfo(newPath).fileName();
    moved.title.clear();
    m_entries[newPath] = {moved, Experiment::forSource(newPath)};
    m_workbench.setExperiment(moved);
    if (getsFile)
        store(moved);
    emit opened(moved.path);
}

void OpenExperiments::watchFiles()
{
    // Open files are the editor's to watch.
    QStringList paths = m_workbench.build().sources.keys();
    const QStringList open = m_editor.paths();
    paths.removeIf([&](const QString &path) { return open.contains(path) || !QFile::exists(path); });
    for (const Entry &entry : std::as_const(m_entries)) {
        if (hasOwnFile(entry.experiment))
            paths.append(entry.experiment.path);
    }
    m_watcher.setPaths(paths);
}

void OpenExperiments::followDisk(const QString &path)
{
    const auto entry = std::find_if(m_entries.begin(), m_entries.end(), [&](const Entry &candidate) {
        return !candidate.experiment.isBare() && candidate.experiment.path == path;
    });
    const Outcome outcome = attempt([&] {
        if (entry == m_entries.end()) {
            if (!QFile::exists(path) || readTextFile(path) != m_workbench.build().sources.value(path))
                m_workbench.scheduleBuild(false);
            return;
        }
        const bool wasGone = std::exchange(entry->isGone, !QFile::exists(path));
        if (entry->isGone && !wasGone)
            throw InputError(tr("%1 was removed. Save to write it again.").arg(path));
        if (entry->isGone)
            return;
        // If it cannot be read, what the other program wrote is still not ours to overwrite.
        const bool wasConflicted = std::exchange(entry->isConflicted, true);
        const Experiment onDisk = Experiment::load(path);
        const Experiment before = std::exchange(entry->stored, onDisk);
        entry->isConflicted =
            entry->experiment != onDisk && (onDisk == before ? wasConflicted : entry->experiment != before);
        if (onDisk == before)
            return;
        if (entry->isConflicted)
            throw InputError(
                tr("%1 has changed on disk. Your own changes are kept; File > Revert Experiment drops them.")
                    .arg(path));
        entry->experiment = onDisk;
        if (m_workbench.experiment().path == path)
            m_workbench.setExperiment(onDisk);
    });
    emit stateChanged();
    if (!outcome.ok())
        emit failed(outcomeText(outcome));
}

void OpenExperiments::save()
{
    const QPlainTextEdit *editor = m_editor.currentEditor();
    const bool textIsSaved = editor && !editor->document()->isModified();
    if (!m_editor.save())
        return;
    if (hasOwnFile(m_workbench.experiment()) && !QFile::exists(m_workbench.experiment().path))
        m_entries[currentSource()].isGone = true;
    if (!isModified())
        return;
    if (hasOwnFile(m_workbench.experiment()))
        store(m_workbench.experiment());
    else if (textIsSaved) // Then only the launch can be meant. Asking at each save of the text would nag.
        saveExperimentAs();
}

bool OpenExperiments::saveExperimentAs()
{
    const QString source = currentSource();
    if (source.isEmpty())
        return false;
    // An experiment refers to its source, which must first be a file of the user's.
    if (isBundled(source) || !QFile::exists(source)) {
        if (m_editor.texts().contains(source))
            m_editor.goTo(source, 0, 0);
        if (!m_editor.saveAs())
            return false;
        if (hasOwnFile(m_workbench.experiment()))
            return true;
    }
    const Experiment &experiment = m_workbench.experiment();
    QFileDialog dialog(&m_editor, tr("Save Experiment"),
                       experiment.isBare() ? experimentBeside(experiment.path) : experiment.path,
                       tr("Experiments (*.clwb)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("clwb");
    return dialog.exec() == QDialog::Accepted && saveExperimentAs(dialog.selectedFiles().value(0));
}

bool OpenExperiments::saveExperimentAs(const QString &path)
{
    // The defaults are written out, so that the file means the same whatever a later release would guess.
    const Experiment moved = withDefaults(m_workbench.experiment(), m_workbench.build()).movedTo(path);
    if (moved.isBare() || isBundled(path)) {
        emit failed(
            tr("An experiment's name ends in .clwb, and it cannot go among the files that come with CL Workbench."));
        return false;
    }
    return store(moved);
}

/// Asks first if another program has changed the file, whether or not the watcher has told of that yet.
bool OpenExperiments::mayOverwrite(const QString &path)
{
    const Entry entry = m_entries.value(currentSource());
    if (path != entry.stored.path || !QFile::exists(path))
        return true;
    Experiment onDisk;
    if (attempt([&] { onDisk = Experiment::load(path); }).ok() && onDisk == entry.stored && !entry.isConflicted)
        return true;
    QMessageBox question(
        QMessageBox::Warning, tr("Save Anyway?"),
        tr("Another program has changed %1. Saving overwrites its changes.").arg(QFileInfo(path).fileName()),
        QMessageBox::Save | QMessageBox::Cancel, &m_editor);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Cancel);
    return question.exec() == QMessageBox::Save;
}

bool OpenExperiments::store(Experiment experiment)
{
    if (!mayOverwrite(experiment.path))
        return false;
    const Experiment &current = m_workbench.experiment();
    const Outcome outcome = attempt([&] {
        copyBundledFiles(experiment);
        saveExperiment(experiment, current.path);
        m_entries[experiment.sourcePath()] = {experiment, Experiment::load(experiment.path)};
    });
    if (!outcome.ok()) {
        emit failed(outcomeText(outcome));
        return false;
    }
    revert();
    watchFiles();
    emit opened(experiment.path);
    emit stateChanged();
    return true;
}

void OpenExperiments::revert()
{
    if (m_entries.contains(currentSource()))
        m_entries[currentSource()].isConflicted = false;
    m_workbench.setExperiment(m_entries.value(currentSource()).stored);
}

bool OpenExperiments::confirmClosing()
{
    for (const QString &source : m_entries.keys()) {
        const Entry entry = m_entries.value(source);
        if (!entry.isModified() || isBundled(entry.experiment.path) || !QFile::exists(source) ||
            course::StudentWork::holds(source))
            continue;
        QMessageBox question(QMessageBox::Question, tr("Unsaved Experiment"),
                             tr("Save the launch settings of %1?").arg(entry.experiment.displayName()),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_editor);
        question.setTextFormat(Qt::PlainText);
        const int answer = question.exec();
        if (answer == QMessageBox::Discard)
            continue;
        activate(source);
        if (answer != QMessageBox::Save || !(entry.experiment.isBare() ? saveExperimentAs() : store(entry.experiment)))
            return false;
    }
    return true;
}

} // namespace clwb
