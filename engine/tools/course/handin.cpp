// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/handin.h"

#include "engine/base/findingtext.h"
#include "engine/base/formatversion.h"
#include "engine/base/jsontext.h"
#include "engine/base/outputguard.h"
#include "engine/tools/course/formulas.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>

namespace clwb::course {
namespace {

void requireStudent(const QString &student)
{
    constexpr qsizetype longest = 100;
    if (student.isEmpty() || student.size() > longest)
        throw InputError(Tr::tr("A hand-in needs the student's id, of up to %1 characters.").arg(longest));
}

} // namespace

HandIn HandIn::collect(const Course &course, const QString &student, const Entries &given)
{
    HandIn handIn{student.simplified(), course.id, QDateTime::currentDateTimeUtc().toString(Qt::ISODate)};
    requireStudent(handIn.student);
    const StudentWork work(course);
    const QMap<QString, LessonProgress> progress = work.progress();
    for (const Lesson &lesson : course.lessons) {
        if (!given.contains(lesson.id) && !work.hasStarted(lesson))
            continue;
        const Answer answer =
            given.contains(lesson.id) ? Answer{{}, given[lesson.id]} : Answer::read(work.answerPath(lesson));
        if (!answer.isSameAs(Answer::read(lesson.starterPath())))
            handIn.lessons[lesson.id] = {answer.text, progress.value(lesson.id)};
    }
    if (handIn.lessons.isEmpty())
        throw InputError(Tr::tr("There is nothing to hand in: no answer differs from its starter."));
    return handIn;
}

HandIn HandIn::load(const QString &path)
{
    const QByteArray bytes = readFile(path, maxTextFileBytes);
    return withPlace(path, [&] { return parse(bytes); });
}

HandIn HandIn::parse(const QByteArray &bytes)
{
    const QJsonObject file = parseJsonObject(bytes);
    const int version = file.value("clwbHandIn").toInt();
    if (version < 1)
        throw InputError(Tr::tr("It is not a hand-in."));
    refuseNewerFormat(version, formatVersion);
    auto handIn = fromCbor<HandIn>(QCborValue::fromJsonValue(file));
    handIn.student = handIn.student.simplified();
    requireStudent(handIn.student);
    return handIn;
}

void HandIn::save(const QString &path) const
{
    HandIn given = *this;
    for (Entry &entry : given.lessons)
        std::tie(entry.results.passedText, entry.results.issued) = std::pair(QString(), Entries());
    QJsonObject file = toCbor(given).toJsonValue().toObject();
    file["clwbHandIn"] = formatVersion;
    // Another student's hand-in is not this one's earlier version.
    const auto isOwn = [&](const QByteArray &head) {
        return head.contains("\"clwbHandIn\"") && load(path).student.compare(student, Qt::CaseInsensitive) == 0;
    };
    writeOutput(path, isOwn, QJsonDocument(file).toJson());
}

QString HandIn::fileName() const
{
    static const QRegularExpression awkward(R"([^\p{L}\p{M}\p{N}_-]+)");
    return QString(student).replace(awkward, "_") + QLatin1StringView(suffix);
}

QString reasonFor(const LessonResult &result)
{
    constexpr qsizetype longest = 400;
    QStringList reasons;
    for (const Finding &finding : result.outcome.findings) {
        if ((reasons.isEmpty() && finding.severity == Severity::Error) || finding.is<LessonMistake>() ||
            finding.is<LessonResultsOnly>())
            reasons.append(
                (finding.is<LessonMistake>() ? withoutMarkdown(describe(finding).message) : describe(finding).message)
                    .left(longest));
    }
    return reasons.join(u' ');
}

QString verdictOf(const LessonResult &result)
{
    if (result.passed() && result.share) {
        return Tr::tr("passed, at %L1 % of the roof; the starter reaches %L2 %")
            .arg(100 * *result.share, 0, 'f', 1)
            .arg(100 * result.starterShare, 0, 'f', 1);
    }
    return result.passed()                                ? Tr::tr("passed")
           : result.outcome.status == Status::CheckFailed ? Tr::tr("not passed")
                                                          : describe(result.outcome.status);
}

QString Forecast::summary() const
{
    return Tr::tr("On this machine your answers score %L1 of %L2. Your teacher may try further sizes.")
        .arg(score)
        .arg(fullScore);
}

Forecast checkHandIn(Session &session, const Course &course, HandIn &handIn, const Device &device,
                     const PeaksSource &peaks, const QStringList &fixed, const Control &control)
{
    Forecast forecast{{{Tr::tr("Lesson"), Tr::tr("Points"), Tr::tr("Result")}}};
    for (const Lesson &lesson : course.lessons) {
        forecast.fullScore += course.weightOf(lesson.id);
        if (!handIn.lessons.contains(lesson.id))
            continue;
        if (control.onProgress)
            control.onProgress(
                {static_cast<double>(forecast.points.size()), static_cast<double>(handIn.lessons.size())});
        HandIn::Entry &entry = handIn.lessons[lesson.id];
        Checker checker(session, lesson, device, {.peaks = peaks});
        const auto check = [&](const QString &text) {
            return checker.check({lesson.file(lesson.id + lesson.suffix()), text}, {control.stop});
        };
        LessonResult result = check(entry.source);
        if (result.passed() && !fixed.contains(lesson.id))
            attempt([&] { StudentWork(course).noteCheck(lesson, {{}, entry.source}, result, device); });
        QString verdict = result.passed() ? verdictOf(result) : reasonFor(result);
        const QString &earlier = entry.results.passedText;
        if (!result.passed() && !earlier.isEmpty() && earlier != entry.source && !fixed.contains(lesson.id)) {
            if (const LessonResult kept = check(earlier); kept.passed()) {
                std::tie(result, entry.source) = std::pair(kept, earlier);
                verdict = Tr::tr("Your present text fails, so the earlier one that passed is handed in.");
            }
        }
        if (control.stop.stop_requested())
            throw Failure(Outcome{Status::Cancelled});
        entry.results.passed = result.passed();
        entry.results.status = statusName(result.outcome.status);
        entry.results.device = device.name;
        const double points = course.pointsFor(lesson.id, checker.creditFor(result, course.partialCredit, control));
        forecast.score += forecast.points[lesson.id] = points;
        forecast.rows.append(
            {course.numbered(lesson), Tr::tr("%L1 of %L2").arg(points).arg(course.weightOf(lesson.id)), verdict});
    }
    return forecast;
}

} // namespace clwb::course
