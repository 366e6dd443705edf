// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/processes.h"

#include "engine/base/childprocess.h"
#include "engine/tools/doctor/machine/linuxfiles.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <csignal>
#include <unistd.h>

namespace clwb {
namespace {

/// Python's packages rename their copies, as in libOpenCL-e0b1f2a3.so.1.
QString loaderIn(const QByteArray &listing)
{
    static const QRegularExpression path(R"( (/(?:.*/)?libOpenCL[^/\s]*\.so\S*))");
    const QString found = path.match(QString::fromLocal8Bit(listing)).captured(1);
    return found.isEmpty() ? found : QFileInfo(found).canonicalFilePath();
}

} // namespace

QList<qint64> familyOf(qint64 process)
{
    QList<qint64> family = {process};
    for (qsizetype index = 0; index < family.size(); ++index) {
        for (const QString &thread : pathsIn(QString("/proc/%1/task").arg(family[index]), {"*"})) {
            for (const QByteArray &child : headOf(thread + "/children").split(' ')) {
                if (child.toLongLong() > 0 && !family.contains(child.toLongLong()))
                    family.append(child.toLongLong());
            }
        }
    }
    return family;
}

QString loaderInUse(qint64 process)
{
    return loaderIn(headOf(QString("/proc/%1/maps").arg(process), 1 << 20));
}

QString loaderLinkedTo(const QString &executable)
{
    return loaderIn(runChild({{"ldd", executable}, 5}).output);
}

void endProcess(qint64 process, bool force)
{
    if (process > 1)
        kill(static_cast<pid_t>(process), force ? SIGKILL : SIGTERM);
}

void sendOutputToErrors(QProcess &process)
{
    process.setChildProcessModifier([] { dup2(STDERR_FILENO, STDOUT_FILENO); });
}

} // namespace clwb
