// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/childprocess.h"

#include <csignal>

#include <qt_windows.h>

namespace clwb {
namespace {

/// Only this process holds it, so its members end with this process.
HANDLE jobOfChildren()
{
    static HANDLE job = [] {
        HANDLE made = CreateJobObjectW(nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        SetInformationJobObject(made, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        return made;
    }();
    return job;
}

} // namespace

void tieToParent(QProcess &process)
{
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments *arguments) { arguments->flags |= CREATE_NEW_PROCESS_GROUP; });
    QObject::connect(&process, &QProcess::started, [&process] {
        HANDLE child =
            OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(process.processId()));
        AssignProcessToJobObject(jobOfChildren(), child);
        CloseHandle(child);
    });
}

QString crashName(int code)
{
    // A worker on another machine dies of a signal.
    return code > 0 ? QString("signal %1").arg(code) : QString::asprintf("exception 0x%08X", code);
}

bool isBadAccess(int code)
{
    return static_cast<DWORD>(code) == EXCEPTION_ACCESS_VIOLATION || code == SIGSEGV;
}

bool isFault(int code)
{
    return code < 0 && static_cast<DWORD>(code) != STATUS_CONTROL_C_EXIT;
}

} // namespace clwb
