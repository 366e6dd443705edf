// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/authoring.h"

#include "engine/base/files.h"
#include "engine/base/outputfolder.h"
#include "engine/base/paths.h"
#include "engine/experiment/sources.h"
#include "engine/tools/course/lessontext.h"

#include <QDirIterator>

namespace clwb::course {
namespace {

/// Hidden files, such as those of version control, are never among them.
OutputFiles filesUnder(const QString &folder, const QString &prefix = {})
{
    OutputFiles files;
    for (QDirIterator found(folder, QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
        const QString path = found.next();
        files[prefix + QDir(folder).relativeFilePath(path)] = readFile(path);
    }
    return files;
}

/// From the lesson's folder. A teacher may keep drafts, notes and answers there under any name.
QStringList studentsFilesOf(const Lesson &lesson)
{
    const QDir folder(lesson.folder);
    QStringList names = folder.entryList(
        {"lesson.toml", "lab.h", "recorded.accesses", "starter" + lesson.suffix(), "picture.svg", "text.md"},
        QDir::Files);
    for (const QString &path : lesson.experiment.files() + lesson.example.files())
        names.append(folder.relativeFilePath(path));
    for (const QString &source : {lesson.experiment.source, lesson.experiment.reference.source}) {
        for (const QString &header :
             gatherSources(lesson.experiment, lesson.experiment.absolute(source), {}).headerPaths)
            names.append(folder.relativeFilePath(header));
    }
    static const QRegularExpression picture(R"(!\[[^\]]*\]\(([^)\s]+))");
    for (const QRegularExpressionMatch &match : picture.globalMatch(readTextFile(lesson.file("text.md"))))
        names.append(match.captured(1));

    static const QRegularExpression translation(R"(\A(.+)\.[a-z]{2}(?:_[A-Z]{2})?\.(\w+)\z)");
    for (const QString &name : folder.entryList(QDir::Files)) {
        const QRegularExpressionMatch match = translation.match(name);
        if (names.contains(match.captured(1) + u'.' + match.captured(2)) ||
            (match.captured(1) == "starter" && match.captured(2) == "txt"))
            names.append(name);
    }
    names.removeAll(folder.relativeFilePath(lesson.solutionPath()));
    return names;
}

void requireRoom(const QString &folder)
{
    if (isBundled(QDir::cleanPath(QDir(folder).absolutePath()) + "/."))
        throw InputError(
            Tr::tr("%1 is among the files that come with CL Workbench. Choose another folder.").arg(folder));
    if (QFileInfo::exists(folder) && (!QFileInfo(folder).isDir() || !QDir(folder).isEmpty()))
        throw InputError(Tr::tr("%1 exists already and is not empty. Choose another name.").arg(folder));
}

} // namespace

QString createLesson(const QString &courseFolder, const QString &id)
{
    requirePlainId(id);
    QString folder = QDir(courseFolder).filePath(id);
    requireRoom(folder);
    // In the teacher's language alone: a translation of the template would hide what the teacher goes on to write.
    OutputFiles files;
    for (const QFileInfo &file : QDir(bundledPath("kernels/lessons/template/lesson")).entryInfoList(QDir::Files)) {
        if (file.completeSuffix() == file.suffix())
            files[file.fileName()] =
                (file.baseName() == "starter" ? readStarter(file.filePath())
                                              : withoutStamp(readTextFile(localised(file.filePath()))))
                    .toUtf8();
    }
    writeFolder(folder, files, false);
    return folder;
}

OutputFiles filesOfCourse(const Course &course)
{
    // A teacher may keep hand-ins and grades in the course's folder, so only what is known to belong is taken.
    OutputFiles files;
    for (const QFileInfo &file :
         QDir(course.folder).entryInfoList({"course.toml", "course.md", "course.*.md"}, QDir::Files))
        files[file.fileName()] = readFile(file.filePath());
    for (const Lesson &lesson : course.lessons)
        files.insert(filesUnder(lesson.folder, lesson.id + u'/'));

    // The id keeps a student's work and hand-in with this course, whatever the copy's folder is called.
    static const QRegularExpression formatLine(R"(^\s*format\s*=.*\n?)", QRegularExpression::MultilineOption);
    static const QRegularExpression ownId(R"(\A(?:(?!\s*\[).*\n)*?\s*id\s*=)");
    QString settings = files.contains("course.toml") ? decodeText(files["course.toml"]) : QString("format = 1\n");
    if (!settings.endsWith(u'\n'))
        settings += u'\n';
    if (!settings.contains(ownId))
        settings.insert(formatLine.match(settings).capturedEnd(), "id = \"" + course.id + "\"\n");
    files["course.toml"] = settings.toUtf8();
    return files;
}

QStringList copyCourse(const Course &course, const QString &folder, bool forStudents)
{
    requireRoom(folder);
    OutputFiles files = filesOfCourse(course);
    QStringList leftOut = forStudents ? files.keys().filter(u"/") : QStringList();
    for (const Lesson &lesson : course.lessons) {
        for (const QString &name : studentsFilesOf(lesson))
            leftOut.removeOne(lesson.id + u'/' + name);
    }
    for (const QString &name : std::as_const(leftOut))
        files.remove(name);
    writeFolder(folder, files, false);
    return leftOut;
}

} // namespace clwb::course
