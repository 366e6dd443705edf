// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/storedfile.h"

#include "engine/base/files.h"
#include "engine/base/formatversion.h"
#include "engine/base/jsontext.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace clwb {

QCborMap readStoredFile(const QString &path, int version)
{
    if (!QFile::exists(path))
        return {};
    const QByteArray bytes = readFile(path, maxTextFileBytes);
    const QJsonObject contents = withPlace(path, [&] { return parseJsonObject(bytes); });
    requireKnownVersion(path, contents["version"].toInteger(), version);
    if (contents["version"].toInt() < 1)
        refuseAsDamaged(path);
    return QCborMap::fromJsonObject(contents);
}

QCborValue readStoredList(const QString &path, int version, const QString &key)
{
    const QCborMap contents = readStoredFile(path, version);
    if (!contents.isEmpty() && !contents.value(key).isArray())
        refuseAsDamaged(path);
    return contents.value(key);
}

void writeStoredFile(const QString &path, int version, QCborMap contents)
{
    contents.insert(QString("version"), version);
    writeFile(path, QJsonDocument(contents.toJsonObject()).toJson());
}

StoredFileLock::StoredFileLock(const QString &path, int waitMs) : m_lock(path + ".lock")
{
    // Any other error is that of a folder that cannot be written, which the write then names.
    if (!takeLock(m_lock, waitMs) && m_lock.error() == QLockFile::LockFailedError)
        throw InputError(Tr::tr("Another program is writing %1.").arg(path));
}

} // namespace clwb
