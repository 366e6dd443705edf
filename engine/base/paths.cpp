// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"

#include "engine/base/tr.h"

#include <QCoreApplication>
#include <QDebug>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#include <atomic>

namespace clwb {
namespace {

/// The setting falls back to the machine's, like every other.
QString wantedDataFolder()
{
    if (QString given = qEnvironmentVariable("CLWB_DATA_FOLDER"); !given.isEmpty())
        return given;
    // QSettings takes a value with a comma for a list.
    return QSettings("clworkbench", "clworkbench").value("dataFolder").toStringList().join(", ");
}

/// One line of a lab's settings names a folder for each user. Empty if a variable in it is not set.
QString withVariablesExpanded(const QString &path)
{
    static const QRegularExpression variable(R"(^~(?=[/\\]|$)|(?|\$(\w+)|\$\{(\w+)\}|%(\w+)%))");
    QString expanded;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : variable.globalMatch(path)) {
        const QString name = match.captured(1);
        const QString value = name.isEmpty() ? QDir::homePath() : qEnvironmentVariable(qPrintable(name));
        if (value.isEmpty())
            return {};
        expanded += path.mid(done, match.capturedStart() - done) + value;
        done = match.capturedEnd();
    }
    return expanded + path.mid(done);
}

} // namespace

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
    const QString wanted = wantedDataFolder();
    if (QString moved = QDir::cleanPath(withVariablesExpanded(wanted));
        QDir::isAbsolutePath(moved) && QDir().mkpath(moved) && QFileInfo(moved).isWritable())
        return moved;
    QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/clworkbench";
    QDir().mkpath(folder);
    if (static std::atomic_flag warned; !wanted.isEmpty() && !warned.test_and_set()) {
        qWarning().noquote() << Tr::tr("The data folder “%1” is not the full path of a folder that you can write to. "
                                       "%2 is used instead.")
                                    .arg(wanted, folder);
    }
    return folder;
}

} // namespace clwb
