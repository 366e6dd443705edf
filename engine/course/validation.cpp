// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/course/authoring.h"
#include "engine/data/files.h"
#include "engine/diagnosis/findingtext.h"

#include <QDir>
#include <QXmlStreamReader>

namespace clwb::course {
namespace {

Finding flaw(const Lesson &lesson, const QString &kind, const QString &text = {}, Severity severity = Severity::Error)
{
    return {"lesson-invalid", {{"case", kind}, {"lesson", lesson.id}, {"text", text}}, severity};
}

QList<Finding> flawsOfPicture(const Lesson &lesson, const Prose &english)
{
    const QString path = lesson.file("picture.svg");
    if (!QFileInfo::exists(path))
        return {flaw(lesson, "lacks", "picture.svg", Severity::Warning)};
    const QString svg = english.labelled(readTextFile(path));
    QXmlStreamReader reader(svg);
    while (!reader.atEnd())
        reader.readNext();
    if (reader.hasError())
        return {flaw(lesson, "picture", reader.errorString())};
    const QRegularExpressionMatch unnamed = QRegularExpression(R"(\{[\w-]+\})").match(svg);
    return unnamed.hasMatch() ? QList{flaw(lesson, "words", unnamed.captured())} : QList<Finding>();
}

} // namespace

QList<Finding> flawsOfTexts(const Lesson &lesson)
{
    const Prose english = Prose::read(lesson.file("text.md"));
    QList<Finding> flaws = flawsOfPicture(lesson, english);
    if (english.parts.value("task").isEmpty())
        flaws.append(flaw(lesson, "lacks", "<!-- task -->"));
    if (english.hints().isEmpty())
        flaws.append(flaw(lesson, "lacks", "<!-- hint 1 -->", Severity::Warning));
    else if (english.hints().size() < english.parts.keys().filter(QRegularExpression("^hint ")).size())
        flaws.append(flaw(lesson, "lacks", QString("<!-- hint %1 -->").arg(english.hints().size() + 1)));
    for (const QFileInfo &file : QDir(lesson.folder).entryInfoList({"text.*.md"}, QDir::Files)) {
        const Prose translated = Prose::read(file.filePath());
        if (translated.parts.keys() != english.parts.keys() || translated.labels().keys() != english.labels().keys())
            flaws.append(flaw(lesson, "parts", file.fileName(), Severity::Warning));
    }
    const Answer starter = Answer::read(lesson.file("starter" + lesson.suffix()));
    for (const QFileInfo &file : QDir(lesson.folder).entryInfoList({"starter.*" + lesson.suffix()}, QDir::Files)) {
        if (!Answer::read(file.filePath()).isSameAs(starter))
            flaws.append(flaw(lesson, "starter-differs", file.fileName()));
    }
    return flaws;
}

Validation validateLesson(Session &session, const Lesson &lesson, const Device &device, const Control &control)
{
    Validation validation{flawsOfTexts(lesson)};
    QList<Finding> &flaws = validation.findings;
    if (!QFileInfo::exists(lesson.solutionPath())) {
        flaws.append(flaw(lesson, "lacks", QFileInfo(lesson.solutionPath()).fileName()));
        return validation;
    }
    Checker checker(session, lesson, device, {.hidden = true});
    const auto check = [&](const QString &path) {
        LessonResult result = checker.check(Answer::read(path), {control.stop});
        if (result.outcome.status == Status::Cancelled)
            throw Failure(result.outcome);
        return result;
    };
    validation.solution = check(lesson.solutionPath());
    bool partial = false;
    for (const Finding &finding : std::as_const(validation.solution.outcome.findings)) {
        partial = partial || finding.id == "lesson-results-only";
        if (finding.id == "lesson-goal-lowered" || finding.id == "lesson-results-only")
            flaws.append(flaw(lesson, "note", describe(finding).message, Severity::Warning));
        else if (finding.severity == Severity::Error)
            flaws.append(flaw(lesson, "solution", describe(finding).message));
    }
    if (!validation.solution.hasNoFault()) {
        if (flaws.isEmpty() || flaws.last().severity != Severity::Error)
            flaws.append(flaw(lesson, "solution", describe(validation.solution.outcome.status)));
        return validation;
    }

    // The starter never passes as it is. Without a goal or a rule against it, it would after any idle change.
    const LessonResult starter = check(lesson.starterPath());
    if (starter.outcome.findings.value(0).id == "lesson-unchanged" && !checker.isTimed() && !partial)
        flaws.append(flaw(lesson, "passes", QFileInfo(lesson.starterPath()).fileName()));
    const QMap<QString, QString> wrong = lesson.wrongAnswers();
    if (wrong.isEmpty())
        flaws.append(flaw(lesson, "lacks", "wrong-ID" + lesson.suffix(), Severity::Warning));
    for (auto answer = wrong.begin(); answer != wrong.end(); ++answer) {
        const LessonResult result = check(*answer);
        const Severity severity = partial ? Severity::Warning : Severity::Error;
        if (result.hasNoFault())
            flaws.append(flaw(lesson, "passes", QFileInfo(*answer).fileName(), severity));
        else if (result.mistake != answer.key())
            flaws.append(flaw(lesson, "unnamed", QFileInfo(*answer).fileName(), severity));
    }
    return validation;
}

} // namespace clwb::course
