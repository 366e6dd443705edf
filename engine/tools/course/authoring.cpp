// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/authoring.h"

#include "engine/base/files.h"
#include "engine/base/outputfolder.h"
#include "engine/base/paths.h"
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

QStringList copyCourse(const Course &course, const QString &folder, bool forStudents)
{
    requireRoom(folder);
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

    // Editors leave backups such as "solution.cl~" and "#solution.cl#".
    static const QRegularExpression secret("/.*(solution|wrong-|hidden)", QRegularExpression::CaseInsensitiveOption);
    QStringList leftOut = forStudents ? files.keys().filter(secret) : QStringList();
    for (const QString &name : std::as_const(leftOut))
        files.remove(name);
    writeFolder(folder, files, false);
    return leftOut;
}

} // namespace clwb::course
