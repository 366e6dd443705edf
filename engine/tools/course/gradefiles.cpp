// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/gradefiles.h"

#include "engine/base/files.h"
#include "engine/base/paths.h"
#include "engine/base/tablefile.h"
#include "engine/base/zipfile.h"
#include "engine/tools/course/authoring.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace clwb::course {
namespace {

/// One for each student whom the platform knows: of several hand-ins, the one that was made last.
QList<const Graded *> knownBy(QString Identity::*id, const Grades &grades)
{
    QMap<QString, const Graded *> last;
    for (const Graded &entry : grades.entries) {
        const QString &key = entry.identity.*id;
        if (!key.isEmpty() && (!last.contains(key) || entry.handIn.made > last[key]->handIn.made))
            last[key] = &entry;
    }
    return last.values();
}

/// Empty, for the teacher to decide, if there was nothing to grade or not all could be checked.
QString markOf(const Graded &entry)
{
    return entry.isRead && entry.isComplete ? QString::number(entry.score) : QString();
}

/// Moodle's offline grading worksheet. Its importer needs these three of the columns.
QList<QStringList> moodleTable(const Grades &grades)
{
    QList<QStringList> rows = {{"Identifier", "Full name", "Grade", "Last modified (grade)"}};
    for (const Graded *entry : knownBy(&Identity::moodleId, grades))
        rows.append({"Participant " + entry->identity.moodleId, entry->identity.name, markOf(*entry), {}});
    return rows.size() > 1 ? rows : QList<QStringList>();
}

QList<QStringList> canvasTable(const Grades &grades)
{
    QList<QStringList> rows = {{"Student", "ID", "SIS User ID", "SIS Login ID", "Section", grades.title},
                               {"Points Possible", {}, {}, {}, {}, QString::number(grades.fullScore)}};
    for (const Graded *entry : knownBy(&Identity::canvasId, grades)) {
        const QStringList &columns = entry->identity.canvasColumns;
        rows.append({entry->identity.name, entry->identity.canvasId, columns.value(0), columns.value(1),
                     columns.value(2), markOf(*entry)});
    }
    return rows.size() > 2 ? rows : QList<QStringList>();
}

FileKind zipFiles()
{
    return filesMatching(R"(\APK\x03\x04)");
}

/// Both platforms take back a zip whose names begin as those of their own did.
QByteArray feedbackZip(const Course &course, const Grades &grades)
{
    static const QRegularExpression awkward(R"([^\p{L}\p{M}\p{N}-]+)");
    OutputFiles files;
    for (const Graded *entry : knownBy(&Identity::moodleId, grades) + knownBy(&Identity::canvasId, grades)) {
        const Identity &who = entry->identity;
        const QString prefix = who.moodleId.isEmpty() ? who.prefix
                                                      : QString(who.name).replace(awkward, " ") + u'_' + who.moodleId +
                                                            "_assignsubmission_file";
        if (!entry->file.isEmpty() && !prefix.isEmpty())
            files[prefix + "_feedback.html"] = feedbackArticle(course, grades, *entry).toHtml().toUtf8();
    }
    return files.isEmpty() ? QByteArray() : zipOf(files);
}

} // namespace

void requireRoomForGrades(const QString &folder)
{
    const QDir out(folder);
    if (!QDir().mkpath(folder) || !QFileInfo(folder).isWritable())
        throw InputError(Tr::tr("Cannot make the folder %1.").arg(folder));
    checkOutput(out.filePath("scores.csv"), tablesWith(scoreTable({})[0]));
    checkOutput(out.filePath("answers.csv"), tablesWith(answerTable({})[0]));
    checkOutput(out.filePath("grades.html"), articleFiles("grades.html"));
}

QStringList saveGrades(const Course &course, const Grades &grades, const QString &folder)
{
    requireRoomForGrades(folder);
    const QDir out(folder);
    QStringList paths;
    const auto saveRows = [&](const QString &name, const QList<QStringList> &rows) {
        if (!rows.isEmpty())
            saveTable(paths.emplace_back(out.filePath(name)), rows);
    };
    saveRows("scores.csv", scoreTable(grades));
    saveRows("answers.csv", answerTable(grades));
    saveArticle(paths.emplace_back(out.filePath("grades.html")), gradeArticle(course, grades));
    saveRows("moodle.csv", moodleTable(grades));
    saveRows("canvas.csv", canvasTable(grades));
    if (const QByteArray zip = feedbackZip(course, grades); !zip.isEmpty())
        writeOutput(paths.emplace_back(out.filePath("feedback.zip")), zipFiles(), zip);

    out.mkpath("feedback");
    QStringList taken;
    for (const Graded &entry : grades.entries) {
        if (!entry.isRead)
            continue;
        const QString stem = QFileInfo(entry.handIn.fileName()).completeBaseName().left(60);
        QString name = stem;
        for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
            name = stem + u'-' + QString::number(number);
        saveArticle(out.filePath("feedback/" + taken.emplace_back(name) + ".html"),
                    feedbackArticle(course, grades, entry));
    }
    return paths << out.filePath("feedback");
}

void saveGradescopeResults(const Course &course, const Grades &grades, const QString &path)
{
    const auto read = std::ranges::find_if(grades.entries, &Graded::isRead);
    const Graded entry = read == grades.entries.end() ? grades.entries.value(0) : *read;
    QJsonArray tests;
    for (const QString &id : grades.lessons) {
        const LessonResult result = entry.results.value(id);
        tests.append(
            QJsonObject{{"name", course.numbered(course.lesson(id))},
                        {"score", entry.points.value(id)},
                        {"max_score", course.weightOf(id)},
                        {"output", entry.results.contains(id) ? reasonFor(result) : Tr::tr("Nothing was handed in.")}});
    }
    writeOutput(
        path, filesMatching(R"(\A\{.*"score")"),
        QJsonDocument(QJsonObject{{"score", entry.score}, {"output", entry.problem}, {"tests", tests}}).toJson());
}

void saveAutograder(const Course &course, const QStringList &lessons, const QString &package, const QString &path)
{
    const bool isDeb = package.endsWith(".deb", Qt::CaseInsensitive);
    if (!isDeb && !package.endsWith(".tar.gz", Qt::CaseInsensitive))
        throw InputError(
            Tr::tr("%1 is neither a .deb nor a self-contained archive (.tar.gz) of CL Workbench.").arg(package));
    checkOutput(path, zipFiles());
    OutputFiles files;
    const OutputFiles own = filesOfCourse(course);
    for (auto file = own.begin(); file != own.end(); ++file)
        files["course/" + file.key()] = *file;
    files[isDeb ? QString("package.deb") : QString("package.tar.gz")] = readFile(package);
    // No name goes through a shell.
    for (const QString &name : lessons)
        files["lessons.txt"] += "--lesson\n" + course.lesson(name).id.toUtf8() + '\n';
    files["lessons.txt"] += QByteArray();
    for (const QString &script : QStringList{"setup.sh", "run_autograder"})
        files[script] = readFile(bundledPath("gradescope/" + script));
    writeOutput(path, zipFiles(), zipOf(files));
}

} // namespace clwb::course
