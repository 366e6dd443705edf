// SPDX-License-Identifier: GPL-3.0-or-later
// clwb-limit MEBIBYTES PROGRAM ARGUMENTS...: what `ulimit` and `exec` do in a POSIX shell.
#include <QCoreApplication>
#include <QProcess>

#include <qt_windows.h>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{.JobMemoryLimit = words.value(1).toULongLong() << 20};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    if (words.size() < 3 || !SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits) ||
        !AssignProcessToJobObject(job, GetCurrentProcess()))
        return 2;

    QProcess program;
    program.setProcessChannelMode(QProcess::ForwardedChannels);
    program.setInputChannelMode(QProcess::ForwardedInputChannel);
    program.start(words[2], words.mid(3));
    return program.waitForFinished(-1) ? program.exitCode() : 2;
}
