// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/files.h"

#include <QHash>
#include <QStringList>

// Every file that a user names for a result is written through here, so that none of theirs is lost.
// All of these throw InputError.
namespace clwb {

/// Tells whether an existing file is of the kind that a writer produces. It gets the file's first bytes, unpacked if
/// they are gzip.
using FileKind = std::function<bool(const QByteArray &head)>;

/// The files whose first bytes, read as Latin-1, contain this regular expression.
FileKind filesMatching(const char *pattern);
/// Bytes of no format have no mark of their own, so this is every file that is neither text nor of a known format.
FileKind rawFiles(const QString &path);
FileKind anyTextFiles();
/// The kind of a file with these contents: text, one known format, or raw bytes.
FileKind filesLike(const QString &path, const QByteArray &contents);
FileKind eitherKind(FileKind one, FileKind other);

/// Finds a file among thousands without comparing it with each. The files must not change in the meantime.
class FileSet
{
public:
    void insert(const QString &path);
    /// By any name or link. The file need not exist yet.
    bool contains(const QString &path) const;

private:
    QMultiHash<QString, QString> m_paths; ///< by what all names of one file have in common
};

/// While this lives, no output replaces these files, by any name or link.
class ProtectedFiles
{
public:
    ProtectedFiles();
    ~ProtectedFiles();
    Q_DISABLE_COPY_MOVE(ProtectedFiles)

    void set(const QStringList &paths);
    void add(const QStringList &paths);
    static bool contains(const QString &path);

private:
    QStringList m_paths;
    FileSet m_batches; ///< the inputs of commands that take very many
};

/// Whether both lead to one file, which need not exist yet.
bool isSameFile(const QString &one, const QString &other);

/// Throws unless `path` is free, or holds an unprotected file of this kind. Call it before long work.
void checkOutput(const QString &path, const FileKind &kind);
/// Checks likewise, and writes as writeFile() and writeFileWith() do.
void writeOutput(const QString &path, const FileKind &kind, QByteArrayView bytes);
void writeOutputWith(const QString &path, const FileKind &kind, const std::function<bool(QFileDevice &)> &write);

} // namespace clwb
