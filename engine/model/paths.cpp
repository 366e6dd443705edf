// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/paths.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace clwb {

QString bundledPath(const QString &name)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/clworkbench/" + name);
}

bool isBundled(const QString &path)
{
    return QFileInfo(path).absoluteFilePath().startsWith(bundledPath({}) + u'/');
}

QString userDataFolder()
{
    QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/clworkbench";
    QDir().mkpath(folder);
    return folder;
}

} // namespace clwb
