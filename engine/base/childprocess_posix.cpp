// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/childprocess.h"

#include <csignal>
#include <cstring>

#include <sys/prctl.h>

namespace clwb {

void tieToParent(QProcess &process)
{
    process.setChildProcessModifier([] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        std::signal(SIGINT, SIG_IGN);
    });
}

QString crashName(int code)
{
    return QString::fromLocal8Bit(strsignal(code));
}

bool isBadAccess(int code)
{
    return code == SIGSEGV || code == SIGBUS;
}

bool isFault(int code)
{
    return isBadAccess(code) || QList{SIGABRT, SIGILL, SIGFPE, SIGTRAP}.contains(code);
}

} // namespace clwb
