// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/programs/recordingshelf.h"

#include "engine/base/outputfolder.h"
#include "engine/base/paths.h"
#include "engine/session/session.h"

#include <QDateTime>
#include <QDir>

namespace clwb {

QString recordingShelf()
{
    return userDataFolder() + "/recordings";
}

QList<ShelvedRecording> shelvedRecordings()
{
    QList<ShelvedRecording> found;
    // One that cannot be read, such as that of a newer release, is left alone.
    for (const QFileInfo &folder :
         QDir(recordingShelf()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
        attempt([&] { found.append({folder.absoluteFilePath(), ProgramRun::load(folder.absoluteFilePath())}); });
    std::ranges::sort(found, std::greater(), [](const ShelvedRecording &each) { return each.run.startedMs; });
    return found;
}

QString makeRoomForRecording(const ProgramRun &run)
{
    constexpr qsizetype mostKept = 20;
    for (const ShelvedRecording &old : shelvedRecordings().mid(mostKept - 1))
        QDir(old.folder).removeRecursively();
    return unusedFolder(recordingShelf(),
                        QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss-") + plainName(run.programName()));
}

} // namespace clwb
