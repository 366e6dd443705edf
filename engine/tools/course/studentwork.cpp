// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/studentwork.h"

#include "engine/base/files.h"
#include "engine/base/outputfolder.h"
#include "engine/base/paths.h"
#include "engine/base/storedfile.h"
#include "engine/tools/course/hostcheck.h"

#include <QCryptographicHash>
#include <QDir>

namespace clwb::course {

namespace {

QString digestOf(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex());
}

} // namespace

QString keyOf(Tick tick)
{
    return QStringList{"none", "passed", "edited-since", "lesson-changed"}[static_cast<int>(tick)];
}

QString textOf(Tick tick)
{
    return QStringList{{},
                       Tr::tr("passed"),
                       Tr::tr("passed, but edited since"),
                       Tr::tr("passed, but the lesson has changed since")}[static_cast<int>(tick)];
}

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

Experiment StudentWork::experimentOf(const Lesson &lesson, const std::optional<FailingCase> &failure) const
{
    Experiment experiment = failure ? lesson.experiment : lesson.example;
    experiment.changeFiles([&](QString &file) {
        const bool isStarter = lesson.experiment.absolute(file) == lesson.experiment.sourcePath();
        file = isStarter ? QFileInfo(experimentPath(lesson)).completeBaseName() + ".cl" : QFileInfo(file).fileName();
    });
    experiment.path = experimentPath(lesson);
    experiment.title = lesson.prose.title;
    if (failure) {
        experiment.parameters.insert(failure->at);
        experiment.seed = failure->seed;
    }
    return experiment;
}

void StudentWork::start(const Lesson &lesson) const
{
    const Experiment experiment = experimentOf(lesson);
    const QString answer = QFileInfo(answerPath(lesson)).fileName();
    OutputFiles files;
    for (const QString &from : lesson.experiment.files() + lesson.example.files()) {
        if (from != lesson.experiment.path)
            files[from == lesson.experiment.sourcePath() ? experiment.source : QFileInfo(from).fileName()] =
                readFile(from);
    }
    if (lesson.isHostCode)
        files["lab.h"] = readFile(labHeaderPath(lesson));
    files[QFileInfo(experiment.path).fileName()] =
        formatExperiment(experiment, readTextFile(lesson.experiment.path)).toUtf8();
    files[answer] = readStarter(lesson.starterPath()).toUtf8();

    // A record of progress that cannot be used must not keep anyone from learning.
    Entries before;
    attempt([&] { before = progress().value(lesson.id).issued; });
    Entries issued;
    const QDir folder = QFileInfo(experiment.path).dir();
    for (const QString &name : files.keys()) {
        issued[name] = digestOf(files[name]);
        const QString path = folder.filePath(name);
        const QString now = QFileInfo::exists(path) ? digestOf(readFile(path)) : QString();
        const bool isOwn = !now.isEmpty() && now != before.value(name);
        if (now == issued[name] || (isOwn && (name == answer || issued[name] == before.value(name))))
            files.remove(name);
        else if (isOwn)
            writeFile(unusedFolder(folder.path(), name + ".old"), readFile(path));
    }
    writeFolder(folder.path(), files, true);
    if (issued != before)
        attempt([&] { change(lesson, [&](LessonProgress &own) { own.issued = issued; }); });
}

Tick StudentWork::tickOf(const Lesson &lesson, const LessonProgress &progress, const std::optional<QString> &text) const
{
    Tick tick = progress.passed ? Tick::Passed : Tick::None;
    attempt([&] {
        if (progress.passedText.isEmpty())
            return;
        if (progress.passedLesson != lesson.fingerprint())
            tick = Tick::LessonChanged;
        else if (!(text ? Answer{{}, *text} : Answer::read(answerPath(lesson))).isSameAs({{}, progress.passedText}))
            tick = Tick::EditedSince;
    });
    return tick;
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

void StudentWork::noteCheck(const Lesson &lesson, const Answer &answer, const LessonResult &result,
                            const Device &device) const
{
    if (result.outcome.status == Status::Cancelled)
        return;
    change(lesson, [&](LessonProgress &progress) {
        progress.passed = progress.passed || result.passed();
        if (result.passed())
            std::tie(progress.passedText, progress.passedLesson) = std::pair(answer.text, lesson.fingerprint());
        ++progress.checks;
        progress.status = statusName(result.outcome.status);
        progress.device = device.name;
        progress.ratios.clear();
        for (const GoalResult &goal : result.goals)
            progress.ratios[goal.measure] = goal.ratio();
    });
}

} // namespace clwb::course
