// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/files.h"
#include "engine/base/findingtext.h"
#include "engine/tools/course/authoring.h"

#include <QDir>
#include <QXmlStreamReader>

namespace clwb::course {
namespace {

struct LessonInvalid {
    QString lesson, text;
    CLWB_FINDING("lesson-invalid", Error, lesson, text)
    CLWB_CASE(asLacks, "lacks", Findings::tr("{lesson} has no {text}."))
    CLWB_CASE(asPicture, "picture", Findings::tr("{lesson}: picture.svg cannot be read: {text}"))
    CLWB_CASE(asWords, "words", Findings::tr("{lesson}: the part “picture” of text.md has no text for {text}."))
    CLWB_CASE(
        asParts, "parts",
        Findings::tr("{lesson}: {text} does not have the same parts, or the same names under “picture”, as text.md."))
    CLWB_CASE(asStarterDiffers, "starter-differs",
              Findings::tr("{lesson}: {text} differs from the starter in more than comments."))
    CLWB_CASE(asComments, "comments",
              Findings::tr("{lesson}: {text} needs one paragraph for each comment of the starter."))
    CLWB_CASE(asSolution, "solution", Findings::tr("{lesson}: the solution fails. {text}"))
    CLWB_CASE(asPasses, "passes", Findings::tr("{lesson}: nothing is found wrong with {text}."),
              Findings::tr("Add a case, a goal or a rule that it fails."))
    CLWB_CASE(asUnnamed, "unnamed",
              Findings::tr("{lesson}: {text} fails, but is not recognised as the mistake that it is named after."),
              Findings::tr("Check it with clwb lesson check, and compare the findings with that mistake's signs."))
    CLWB_CASE(asReadsText, "reads-text",
              Findings::tr("{lesson}: “{text}” is judged by the answer's text, which is easily fooled."),
              Findings::tr("Restate it with “when” or “like”, and set format = 2. The teacher's guide says how."))
    CLWB_CASE(
        asReference, "reference",
        Findings::tr("{lesson}: the reference, which students can read, passes as an answer."),
        Findings::tr("Give the reference another launch or other arguments, or add a goal or a rule that it fails."))
    CLWB_CASE(asNote, "note", "{lesson}: {text}")
};

Finding flaw(const Lesson &lesson, Finding (LessonInvalid::*kind)() const, const QString &text = {},
             Severity severity = Severity::Error)
{
    return withSeverity(severity, (LessonInvalid{lesson.id, text}.*kind)());
}

QList<Finding> flawsOfPicture(const Lesson &lesson, const Prose &english)
{
    const QString path = lesson.file("picture.svg");
    if (!QFileInfo::exists(path))
        return {flaw(lesson, &LessonInvalid::asLacks, "picture.svg", Severity::Warning)};
    const QString svg = english.labelled(readTextFile(path));
    QXmlStreamReader reader(svg);
    while (!reader.atEnd())
        reader.readNext();
    if (reader.hasError())
        return {flaw(lesson, &LessonInvalid::asPicture, reader.errorString())};
    const QRegularExpressionMatch unnamed = QRegularExpression(R"(\{[\w-]+\})").match(svg);
    return unnamed.hasMatch() ? QList{flaw(lesson, &LessonInvalid::asWords, unnamed.captured())} : QList<Finding>();
}

/// The reference's source, with its kernels named as the answer's. Nothing if the two have other numbers of steps.
std::optional<Answer> referenceAsAnswer(const Lesson &lesson)
{
    const Experiment &experiment = lesson.experiment;
    const Reference &reference = experiment.reference;
    if (lesson.isHostCode || (!reference.steps.isEmpty() && reference.steps.size() != experiment.steps.size()))
        return std::nullopt;
    Answer answer = Answer::read(experiment.absolute(reference.source));
    for (qsizetype index = 0; index < experiment.steps.size(); ++index) {
        const QString own = reference.steps.isEmpty() ? reference.kernel : reference.steps[index].kernel;
        answer.text.prepend(QString("#undef %1\n#define %1 %2\n").arg(own, experiment.steps[index].kernel));
    }
    return answer;
}

} // namespace

QList<Finding> flawsOfTexts(const Lesson &lesson)
{
    const Prose english = Prose::read(lesson.file("text.md"));
    QList<Finding> flaws = flawsOfPicture(lesson, english);
    for (const Mistake &mistake : lesson.rules + lesson.mistakes) {
        if (mistake.readsText())
            flaws.append(flaw(lesson, &LessonInvalid::asReadsText, mistake.id, Severity::Warning));
    }
    if (english.parts.value("task").isEmpty())
        flaws.append(flaw(lesson, &LessonInvalid::asLacks, "<!-- task -->"));
    if (english.hints().isEmpty())
        flaws.append(flaw(lesson, &LessonInvalid::asLacks, "<!-- hint 1 -->", Severity::Warning));
    else if (english.hints().size() < english.parts.keys().filter(QRegularExpression("^hint ")).size())
        flaws.append(
            flaw(lesson, &LessonInvalid::asLacks, QString("<!-- hint %1 -->").arg(english.hints().size() + 1)));
    for (const QFileInfo &file : QDir(lesson.folder).entryInfoList({"text.*.md"}, QDir::Files)) {
        const Prose translated = Prose::read(file.filePath());
        if (translated.parts.keys() != english.parts.keys() || translated.labels().keys() != english.labels().keys())
            flaws.append(flaw(lesson, &LessonInvalid::asParts, file.fileName(), Severity::Warning));
    }
    const Answer starter = Answer::read(lesson.starterPath());
    for (const QFileInfo &file : QDir(lesson.folder).entryInfoList({"starter.*" + lesson.suffix()}, QDir::Files)) {
        if (!Answer::read(file.filePath()).isSameAs(starter))
            flaws.append(flaw(lesson, &LessonInvalid::asStarterDiffers, file.fileName()));
    }
    for (const QFileInfo &file : QDir(lesson.folder).entryInfoList({"starter.*.txt"}, QDir::Files)) {
        if (!withComments(starter.text, readTextFile(file.filePath())))
            flaws.append(flaw(lesson, &LessonInvalid::asComments, file.fileName()));
    }
    return flaws;
}

Validation validateLesson(Session &session, const Lesson &lesson, const Device &device, const Control &control,
                          const PeaksSource &peaks)
{
    Validation validation{flawsOfTexts(lesson)};
    QList<Finding> &flaws = validation.findings;
    if (!QFileInfo::exists(lesson.solutionPath())) {
        flaws.append(flaw(lesson, &LessonInvalid::asLacks, QFileInfo(lesson.solutionPath()).fileName()));
        return validation;
    }
    Checker checker(session, lesson, device, {.hidden = true, .peaks = peaks});
    const auto check = [&](const QString &path) {
        LessonResult result = checker.check(Answer::read(path), {control.stop});
        if (result.outcome.status == Status::Cancelled)
            throw Failure(result.outcome);
        return result;
    };
    validation.solution = check(lesson.solutionPath());
    bool partial = false;
    for (const Finding &finding : std::as_const(validation.solution.outcome.findings)) {
        partial = partial || finding.is<LessonResultsOnly>();
        if (finding.is<LessonGoalLowered>() || finding.is<LessonResultsOnly>())
            flaws.append(flaw(lesson, &LessonInvalid::asNote, describe(finding).message, Severity::Warning));
        else if (finding.severity == Severity::Error)
            flaws.append(flaw(lesson, &LessonInvalid::asSolution, describe(finding).message));
    }
    if (!validation.solution.hasNoFault()) {
        if (flaws.isEmpty() || flaws.last().severity != Severity::Error)
            flaws.append(flaw(lesson, &LessonInvalid::asSolution, describe(validation.solution.outcome.status)));
        return validation;
    }

    // The starter never passes as it is. Without a goal or a rule against it, it would after any idle change.
    const LessonResult starter = check(lesson.starterPath());
    if (starter.outcome.findings.value(0).is<LessonUnchanged>() && !checker.isTimed() && !partial)
        flaws.append(flaw(lesson, &LessonInvalid::asPasses, QFileInfo(lesson.starterPath()).fileName()));
    if (const auto reference = referenceAsAnswer(lesson);
        reference && checker.check(*reference, {control.stop}).passed())
        flaws.append(flaw(lesson, &LessonInvalid::asReference, {}, Severity::Warning));
    for (const Mistake &mistake : lesson.mistakes) {
        const Outcome outcome = mistake.like.isEmpty() ? Outcome() : attempt([&] {
            Trial::prepare(session, lesson, lesson.cases[0], device, 0, control, mistake.like);
        });
        if (outcome.status == Status::BadInput)
            flaws.append(
                flaw(lesson, &LessonInvalid::asNote, mistake.id + ": " + describe(outcome.findings.last()).message));
    }
    const QMap<QString, QString> wrong = lesson.wrongAnswers();
    if (wrong.isEmpty())
        flaws.append(flaw(lesson, &LessonInvalid::asLacks, "wrong-ID" + lesson.suffix(), Severity::Warning));
    for (auto answer = wrong.begin(); answer != wrong.end(); ++answer) {
        const LessonResult result = check(*answer);
        const Severity severity = partial ? Severity::Warning : Severity::Error;
        if (result.hasNoFault())
            flaws.append(flaw(lesson, &LessonInvalid::asPasses, QFileInfo(*answer).fileName(), severity));
        else if (result.mistake != answer.key())
            flaws.append(flaw(lesson, &LessonInvalid::asUnnamed, QFileInfo(*answer).fileName(), severity));
    }
    return validation;
}

} // namespace clwb::course
