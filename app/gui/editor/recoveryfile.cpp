// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/recoveryfile.h"

#include "engine/base/filelock.h"
#include "engine/base/files.h"
#include "engine/base/formatversion.h"
#include "engine/base/paths.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace clwb {
namespace {

constexpr int formatVersion = 1;

QDir recoveryFolder(RecoveryFile::Kind kind)
{
    return {userDataFolder() +
            (kind == RecoveryFile::Kind::Source ? QString("/recovery") : QString("/recovery-experiments"))};
}

} // namespace

RecoveryFile::RecoveryFile(Kind kind)
    : RecoveryFile(recoveryFolder(kind).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"))
{}

RecoveryFile::RecoveryFile(const QString &path) : m_path(path), m_lock(path + ".lock") {}

std::vector<std::unique_ptr<RecoveryFile>> RecoveryFile::claimAbandoned(Kind kind)
{
    std::vector<std::unique_ptr<RecoveryFile>> claimed;
    for (const QFileInfo &entry :
         recoveryFolder(kind).entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        auto file = std::make_unique<RecoveryFile>(entry.filePath());
        if (takeLock(file->m_lock, 0) && QFile::exists(file->m_path))
            claimed.push_back(std::move(file));
    }
    return claimed;
}

UnsavedText RecoveryFile::read() const
{
    const QJsonObject object = QJsonDocument::fromJson(readFile(m_path)).object();
    const int version = object[u"version"].toInt();
    requireKnownVersion(m_path, version, formatVersion);
    if (version < 1 || !object[u"text"].isString())
        throw InputError(Tr::tr("The unsaved text in %1 is damaged and cannot be restored.").arg(m_path));
    return {object[u"path"].toString(), object[u"text"].toString(),
            QByteArray::fromHex(object[u"disk_sha256"].toString().toLatin1())};
}

void RecoveryFile::write(const UnsavedText &unsaved)
{
    const QString folder = QFileInfo(m_path).path();
    // The text may come from a file that other users cannot read.
    QDir().mkdir(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!m_lock.isLocked() && !takeLock(m_lock))
        throw InputError(Tr::tr("Cannot create a file in %1. The disk may be full.").arg(folder));
    const QJsonObject object{{"version", formatVersion},
                             {"path", unsaved.path},
                             {"text", unsaved.text},
                             {"disk_sha256", QString::fromLatin1(unsaved.diskHash.toHex())}};
    writeFile(m_path, QJsonDocument(object).toJson());
}

void RecoveryFile::remove()
{
    QFile::remove(m_path);
    m_lock.unlock();
}

} // namespace clwb
