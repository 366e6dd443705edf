// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/handin.h"

#include "engine/base/formatversion.h"
#include "engine/base/jsontext.h"
#include "engine/base/outputguard.h"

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
    return withPlace(path, [&] {
        const QJsonObject file = parseJsonObject(bytes);
        const int version = file.value("clwbHandIn").toInt();
        if (version < 1)
            throw InputError(Tr::tr("It is not a hand-in."));
        refuseNewerFormat(version, formatVersion);
        auto handIn = fromCbor<HandIn>(QCborValue::fromJsonValue(file));
        handIn.student = handIn.student.simplified();
        requireStudent(handIn.student);
        return handIn;
    });
}

void HandIn::save(const QString &path) const
{
    QJsonObject file = toCbor(*this).toJsonValue().toObject();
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

} // namespace clwb::course
