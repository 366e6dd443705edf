// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/threadstack.h"

#include <windows.h>

qint64 clwb::threadStackBytes()
{
    ULONG_PTR low = 0;
    ULONG_PTR high = 0;
    GetCurrentThreadStackLimits(&low, &high);
    return static_cast<qint64>(high - low);
}
