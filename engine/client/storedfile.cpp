// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/client/storedfile.h"

#include "engine/data/files.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace clwb {

QCborMap readStoredFile(const QString &path, int version)
{
    if (!QFile::exists(path))
        return {};
    const QByteArray text = readTextFile(path).toUtf8();
    QJsonParseError error{};
    const QJsonObject contents = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = text.left(error.offset).count('\n') + 1;
        throw InputError(
            Tr::tr("%1 is not JSON: %2, in line %3.").arg(path, error.errorString(), QString::number(line)));
    }
    if (contents["version"].toInt() > version)
        throw InputError(Tr::tr("%1 is from a newer release of CL Workbench.").arg(path));
    if (contents["version"].toInt() != version)
        throw InputError(Tr::tr("%1 is damaged, or is another kind of file. It was left as it is.").arg(path));
    return QCborMap::fromJsonObject(contents);
}

void writeStoredFile(const QString &path, int version, QCborMap contents)
{
    contents.insert(QString("version"), version);
    writeFile(path, QJsonDocument(contents.toJsonObject()).toJson());
}

StoredFileLock::StoredFileLock(const QString &path, int waitMs) : m_lock(path + ".lock")
{
    // Any other error is that of a folder that cannot be written, which the write then names.
    if (!m_lock.tryLock(waitMs) && m_lock.error() == QLockFile::LockFailedError)
        throw InputError(Tr::tr("Another program is writing %1.").arg(path));
}

} // namespace clwb
