// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/course/lessoncommands.h"
#include "engine/base/files.h"
#include "engine/base/findingtext.h"
#include "engine/base/tablefile.h"
#include "engine/session/devicechoice.h"
#include "engine/tools/course/authoring.h"
#include "engine/tools/course/grading.h"

#include <QDir>
#include <QThread>

namespace clwb::cli {
namespace {

using namespace course;

struct TeacherOptions {
    QString course;
    QString id;
    QString folder;
    QString out = "grades";
    QStringList lessons;
    QString jobs;
    QString seed;
    bool textsOnly = false;
};

void newLesson(Invocation &invocation, const TeacherOptions &options)
{
    const QString folder = createLesson(options.course, options.id);
    invocation.report.json["folder"] = folder;
    invocation.report.say(Tr::tr("%1 is a small lesson that works. Change it, beginning with text.md.").arg(folder));
}

void validateCourse(Invocation &invocation, const TeacherOptions &options)
{
    const Course course = Course::load(options.course);
    QList<Lesson> chosen = options.lessons.isEmpty() ? course.lessons : QList<Lesson>();
    for (const QString &name : options.lessons)
        chosen.append(course.lesson(name));
    if (invocation.wantedDevice.isEmpty())
        invocation.wantedDevice = course.device;
    const Device device = options.textsOnly ? Device() : invocation.device();
    Report &report = invocation.report;
    QJsonArray lessons;
    for (const Lesson &lesson : std::as_const(chosen)) {
        Invocation::showProgress(course.numbered(lesson));
        const Validation validation = options.textsOnly
                                          ? Validation{flawsOfTexts(lesson)}
                                          : validateLesson(invocation.session, lesson, device, invocation.control);
        const bool valid = std::ranges::count(validation.findings, Severity::Error, &Finding::severity) == 0;
        report.add({valid ? Status::Ok : Status::CheckFailed, validation.findings});
        QString line = lesson.id.leftJustified(19) + u' ' + (valid ? Tr::tr("valid") : Tr::tr("not valid"));
        QJsonObject ratios;
        for (const GoalResult &goal : validation.solution.goals) {
            ratios[goal.measure] = goal.ratio();
            line += "; " + Tr::tr("%1: the solution reaches %L2, the goal is %L3")
                               .arg(goal.measure)
                               .arg(goal.ratio(), 0, 'f', 1)
                               .arg(goal.wanted, 0, 'f', 1);
        }
        report.say(line);
        lessons.append(QJsonObject{{"id", lesson.id}, {"valid", valid}, {"ratios", ratios}});
        report.json["lessons"] = lessons;
    }
}

void copyLessons(Invocation &invocation, const TeacherOptions &options, bool forStudents)
{
    const QStringList leftOut = copyCourse(Course::load(options.course), options.folder, forStudents);
    invocation.report.json["folder"] = options.folder;
    invocation.report.json["left_out"] = QJsonArray::fromStringList(leftOut);
    invocation.report.say(forStudents ? Tr::tr("%1 is the students' copy. Files left out: %2.")
                                            .arg(options.folder, QString::number(leftOut.size()))
                                      : Tr::tr("%1 is your own copy, with the solutions.").arg(options.folder));
}

/// Speed is a ratio on one device, so a course that names it is graded on no other.
Device gradingDevice(Invocation &invocation, const Course &course)
{
    if (invocation.wantedDevice.isEmpty())
        invocation.wantedDevice = course.device;
    Device device = invocation.device();
    if (!course.device.isEmpty() && candidatesFor(course.device, {device}).isEmpty()) {
        throw InputError(
            Tr::tr("The course is graded on “%1”, not on %2. Change its course.toml or use another --device.")
                .arg(course.device, device.name));
    }
    return device;
}

void gradeHandIns(Invocation &invocation, const TeacherOptions &options)
{
    const Course course = Course::load(options.course);
    const GradingOptions how{options.lessons,
                             options.jobs.isEmpty() ? std::min(QThread::idealThreadCount(), 8)
                                                    : static_cast<int>(integerOption("--jobs", options.jobs, 1, 256)),
                             seedOption(options.seed)};
    const Device device = gradingDevice(invocation, course);
    const QDir out(options.out);
    if (!QDir().mkpath(out.path()) || !QFileInfo(out.path()).isWritable())
        throw InputError(Tr::tr("Cannot make the folder %1.").arg(options.out));
    Control control = invocation.control;
    control.onProgress = [](const Progress &progress) {
        Invocation::showProgress(Tr::tr("Answers graded: %1 of %2").arg(progress.done).arg(progress.total));
    };
    const QStringList files = {out.filePath("scores.csv"), out.filePath("answers.csv"), out.filePath("grades.html")};
    invocation.willWrite(files[0], tablesWith(scoreTable(course, {})[0]));
    invocation.willWrite(files[1], tablesWith(answerTable(course, {})[0]));
    invocation.willWrite(files[2], articleFiles(files[2]));
    const Grades grades = gradeFolder(course, options.folder, device, how, control);
    saveTable(files[0], scoreTable(course, grades));
    saveTable(files[1], answerTable(course, grades));
    saveArticle(files[2], gradeArticle(course, grades));

    Report &report = invocation.report;
    QJsonArray students;
    for (const Graded &entry : grades.entries) {
        QJsonObject lessons;
        for (auto result = entry.results.begin(); result != entry.results.end(); ++result)
            lessons[result.key()] =
                QJsonObject{{"passed", result->passed()}, {"status", statusName(result->outcome.status)}};
        students.append(QJsonObject{{"student", entry.handIn.student},
                                    {"file", entry.file},
                                    {"score", entry.score},
                                    {"problem", entry.problem},
                                    {"lessons", lessons}});
        // A hand-in's text must not steer the teacher's terminal.
        static const QRegularExpression controls(R"(\p{Cc})");
        report.say(QString(entry.handIn.student.leftJustified(24) + u' ' +
                           Tr::tr("%L1 of %L2").arg(entry.score).arg(grades.fullScore) + "  " + entry.problem)
                       .remove(controls)
                       .trimmed());
    }
    report.say(Tr::tr("Written: %1").arg(files.join(", ")));
    report.add({grades.isComplete ? Status::Ok : Status::CheckIncomplete, QList{grades.sandbox} + grades.gaps});
    report.json["students"] = students;
    report.json["out_of"] = grades.fullScore;
    report.json["sandboxed"] = grades.isolated;
    report.json["seed"] = qint64{grades.seed};
    report.json["files"] = QJsonArray::fromStringList(files);
}

} // namespace

QList<Command> teacherCommands()
{
    auto options = std::make_shared<TeacherOptions>();
    const Command::Option folder = courseOption(&options->course);
    const Command::Option target = {"FOLDER", {}, Tr::tr("A new or empty folder"), &options->folder, true};
    const Command::Option only = {"--lesson", "ID", Tr::tr("Only this lesson; may be repeated"), &options->lessons};
    const QJsonValue null;
    const QJsonObject copyKeys = {{"folder", null}, {"left_out", QJsonArray()}};
    return {
        {"lesson new",
         Tr::tr("Make a lesson"),
         {{"ID", {}, Tr::tr("The name of its folder"), &options->id, true},
          {"--course", "FOLDER", Tr::tr("The course's folder, which is created if needed"), &options->course, true}},
         {{"folder", null}},
         [options](Invocation &invocation) { newLesson(invocation, *options); }},
        {"lesson validate",
         Tr::tr("Test that a course's solutions pass, and its starters and wrong answers fail"),
         {folder,
          only,
          {"--texts", {}, Tr::tr("Only the texts, pictures and translations; nothing is run"), &options->textsOnly}},
         {{"lessons", QJsonArray()}},
         [options](Invocation &invocation) { validateCourse(invocation, *options); }},
        {"lesson copy",
         Tr::tr("Copy a whole course, to change it"),
         {target, folder},
         copyKeys,
         [options](Invocation &invocation) { copyLessons(invocation, *options, false); }},
        {"lesson student-copy",
         Tr::tr("Copy it without solutions and hidden cases"),
         {target, folder},
         copyKeys,
         [options](Invocation &invocation) { copyLessons(invocation, *options, true); }},
        {"lesson grade",
         Tr::tr("Grade a folder of hand-ins by running them again"),
         {{"HANDINS", {}, Tr::tr("The folder; its subfolders are searched too"), &options->folder, true},
          folder,
          only,
          {"--out", "FOLDER", Tr::tr("The folder for the CSV and HTML files; by default grades"), &options->out},
          {"--jobs", "N", Tr::tr("Answers to check at once; by default one for each core, up to 8"), &options->jobs},
          {"--seed", "N", Tr::tr("Repeat the inputs of an earlier check"), &options->seed}},
         {{"students", QJsonArray()}, {"out_of", null}, {"sandboxed", false}, {"seed", null}, {"files", QJsonArray()}},
         [options](Invocation &invocation) { gradeHandIns(invocation, *options); }},
    };
}

} // namespace clwb::cli
