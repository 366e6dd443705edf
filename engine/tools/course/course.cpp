// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/course.h"

#include "engine/base/inputerror.h"
#include "engine/base/paths.h"
#include "engine/experiment/tomltable.h"

#include <QDir>

namespace clwb::course {
namespace {

/// Takes the lessons that the parts name out of `unplaced`.
void readCourseFile(Course &course, const QString &path, QStringList &unplaced)
{
    const TomlTable file = TomlTable::load(path, {"id", "parts", "weights", "grading"});
    if (file.has("id"))
        requirePlainId(course.id = file.text("id"));
    const TomlTable weights = file.table("weights", unplaced);
    for (const QString &id : weights.keys())
        course.weights[id] = weights.number(id, 1, 0, 1e6);
    for (const TomlTable &part : file.tables("parts", {"id", "lessons"})) {
        const QString id = part.text("id");
        course.parts.append({course.prose.parts.value("part " + id.toLower(), id), part.texts("lessons")});
        for (const QString &lesson : course.parts.last().lessons) {
            if (!unplaced.removeOne(lesson))
                part.refuse(Tr::tr("the lesson “%1” has no folder, or is listed twice").arg(lesson));
        }
    }
    const TomlTable grading = file.table("grading", {"device", "seconds", "memory_mib", "credit"});
    course.partialCredit = grading.choice("credit", {"whole", "partial"}) == "partial";
    course.device = grading.text("device");
    course.limits.seconds = grading.number("seconds", course.limits.seconds, 1, 3600);
    course.limits.memoryMiB =
        qRound64(grading.number("memory_mib", static_cast<double>(course.limits.memoryMiB), 256, 1 << 20));
}

} // namespace

void requirePlainId(const QString &id)
{
    static const QRegularExpression plain(R"(^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,63}\z)");
    if (!id.contains(plain))
        throw InputError(Tr::tr("“%1” cannot be an id. Use up to 64 letters, digits, - and _.").arg(id));
}

Course Course::load(const QString &folder)
{
    const QDir root(folder.isEmpty() ? bundledPath("kernels/lessons") : QDir::cleanPath(QDir(folder).absolutePath()));
    if (!root.exists())
        throw InputError(Tr::tr("There is no folder %1.").arg(root.path()));
    static const QRegularExpression awkward(R"([^\p{L}\p{M}\p{N}]+)");
    const QString name = root.dirName().split(awkward, Qt::SkipEmptyParts).join(u'-').left(64);
    Course course{name.isEmpty() ? QString("course") : name, root.path(), {root.dirName()}};
    QStringList unplaced = root.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    unplaced.removeIf([&](const QString &id) { return !root.exists(id + "/lesson.toml"); });
    if (unplaced.isEmpty()) {
        throw InputError(root.exists("lesson.toml")
                             ? Tr::tr("%1 is one lesson. A course is the folder above it.").arg(root.path())
                             : Tr::tr("%1 is not a course: none of its folders has a lesson.toml.").arg(root.path()));
    }
    if (constexpr qsizetype mostLessons = 1000; unplaced.size() > mostLessons)
        throw InputError(Tr::tr("A course has at most %L1 lessons.").arg(mostLessons));
    if (root.exists("course.md"))
        course.prose = Prose::readLocalised(root.filePath("course.md"));
    if (const QString path = root.filePath("course.toml"); QFileInfo::exists(path))
        withPlace(path, [&] { readCourseFile(course, path, unplaced); });
    if (!unplaced.isEmpty())
        course.parts.append({course.parts.isEmpty() ? Tr::tr("Lessons") : Tr::tr("More lessons"), unplaced});
    for (const Part &part : course.parts) {
        for (const QString &id : part.lessons)
            course.lessons.append(Lesson::load(root.filePath(id)));
    }
    return course;
}

const Lesson &Course::lesson(const QString &name) const
{
    QStringList ids;
    for (const Lesson &known : lessons) {
        if (known.id.compare(name, Qt::CaseInsensitive) == 0)
            return known;
        ids.append(known.id);
    }
    if (const int number = name.toInt(); number >= 1 && number <= lessons.size())
        return lessons[number - 1];
    throw InputError(Tr::tr("There is no lesson “%1”. There are: %2.").arg(name, ids.join(", ")));
}

qsizetype Course::indexOf(const QString &lessonId) const
{
    const auto found = std::ranges::find(lessons, lessonId, &Lesson::id);
    return found == lessons.end() ? -1 : found - lessons.begin();
}

QString Course::numbered(const Lesson &lesson) const
{
    return QString::number(indexOf(lesson.id) + 1) + ". " + lesson.prose.title;
}

} // namespace clwb::course
