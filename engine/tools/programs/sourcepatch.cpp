// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/sourcepatch.h"

#include "engine/base/files.h"
#include "engine/tools/profiler/baseline.h"
#include "engine/tools/programs/lifting.h"

#include <QDir>

namespace clwb {
namespace {

constexpr qsizetype mostFiles = 5000;
constexpr qint64 mostFileBytes = 4 << 20;
constexpr int mostLevels = 4;

/// The nearest first. Captures and recordings hold copies of the source, and are passed over.
QFileInfoList filesOf(const ProgramRun &run)
{
    QFileInfoList files;
    for (const QString &word : run.command)
        files.append(QFileInfo(QDir(run.folder), word));
    QStringList folders = {run.folder};
    for (int level = 0; level < mostLevels; ++level) {
        for (const QString &path : std::exchange(folders, {})) {
            const QDir folder(path);
            if (files.size() + folders.size() > mostFiles || folder.exists(CaptureOrigin::fileName) ||
                ProgramRun::isIn(path))
                continue;
            files += folder.entryInfoList(QDir::Files);
            for (const QString &name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
                folders.append(folder.filePath(name));
        }
    }
    return files;
}

/// The lines that differ, with `context` more at each end: before and after the change.
std::pair<QString, QString> changedPart(const QStringList &before, const QStringList &after, qsizetype context)
{
    const qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
        before.rbegin();
    const qsizetype first = std::max<qsizetype>(head - context, 0);
    const auto partOf = [&](const QStringList &lines) {
        return lines.mid(first, lines.size() - std::max<qsizetype>(tail - context, 0) - first).join(u'\n');
    };
    return {partOf(before), partOf(after)};
}

} // namespace

SourcePatch patchFor(const ProgramRun &run, const QString &built, const QString &changed, const QStringList &ignored,
                     const std::stop_token &stop)
{
    const auto linesOf = [](QString text) { return text.remove(u'\r').trimmed().split(u'\n'); };
    const QStringList before = linesOf(built);
    const QStringList after = linesOf(changed);
    if (before == after)
        return {};
    // A program may put its source together from pieces, so less and less of it is looked for.
    const QFileInfoList files = filesOf(run);
    for (const qsizetype context : {before.size(), qsizetype{3}, qsizetype{1}}) {
        const std::pair part = changedPart(before, after, context);
        for (const QFileInfo &file : files) {
            if (stop.stop_requested() || !file.isFile() || !file.isReadable() || file.size() > mostFileBytes ||
                std::ranges::any_of(ignored, [&](const QString &path) { return QFileInfo(path) == file; }))
                continue;
            const QByteArray bytes = readFile(file.filePath());
            const QString text = bytes.contains('\0') ? QString() : QString::fromUtf8(bytes);
            auto [from, to] = part;
            for (QString *side : text.contains("\r\n") ? QList{&from, &to} : QList<QString *>())
                side->replace(u'\n', "\r\n");
            if (!from.trimmed().isEmpty() && text.count(from) == 1)
                return {file.absoluteFilePath(), diffOf(QDir(run.folder).relativeFilePath(file.absoluteFilePath()),
                                                        text, QString(text).replace(from, to))};
        }
    }
    return {{}, diffOf("kernel.cl", before.join(u'\n'), after.join(u'\n'))};
}

} // namespace clwb
