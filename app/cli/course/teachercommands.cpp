// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/course/lessoncommands.h"
#include "engine/base/files.h"
#include "engine/base/findingtext.h"
#include "engine/tools/course/authoring.h"
#include "engine/tools/course/gradefiles.h"
#include "engine/workloads/probes/client.h"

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
    QString roster;
    QString gradescope;
    QString package;
    bool textsOnly = false;
    bool partial = false;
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
        const Validation validation = options.textsOnly ? Validation{flawsOfTexts(lesson)}
                                                        : validateLesson(invocation.session, lesson, device,
                                                                         invocation.control, probes::requirePeaks);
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
        if (const std::optional<double> share = validation.solution.share) {
            ratios["roof-share"] = *share;
            line += "; " + Tr::tr("the solution reaches %L1 % of the roof").arg(100 * *share, 0, 'f', 1);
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

void gradeHandIns(Invocation &invocation, const TeacherOptions &options)
{
    const Course course = Course::load(options.course);
    const GradingOptions how{options.lessons,
                             options.jobs.isEmpty() ? std::min(QThread::idealThreadCount(), 8)
                                                    : static_cast<int>(integerOption("--jobs", options.jobs, 1, 256)),
                             seedOption(options.seed),
                             options.roster,
                             options.partial,
                             probes::measurePeaks};
    if (invocation.wantedDevice.isEmpty())
        invocation.wantedDevice = course.device;
    const Device device = invocation.device();
    invocation.willRead({options.folder, options.roster});
    requireRoomForGrades(options.out);
    Control control = invocation.control;
    control.onProgress = [](const Progress &progress) {
        Invocation::showProgress(Tr::tr("Answers graded: %1 of %2").arg(progress.done).arg(progress.total));
    };
    const Grades grades = gradeFolder(course, options.folder, device, how, control);
    QStringList files = saveGrades(course, grades, options.out);
    if (!options.gradescope.isEmpty())
        saveGradescopeResults(course, grades, files.emplace_back(options.gradescope));

    Report &report = invocation.report;
    // A hand-in's text must not steer the teacher's terminal.
    static const QRegularExpression controls(R"(\p{Cc})");
    QJsonArray students;
    for (const Graded &entry : grades.entries) {
        QJsonObject lessons;
        for (auto result = entry.results.begin(); result != entry.results.end(); ++result)
            lessons[result.key()] = QJsonObject{{"passed", result->passed()},
                                                {"status", statusName(result->outcome.status)},
                                                {"points", entry.points[result.key()]}};
        students.append(QJsonObject{{"student", entry.handIn.student},
                                    {"file", entry.file},
                                    {"score", entry.score},
                                    {"problem", entry.problem},
                                    {"lessons", lessons}});
        report.say(QString((entry.handIn.student.isEmpty() ? entry.file : entry.handIn.student).leftJustified(24) +
                           u' ' + Tr::tr("%L1 of %L2").arg(entry.score).arg(grades.fullScore) + "  " + entry.problem)
                       .remove(controls)
                       .trimmed());
    }
    QJsonArray similar;
    for (const SimilarAnswers &set : grades.similar) {
        similar.append(
            QJsonObject{{"lesson", set.lesson}, {"students", QJsonArray::fromStringList(grades.studentsOf(set))}});
        report.say(
            Tr::tr("Similar answers to %1: %2").arg(set.lesson, grades.studentsOf(set).join("; ").remove(controls)));
    }
    report.json["similar"] = similar;
    report.say(Tr::tr("Written: %1").arg(files.join(", ")));
    report.add({grades.isComplete ? Status::Ok : Status::CheckIncomplete, QList{grades.sandbox} + grades.gaps});
    report.json["students"] = students;
    report.json["out_of"] = grades.fullScore;
    report.json["sandboxed"] = grades.isolated;
    report.json["seed"] = qint64{grades.seed};
    report.json["files"] = QJsonArray::fromStringList(files);
}

void exportAutograder(Invocation &invocation, const TeacherOptions &options)
{
    invocation.willRead({options.package});
    saveAutograder(Course::load(options.course), options.lessons, options.package, options.folder);
    invocation.report.json["file"] = options.folder;
    invocation.report.say(Tr::tr("Written: %1").arg(options.folder));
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
         Tr::tr("Grade hand-ins by running them again"),
         {{"HANDINS",
           {},
           Tr::tr("A folder, with its subfolders, or a zip from Moodle or Canvas"),
           &options->folder,
           true},
          folder,
          only,
          {"--out", "FOLDER", Tr::tr("The folder for the CSV and HTML files; by default grades"), &options->out},
          {"--roster", "FILE", Tr::tr("A CSV file with the students' names and ids"), &options->roster},
          {"--partial", {}, Tr::tr("Give partial credit for cases, goals and rules"), &options->partial},
          {"--gradescope", "FILE", Tr::tr("Also write Gradescope's results.json"), &options->gradescope},
          {"--jobs", "N", Tr::tr("Answers to check at once; by default one for each core, up to 8"), &options->jobs},
          {"--seed", "N", Tr::tr("Repeat the inputs of an earlier check"), &options->seed}},
         {{"students", QJsonArray()},
          {"similar", QJsonArray()},
          {"out_of", null},
          {"sandboxed", false},
          {"seed", null},
          {"files", QJsonArray()}},
         [options](Invocation &invocation) { gradeHandIns(invocation, *options); }},
        {"lesson autograder",
         Tr::tr("Export a course as an autograder for Gradescope"),
         {{"ZIP", {}, Tr::tr("The file to write"), &options->folder, true},
          {"--package", "FILE", Tr::tr("This program's .deb or self-contained archive, which the autograder installs"),
           &options->package, true},
          folder,
          only},
         {{"file", null}},
         [options](Invocation &invocation) { exportAutograder(invocation, *options); }},
    };
}

} // namespace clwb::cli
