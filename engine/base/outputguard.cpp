// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/outputguard.h"

#include "engine/base/gzip.h"
#include "engine/base/paths.h"

#include <QFileInfo>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QStringDecoder>

#include <filesystem>
#include <mutex>

namespace clwb {
namespace {

constexpr qint64 headBytes = 64 << 10;

std::mutex protectionMutex;
std::vector<const ProtectedFiles *> protections;

bool hasControlCharacters(const QByteArray &bytes)
{
    return std::ranges::any_of(bytes,
                               [](uchar byte) { return byte < '\t' || (byte > '\r' && byte < ' ' && byte != 0x1B); });
}

bool hasByteOrderMark(const QByteArray &bytes)
{
    return QStringConverter::encodingForData(bytes).has_value();
}

QMimeType typeByName(const QString &path)
{
    return QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchExtension);
}

/// A few numbers in binary may happen to be printable, so unless the name says so, text must have lines of UTF-8.
bool isText(const QString &path, const QByteArray &head)
{
    if (typeByName(path).inherits("text/plain"))
        return hasByteOrderMark(head) || !hasControlCharacters(head);
    const QByteArray lines = head.left(head.lastIndexOf('\n') + 1);
    return !lines.isEmpty() && !hasControlCharacters(head) && QByteArrayView(lines).isValidUtf8();
}

QString markOf(const QString &path)
{
    std::error_code error;
    const std::filesystem::path file = QFileInfo(path).filesystemAbsoluteFilePath();
    const auto changed = std::filesystem::last_write_time(file, error);
    return error ? QString::fromStdU16String(file.filename().u16string()).toCaseFolded()
                 : QString::number(changed.time_since_epoch().count());
}

} // namespace

FileKind filesMatching(const char *pattern)
{
    return
        [expression = QRegularExpression(QString::fromLatin1(pattern), QRegularExpression::DotMatchesEverythingOption)](
            const QByteArray &head) { return QString::fromLatin1(head).contains(expression); };
}

FileKind rawFiles(const QString &path)
{
    return [path](const QByteArray &head) {
        // Random bytes often match some format's short mark, so the name must agree with it.
        const QMimeType byContents = QMimeDatabase().mimeTypeForData(head);
        const bool isKnown = !byContents.isDefault() && byContents.name() != "text/plain" &&
                             typeByName(path).inherits(byContents.name());
        return !isKnown && !isText(path, head) && !filesMatching(R"(\A(\x7FELF|\x93NUMPY|\x89PNG|RIFF|SQLite))")(head);
    };
}

FileKind anyTextFiles()
{
    return [](const QByteArray &head) { return hasByteOrderMark(head) || !hasControlCharacters(head); };
}

FileKind filesLike(const QString &path, const QByteArray &contents)
{
    const QByteArray own = contents.left(headBytes);
    if (isText(path, own) || own.isEmpty())
        return anyTextFiles();
    if (rawFiles(path)(own))
        return rawFiles(path);
    return [mark = own.left(4)](const QByteArray &head) { return head.startsWith(mark); };
}

FileKind eitherKind(FileKind one, FileKind other)
{
    return
        [one = std::move(one), other = std::move(other)](const QByteArray &head) { return one(head) || other(head); };
}

void FileSet::insert(const QString &path)
{
    m_paths.insert(markOf(path), path);
}

bool FileSet::contains(const QString &path) const
{
    return !m_paths.isEmpty() && std::ranges::any_of(m_paths.values(markOf(path)), std::bind_front(isSameFile, path));
}

ProtectedFiles::ProtectedFiles()
{
    const std::scoped_lock lock(protectionMutex);
    protections.push_back(this);
}

ProtectedFiles::~ProtectedFiles()
{
    const std::scoped_lock lock(protectionMutex);
    std::erase(protections, this);
}

void ProtectedFiles::set(const QStringList &paths)
{
    const std::scoped_lock lock(protectionMutex);
    m_paths = paths;
}

void ProtectedFiles::add(const QStringList &paths)
{
    constexpr qsizetype mostComparedInTurn = 100;
    if (paths.size() <= mostComparedInTurn)
        return set(m_paths + paths);
    const std::scoped_lock lock(protectionMutex);
    for (const QString &path : paths)
        m_batches.insert(path);
}

bool ProtectedFiles::contains(const QString &path)
{
    QStringList all;
    QList<FileSet> batches;
    {
        const std::scoped_lock lock(protectionMutex);
        for (const ProtectedFiles *each : protections) {
            all += each->m_paths;
            batches += each->m_batches;
        }
    }
    return std::ranges::any_of(all, std::bind_front(isSameFile, path)) ||
           std::ranges::any_of(batches, [&](const FileSet &batch) { return batch.contains(path); });
}

bool isSameFile(const QString &one, const QString &other)
{
    namespace fs = std::filesystem;
    if (one.isEmpty() || other.isEmpty())
        return false;
    const fs::path first = QFileInfo(one).filesystemAbsoluteFilePath();
    const fs::path second = QFileInfo(other).filesystemAbsoluteFilePath();
    std::error_code error;
    if (fs::exists(first, error))
        return fs::is_regular_file(first, error) && fs::equivalent(first, second, error);
    return fs::weakly_canonical(first, error) == fs::weakly_canonical(second, error) && !error;
}

void checkOutput(const QString &path, const FileKind &kind)
{
    const QFileInfo existing(path);
    if (existing.isDir())
        throw InputError(Tr::tr("Cannot write %1: it is a folder.").arg(path));
    if (!existing.isFile()) // Writing to a pipe or a device replaces nothing.
        return;
    if (ProtectedFiles::contains(path))
        throw InputError(Tr::tr("%1 is one of the inputs, and is not overwritten. Choose another name.").arg(path));
    if (isBundled(existing.canonicalFilePath()))
        throw InputError(
            Tr::tr("%1 is among the files that come with CL Workbench. Save in another folder.").arg(path));
    QFile file(path);
    if (existing.size() > 0 &&
        !(file.open(QIODevice::ReadOnly) && kind(unpackedHead(file.read(headBytes), headBytes)))) {
        throw InputError(
            Tr::tr("%1 is a different kind of file, so it is not overwritten. Choose another name, or delete it first.")
                .arg(path));
    }
}

void writeOutput(const QString &path, const FileKind &kind, QByteArrayView bytes)
{
    checkOutput(path, kind);
    writeFile(path, bytes);
}

void writeOutputWith(const QString &path, const FileKind &kind, const std::function<bool(QFileDevice &)> &write)
{
    checkOutput(path, kind);
    writeFileWith(path, write);
}

} // namespace clwb
