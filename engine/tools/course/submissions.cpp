// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/submissions.h"

#include "engine/base/files.h"
#include "engine/base/tablefile.h"
#include "engine/base/zipfile.h"

#include <QDirIterator>
#include <QLocale>
#include <QSet>

#include <span>

namespace clwb::course {
namespace {

constexpr qsizetype mostHandIns = 10'000;
constexpr qsizetype mostFiles = 100'000;
constexpr qint64 mostHandInBytes = qint64{1} << 30; // of all together, as all are held in memory

struct Upload {
    QString name;
    qint64 size = 0;
    std::function<QByteArray()> read;
};

QList<Upload> uploadsIn(const QString &path)
{
    QList<Upload> uploads;
    if (QFileInfo(path).isDir()) {
        for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext() && uploads.size() <= mostFiles;) {
            const QFileInfo file = files.nextFileInfo();
            uploads.append({QDir(path).relativeFilePath(file.filePath()), file.size(),
                            [file] { return readFile(file.filePath(), maxTextFileBytes); }});
        }
        return uploads;
    }
    if (!QFileInfo::exists(path))
        throw InputError(Tr::tr("There is no folder %1.").arg(path));
    const auto zip = std::make_shared<ZipReader>(readFile(path, mostHandInBytes));
    if (!zip->isValid())
        throw InputError(Tr::tr("%1 is neither a folder nor a zip archive.").arg(path));
    for (qsizetype index = 0; index < std::min(zip->count(), mostFiles + 1); ++index)
        uploads.append({zip->nameOf(index).replace(u'\\', u'/'), zip->sizeOf(index),
                        [zip, index] { return zip->read(index, maxTextFileBytes); }});
    return uploads;
}

/// Only the platform's own part of a path counts, and not the name that a student gave the file.
Identity identityIn(const QString &path)
{
    static const QRegularExpression moodle(R"(\A(?:[^/]*/)??(([^/_]*)_(\d+)_assignsubmission_file)(?:[_/]|\z))");
    static const QRegularExpression canvas(R"(\A(?:[^/]*/)?(([^/]*?)_(?:LATE_)?(\d+)_\d+)_[^/]+\z)");
    const QRegularExpressionMatch inMoodle = moodle.match(path);
    const QRegularExpressionMatch inCanvas = canvas.match(path);
    // The second may be a whole name of the first kind, chosen by a student.
    if (inCanvas.hasMatch() && (!inMoodle.hasMatch() || inCanvas.capturedStart(1) <= inMoodle.capturedStart(1)))
        return {inCanvas.captured(2), {}, inCanvas.captured(3), inCanvas.captured(1)};
    return {inMoodle.captured(2), inMoodle.captured(3), {}, inMoodle.captured(1)};
}

bool isHandIn(const QString &path)
{
    // Browsers may add an ending, and macOS adds a file of its own for each.
    static const QRegularExpression name(R"((\A|/)(?!\._)[^/]*\.handin(\.[^/]*)?\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    return path.contains(name);
}

Submission open(const Upload &upload)
{
    static const QRegularExpression hostile(R"(\A/|\A[A-Za-z]:|(\A|/)\.\.(/|\z)|\p{Cc})");
    Submission entry{upload.name};
    try {
        if (upload.name.contains(hostile))
            throw InputError(Tr::tr("Its path leads out of the folder or has control characters, so it was not read."));
        entry.identity = identityIn(upload.name);
        entry.handIn = HandIn::parse(upload.read());
        entry.isRead = true;
    } catch (const InputError &error) {
        entry.problem = error.message();
    }
    return entry;
}

struct RosterRow {
    Identity identity;
    QStringList keys; ///< all its cells, one of which a student may have typed as their id
};

/// Moodle's grading worksheet, Canvas' gradebook, or any table with a column of names.
QList<RosterRow> readRoster(const QString &path)
{
    static const QRegularExpression nameHeading("full name|name|student|student name",
                                                QRegularExpression::CaseInsensitiveOption);
    const auto hasNames = [](const QStringList &row) { return row.size() > 1 && row.indexOf(nameHeading) >= 0; };
    const QString text = readTextFile(path);
    QList<QStringList> rows;
    for (const char separator : {',', ';', '\t'}) {
        if (std::ranges::none_of(rows, hasNames))
            rows = csvRows(text, separator);
    }
    rows.erase(rows.begin(), std::ranges::find_if(rows, hasNames));
    if (rows.isEmpty())
        throw InputError(
            Tr::tr("%1 is no roster: it needs a column “Name”, “Full name” or “Student”, and one of ids.").arg(path));
    const QStringList headings = rows.takeFirst().join(u'\n').toLower().split(u'\n');
    QList<RosterRow> roster;
    for (const QStringList &row : std::as_const(rows)) {
        const auto cell = [&](const char *heading) { return row.value(headings.indexOf(QLatin1StringView(heading))); };
        static const QRegularExpression participant(R"(\AParticipant\s*(\d+)\z)",
                                                    QRegularExpression::CaseInsensitiveOption);
        const bool isCanvas = headings.contains("sis login id") || headings.contains("section");
        const Identity identity{row.value(headings.indexOf(nameHeading)),
                                participant.match(cell("identifier")).captured(1),
                                isCanvas ? cell("id") : QString(),
                                {},
                                {cell("sis user id"), cell("sis login id"), cell("section")}};
        if (!identity.name.isEmpty() &&
            !(isCanvas && identity.canvasId.isEmpty() && identity.name == "Points Possible"))
            roster.append({identity, row});
    }
    return roster;
}

void applyRoster(QList<Submission> &entries, const QList<RosterRow> &roster)
{
    QSet<const RosterRow *> seen;
    for (Submission &entry : entries) {
        Identity &own = entry.identity;
        const bool hasId = !own.moodleId.isEmpty() || !own.canvasId.isEmpty();
        const auto matches = [&](const RosterRow &row) {
            if (!hasId)
                return entry.isRead && row.keys.contains(entry.handIn.student, Qt::CaseInsensitive);
            if (!row.identity.moodleId.isEmpty() || !row.identity.canvasId.isEmpty())
                return own.moodleId == row.identity.moodleId && own.canvasId == row.identity.canvasId;
            return row.keys.contains(own.name, Qt::CaseInsensitive) || row.keys.contains(own.moodleId + own.canvasId);
        };
        if (std::ranges::count_if(roster, matches) != 1) {
            entry.problem =
                QString(entry.problem + u' ' + Tr::tr("It matches no student of the roster, or several.")).trimmed();
            continue;
        }
        const RosterRow &row = *std::ranges::find_if(roster, matches);
        seen.insert(&row);
        own = hasId ? Identity{row.identity.name, own.moodleId, own.canvasId, own.prefix, row.identity.canvasColumns}
                    : row.identity;
        if (!hasId && own.moodleId.isEmpty() && own.canvasId.isEmpty())
            own.prefix = row.keys.join(u' ');
    }
    for (const RosterRow &row : roster) {
        if (!seen.contains(&row))
            entries.append({.problem = Tr::tr("Nothing was handed in."), .identity = row.identity});
    }
}

/// Namesakes differ in this.
QString personOf(const Submission &entry)
{
    const Identity &identity = entry.identity;
    const QString id = identity.moodleId + identity.canvasId;
    return !id.isEmpty()                ? u'#' + id
           : !identity.prefix.isEmpty() ? identity.prefix
                                        : entry.handIn.student.toCaseFolded();
}

void noteProblems(QList<Submission> &entries, const Course &course)
{
    QMap<QString, int> filesOf;
    for (const Submission &entry : std::as_const(entries))
        filesOf[personOf(entry)] += entry.isRead ? 1 : 0;
    for (Submission &entry : entries) {
        QStringList problems = {entry.problem};
        QStringList unknown = entry.handIn.lessons.keys();
        unknown.removeIf([&](const QString &id) { return course.indexOf(id) >= 0; });
        if (entry.isRead && entry.handIn.course != course.id)
            problems.append(Tr::tr("It was made for the course “%1”.").arg(entry.handIn.course.left(64)));
        if (!unknown.isEmpty())
            problems.append(Tr::tr("The course has no lesson “%1”.").arg(unknown[0].left(64)));
        if (entry.isRead && filesOf[personOf(entry)] > 1)
            problems.append(Tr::tr("Several files have this student's id."));
        entry.problem = problems.join(u' ').trimmed();
    }
    for (Submission &entry : entries)
        entry.handIn.student = entry.identity.name.isEmpty() ? entry.handIn.student : entry.identity.name.simplified();
}

} // namespace

QList<Submission> readSubmissions(const Course &course, const QString &path, const QString &roster)
{
    QList<Upload> uploads = uploadsIn(path);
    std::ranges::sort(uploads, {}, &Upload::name);
    const auto others = std::ranges::stable_partition(uploads, isHandIn, &Upload::name);
    const std::span handIns(uploads.begin(), others.begin());
    qint64 bytes = 0;
    for (const Upload &upload :
         handIns) // A file that is too large by itself is not read, and costs only its own student.
        bytes += upload.size > maxTextFileBytes ? 0 : upload.size;
    if (std::ssize(handIns) > mostHandIns || bytes > mostHandInBytes || uploads.size() > mostFiles) {
        throw InputError(
            Tr::tr("%1 has more than the limit of %2 hand-ins, or of %3 in total.")
                .arg(path, QLocale().toString(mostHandIns), QLocale().formattedDataSize(mostHandInBytes, 0)));
    }
    if (handIns.empty())
        throw InputError(
            Tr::tr("%1 has no files named %2.").arg(path, QString("*%1").arg(QLatin1StringView(HandIn::suffix))));

    QList<Submission> entries;
    QSet<QString> people;
    for (const Upload &upload : handIns) {
        Submission &entry = entries.emplace_back(open(upload));
        // In a folder, a name such as ann_2026_10_lab.handin need not be Canvas'.
        if (QFileInfo(path).isDir() && !entry.identity.canvasId.isEmpty() && roster.isEmpty())
            entry.identity = {};
        people.insert(personOf(entry));
    }
    for (const Upload &upload : QFileInfo(path).isDir() ? decltype(others)() : others) {
        const Submission entry{upload.name, {}, Tr::tr("None of their files is a hand-in."), identityIn(upload.name)};
        if (!entry.identity.prefix.isEmpty() && !upload.name.startsWith("__MACOSX/") &&
            !people.contains(personOf(entry))) {
            entries.append(entry);
            people.insert(personOf(entry));
        }
    }
    if (!roster.isEmpty())
        applyRoster(entries, readRoster(roster));
    noteProblems(entries, course);
    return entries;
}

} // namespace clwb::course
