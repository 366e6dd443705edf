// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/studentwork.h"

#include "engine/base/files.h"
#include "engine/base/outputfolder.h"
#include "engine/base/paths.h"
#include "engine/base/storedfile.h"
#include "engine/tools/course/hostcheck.h"

#include <QDir>

namespace clwb::course {

StudentWork::StudentWork(const Course &course) : m_folder(userDataFolder() + "/courses/" + course.id) {}

bool StudentWork::holds(const QString &path)
{
    return path.startsWith(userDataFolder() + "/courses/");
}

QString StudentWork::answerPath(const Lesson &lesson) const
{
    return m_folder + u'/' + lesson.id + u'/' + (lesson.isHostCode ? QString("host.c") : lesson.id + ".cl");
}

QString StudentWork::experimentPath(const Lesson &lesson) const
{
    return m_folder + u'/' + lesson.id + u'/' + (lesson.isHostCode ? QString("kernel") : lesson.id) + ".clwb";
}

bool StudentWork::hasStarted(const Lesson &lesson) const
{
    return QFileInfo::exists(answerPath(lesson));
}

void StudentWork::start(const Lesson &lesson) const
{
    OutputFiles files;
    Experiment experiment = lesson.experiment;
    experiment.changeFiles([&](QString &file) {
        const QString from = lesson.experiment.absolute(file);
        const bool isStarter = from == lesson.experiment.sourcePath();
        file = isStarter ? QFileInfo(experimentPath(lesson)).completeBaseName() + ".cl" : QFileInfo(from).fileName();
        if (!isStarter || lesson.isHostCode)
            files[file] = readFile(from);
    });
    experiment.path = experimentPath(lesson);
    experiment.title = lesson.prose.title;
    if (lesson.isHostCode)
        files["lab.h"] = readFile(labHeaderPath(lesson));
    if (!QFileInfo::exists(experiment.path)) {
        files[QFileInfo(experiment.path).fileName()] =
            formatExperiment(experiment, readTextFile(lesson.experiment.path)).toUtf8();
    }
    if (!hasStarted(lesson))
        files[QFileInfo(answerPath(lesson)).fileName()] = readStarter(lesson.starterPath()).toUtf8();
    // The student may have changed any of them.
    const QDir folder = QFileInfo(experiment.path).dir();
    files.removeIf([&](OutputFiles::iterator file) { return folder.exists(file.key()); });
    writeFolder(folder.path(), files, false);
}

QMap<QString, LessonProgress> StudentWork::progress() const
{
    return fromCbor<QMap<QString, LessonProgress>>(
        readStoredFile(progressPath(), formatVersion).value(QString("lessons")));
}

void StudentWork::change(const Lesson &lesson, const std::function<void(LessonProgress &)> &change) const
{
    QDir().mkpath(m_folder);
    const StoredFileLock lock(progressPath());
    QMap<QString, LessonProgress> all = progress();
    change(all[lesson.id]);
    writeStoredFile(progressPath(), formatVersion, {{"lessons", toCbor(all)}});
}

void StudentWork::noteCheck(const Lesson &lesson, const LessonResult &result, const Device &device) const
{
    if (result.outcome.status == Status::Cancelled)
        return;
    change(lesson, [&](LessonProgress &progress) {
        progress.passed = progress.passed || result.passed();
        ++progress.checks;
        progress.status = statusName(result.outcome.status);
        progress.device = device.name;
        progress.ratios.clear();
        for (const GoalResult &goal : result.goals)
            progress.ratios[goal.measure] = goal.ratio();
    });
}

} // namespace clwb::course
