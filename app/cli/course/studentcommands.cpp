// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/course/lessoncommands.h"
#include "engine/base/article.h"
#include "engine/base/files.h"
#include "engine/model/comparison.h"
#include "engine/tools/course/formulas.h"
#include "engine/tools/course/handin.h"
#include "engine/workloads/probes/client.h"

#include <QFileInfo>

namespace clwb::cli {
namespace {

using namespace course;

struct StudentOptions {
    QString course;
    QString lesson;
    QString file;
    QString seed;
    QString hints = "0";
    QString student;
    QStringList answers;
    bool hidden = false;
    bool skipsCheck = false;
};

/// A record of progress that cannot be read or written must not keep anyone from learning.
void withProgress(Report &report, const std::function<void()> &action)
{
    for (Finding finding : attempt(action).findings) {
        finding.severity = Severity::Warning;
        report.outcome.findings.append(finding);
    }
}

Control checkingProgress(const Invocation &invocation)
{
    return {invocation.control.stop, [](const Progress &progress) {
                Invocation::showProgress(Tr::tr("Checking: %1 of %2").arg(progress.done + 1).arg(progress.total));
            }};
}

void listLessons(Invocation &invocation, const StudentOptions &options)
{
    const Course course = Course::load(options.course);
    Report &report = invocation.report;
    QMap<QString, LessonProgress> progress;
    withProgress(report, [&] { progress = StudentWork(course).progress(); });
    QJsonArray lessons;
    report.say(course.prose.title);
    for (const Course::Part &part : course.parts) {
        report.lines << QString() << part.title;
        for (const QString &id : part.lessons) {
            const Lesson &lesson = course.lesson(id);
            const Tick tick = StudentWork(course).tickOf(lesson, progress.value(id));
            const bool solved = QFileInfo::exists(lesson.solutionPath());
            lessons.append(QJsonObject{{"id", id},
                                       {"title", lesson.prose.title},
                                       {"part", part.title},
                                       {"passed", tick != Tick::None},
                                       {"tick", keyOf(tick)},
                                       {"host_code", lesson.isHostCode},
                                       {"starter", lesson.starterPath()},
                                       {"solution", solved ? lesson.solutionPath() : QJsonValue()}});
            report.say((tick == Tick::Passed ? QString("  ✓ ") : QString("    ")) + id.leftJustified(19) + u' ' +
                       course.numbered(lesson) + (tick > Tick::Passed ? " (" + textOf(tick) + u')' : QString()));
        }
    }
    report.json["lessons"] = lessons;
}

void showLesson(Invocation &invocation, const StudentOptions &options)
{
    const Course course = Course::load(options.course);
    const Lesson &lesson = course.lesson(options.lesson);
    const QStringList all = lesson.prose.hints();
    const QStringList hints = all.mid(0, integerOption("--hints", options.hints, 0, 100));
    QString text = lesson.prose.parts.value({});
    text.replace("](picture.svg)", "](" + lesson.file("picture.svg") + u')');
    Report &report = invocation.report;
    report.lines << "# " + course.numbered(lesson) << QString() << text << QString();
    if (lesson.prose.parts.contains("cpu"))
        report.lines << "## " + Tr::tr("On a CPU") << QString() << lesson.prose.parts["cpu"] << QString();
    report.lines << "## " + Tr::tr("Task") << QString() << lesson.prose.parts.value("task");
    for (qsizetype index = 0; index < hints.size(); ++index)
        report.lines << QString() << "## " + Tr::tr("Hint %1 of %2").arg(index + 1).arg(all.size()) << QString()
                     << hints[index];
    for (QString &line : report.lines)
        line = withFormulas(line, false);
    report.json = {{"id", lesson.id},
                   {"title", lesson.prose.title},
                   {"text", text},
                   {"task", lesson.prose.parts.value("task")},
                   {"hints", QJsonArray::fromStringList(hints)}};
}

void startLesson(Invocation &invocation, const StudentOptions &options)
{
    const Course course = Course::load(options.course);
    const Lesson &lesson = course.lesson(options.lesson);
    const StudentWork work(course);
    work.start(lesson);
    invocation.report.json["answer"] = work.answerPath(lesson);
    invocation.report.json["experiment"] = work.experimentPath(lesson);
    invocation.report.say(work.answerPath(lesson));
}

void reportResult(Report &report, const Lesson &lesson, const LessonResult &result)
{
    report.add(result.outcome);
    report.json["passed"] = result.passed();
    report.json["cases"] = result.cases;
    report.json["cases_passed"] = result.casesPassed;
    report.json["mistake"] = result.mistake.isEmpty() ? QJsonValue() : result.mistake;
    report.json["output"] = result.output;
    report.json["share"] = result.share ? QJsonValue(*result.share) : QJsonValue();
    if (const std::optional<FailingCase> &failure = result.smallestFailure)
        report.json["smallest_failure"] =
            QJsonObject{{"parameters", toCbor(failure->at).toJsonValue()}, {"seed", failure->seed}};
    QJsonArray goals;
    for (const GoalResult &goal : result.goals) {
        goals.append(QJsonObject{{"measure", goal.measure},
                                 {"ratio", goal.ratio()},
                                 {"wanted", goal.wanted},
                                 {"starter", goal.starter},
                                 {"answer", goal.answer},
                                 {"met", goal.isMet()}});
    }
    report.json["goals"] = goals;
    report.say(Tr::tr("%1: %2").arg(lesson.prose.title, result.passed() ? Tr::tr("passed") : Tr::tr("not passed")));
    report.say(Tr::tr("Cases passed: %1 of %2").arg(result.casesPassed).arg(result.cases));
    if (lesson.isHostCode && !result.output.trimmed().isEmpty())
        report.say(result.output.trimmed());
    if (!result.mismatch)
        return;
    const auto first = result.mismatch->finding.as<Mismatched>();
    report.json["mismatch"] = QJsonObject{{"pattern", result.mismatch->pattern()},
                                          {"buffer", first.buffer},
                                          {"index", first.index},
                                          {"actual", first.actual},
                                          {"expected", first.expected}};
    QList<QStringList> rows = {{Tr::tr("Element"), Tr::tr("Yours"), Tr::tr("Expected"), {}}};
    for (const Mismatch::Row &row : result.mismatch->rows)
        rows.append({row.element, row.actual, row.expected, row.wrong ? QString("✗") : QString()});
    report.say(Article().table(rows).toText().trimmed());
}

void checkLesson(Invocation &invocation, const StudentOptions &options)
{
    const Course course = Course::load(options.course);
    const Lesson &lesson = course.lesson(options.lesson);
    const StudentWork work(course);
    if (options.file.isEmpty() && !work.hasStarted(lesson))
        throw InputError(Tr::tr("Name the file to check, or begin with: clwb lesson start %1").arg(lesson.id));
    const Answer answer = Answer::read(options.file.isEmpty() ? work.answerPath(lesson) : options.file);
    const quint32 seed = seedOption(options.seed);
    const Device device = invocation.device();
    const LessonResult result =
        Checker(invocation.session, lesson, device, {seed, options.hidden, {}, probes::requirePeaks})
            .check(answer, checkingProgress(invocation));
    invocation.report.json["id"] = lesson.id;
    invocation.report.json["seed"] = qint64{seed};
    reportResult(invocation.report, lesson, result);
    withProgress(invocation.report, [&] { work.noteCheck(lesson, answer, result, device); });
}

void handInLessons(Invocation &invocation, const StudentOptions &options)
{
    const Course course = Course::load(options.course);
    Entries given;
    QStringList inputs;
    for (const QString &answer : options.answers) {
        const auto [lesson, path] = assignmentOption("--answer", answer);
        given[course.lesson(lesson).id] = Answer::read(path).text;
        inputs.append(path);
    }
    HandIn handIn = HandIn::collect(course, options.student, given);
    const QLatin1StringView suffix(HandIn::suffix);
    const QString path = options.file.isEmpty() ? handIn.fileName() : options.file;
    invocation.willRead(inputs);
    if (!path.endsWith(suffix, Qt::CaseInsensitive))
        throw InputError(Tr::tr("The name of a hand-in must end in %1, so that grading can find it.").arg(suffix));
    // It is saved first, so that it exists even if there is no device.
    handIn.save(path);
    invocation.report.json["file"] = path;
    invocation.report.json["lessons"] = QJsonArray::fromStringList(handIn.lessons.keys());
    invocation.report.say(Tr::tr("%1 holds your answers to: %2").arg(path, handIn.lessons.keys().join(", ")));
    if (options.skipsCheck)
        return;
    withProgress(invocation.report, [&] {
        const Forecast forecast = checkHandIn(invocation.session, course, handIn, invocation.device(),
                                              probes::requirePeaks, given.keys(), checkingProgress(invocation));
        handIn.save(path);
        invocation.report.json["points"] = toCbor(forecast.points).toJsonValue();
        invocation.report.say(Article().table(forecast.rows).text(forecast.summary()).toText().trimmed());
    });
}

} // namespace

QList<Command> studentCommands()
{
    auto options = std::make_shared<StudentOptions>();
    const auto with = [options](void (*run)(Invocation &, const StudentOptions &)) {
        return [options, run](Invocation &invocation) { run(invocation, *options); };
    };
    const Command::Option folder = courseOption(&options->course);
    const Command::Option lesson = {"ID", {}, Tr::tr("The lesson's id or number"), &options->lesson, true};
    const QJsonValue null;
    return {
        {"lesson list", Tr::tr("List a course's lessons"), {folder}, {{"lessons", QJsonArray()}}, with(listLessons)},
        {"lesson show",
         Tr::tr("Print a lesson"),
         {lesson, folder, {"--hints", "N", Tr::tr("Also print its first N hints"), &options->hints}},
         {{"id", null}, {"title", null}, {"text", null}, {"task", null}, {"hints", QJsonArray()}},
         with(showLesson)},
        {"lesson start",
         Tr::tr("Copy the starter code into your work folder, and print the path"),
         {lesson, folder},
         {{"answer", null}, {"experiment", null}},
         with(startLesson)},
        {"lesson check",
         Tr::tr("Check an answer"),
         {lesson,
          {"FILE", {}, Tr::tr("The answer file; by default the one in your work folder"), &options->file},
          folder,
          {"--seed", "N", Tr::tr("Repeat the inputs of an earlier check"), &options->seed},
          {"--hidden", {}, Tr::tr("With the hidden cases too, if the course has them"), &options->hidden}},
         {{"passed", false},
          {"id", null},
          {"seed", null},
          {"cases", 0},
          {"cases_passed", 0},
          {"mismatch", null},
          {"mistake", null},
          {"share", null},
          {"smallest_failure", null},
          {"goals", QJsonArray()},
          {"output", ""}},
         with(checkLesson)},
        {"lesson hand-in",
         Tr::tr("Put your answers into one file for the teacher"),
         {{"--student", "ID", Tr::tr("Your name or number"), &options->student, true},
          {"--out", "FILE", Tr::tr("The file to write; by default your id plus .handin"), &options->file},
          {"--answer", "LESSON=FILE", Tr::tr("An answer file from outside your work folder"), &options->answers},
          {"--no-check", {}, Tr::tr("Do not check the answers again"), &options->skipsCheck},
          folder},
         {{"file", null}, {"lessons", QJsonArray()}, {"points", null}},
         with(handInLessons)},
    };
}

} // namespace clwb::cli
