// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/findingtext.h"
#include "engine/session/session.h"

#include <QTest>

namespace clwb::test {

/// PoCL, unless CLWB_TEST_DEVICE names another device as --device would.
inline QString wantedDevice()
{
    return qEnvironmentVariable("CLWB_TEST_DEVICE", "Portable Computing Language");
}

inline Device testDevice(Session &session)
{
    return session.chooseDevice(session.devices(), wantedDevice());
}

/// PoCL 6 says 0 for every kernel.
inline bool tellsLocalMemory(const Device &device)
{
    return device.platform != "Portable Computing Language" || device.property("CL_DRIVER_VERSION").toString() < "4";
}

inline QString outcomeReport(const Outcome &outcome)
{
    QString text = statusName(outcome.status);
    for (const Finding &finding : outcome.findings)
        text += "; " + finding.id + ": " + describe(finding).message + u' ' + describe(finding).fix;
    return text;
}

} // namespace clwb::test

#define VERIFY_STATUS(outcome, expected)                                                                               \
    QVERIFY2((outcome).status == (expected), qPrintable(clwb::test::outcomeReport(outcome)))

/// Endless and faulting kernels can take a GPU, and the display, with them.
#define SKIP_UNLESS_CPU(device)                                                                                        \
    if ((device).type != "cpu")                                                                                        \
    QSKIP("this kernel runs on CPU devices only")
