// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/outputfolder.h"

#include "engine/base/outputguard.h"

#include <QDir>
#include <QRegularExpression>

namespace clwb {
namespace {

bool isOccupied(const QString &path)
{
    return QFileInfo::exists(path) || QFileInfo(path).isSymLink();
}

} // namespace

void writeFolder(const QString &folder, const OutputFiles &files, bool replace)
{
    const QDir root(folder);
    for (const QString &name : files.keys()) {
        if (!replace && isOccupied(root.filePath(name))) {
            throw InputError(Tr::tr("%1 exists already. Choose another folder, or replace it with --force.")
                                 .arg(root.filePath(name)));
        }
        checkOutput(root.filePath(name), filesLike(root.filePath(name), files[name]));
    }
    for (auto file = files.begin(); file != files.end(); ++file) {
        const QString path = root.filePath(file.key());
        if (!QDir().mkpath(QFileInfo(path).path()))
            throw InputError(Tr::tr("Cannot make the folder %1.").arg(QFileInfo(path).path()));
        writeFile(path, file.value());
    }
}

QString unusedFolder(const QString &parent, const QString &name)
{
    const QString first = QDir(parent).filePath(name);
    QString path = first;
    for (int number = 2; isOccupied(path); ++number)
        path = first + u'-' + QString::number(number);
    return path;
}

QString plainName(const QString &text)
{
    static const QRegularExpression others("[^A-Za-z0-9]+");
    constexpr qsizetype longest = 60;
    const QString name = text.split(others, Qt::SkipEmptyParts).join(u'_').left(longest);
    return name.isEmpty() || name[0].isDigit() ? u'x' + name : name;
}

QString distinctName(const QString &text, QStringList &taken)
{
    QString name = plainName(text);
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = plainName(text) + QString::number(number);
    taken.append(name);
    return name;
}

} // namespace clwb
