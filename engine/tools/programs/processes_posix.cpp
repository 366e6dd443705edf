// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/processes.h"

#include "engine/base/childprocess.h"
#include "engine/tools/doctor/machine/linuxfiles.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <csignal>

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

QString preload(const QString &library, QProcess &process, const QString &spare)
{
    QProcessEnvironment environment = process.processEnvironment();
    const auto prepend = [&](const QString &name, const QString &value) {
        environment.insert(name, environment.value(name).isEmpty() ? value : value + u':' + environment.value(name));
    };
    // The variable cannot hold a space.
    const QString link = spare + u'/' + QFileInfo(library).fileName();
    prepend("LD_PRELOAD", library.contains(u' ') && QFile::link(library, link) ? link : library);
    // A program built with AddressSanitizer would refuse to start after another library.
    prepend("ASAN_OPTIONS", "verify_asan_link_order=0");
    process.setProcessEnvironment(environment);
    return library;
}

} // namespace clwb
