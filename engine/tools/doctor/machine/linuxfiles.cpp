// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/machine/linuxfiles.h"

#include <QDir>

namespace clwb {

QByteArray headOf(const QString &path, qint64 bytes)
{
    QFile file(path);
    return !path.isEmpty() && file.open(QIODevice::ReadOnly) ? file.read(bytes) : QByteArray();
}

QStringList pathsIn(const QString &folder, const QStringList &patterns)
{
    const QDir::Filters all =
        QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot | QDir::CaseSensitive;
    QStringList paths;
    for (const QString &name : folder.isEmpty() ? QStringList() : QDir(folder).entryList(patterns, all, QDir::Name))
        paths.append(QDir::cleanPath(folder + u'/' + name));
    return paths;
}

} // namespace clwb
