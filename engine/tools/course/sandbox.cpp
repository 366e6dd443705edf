// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/sandbox.h"

namespace clwb::course {

namespace {

struct GradeSandbox {
    double seconds = 0;
    qint64 memory = 0;
    QString reason;
    CLWB_FINDING("grade-sandbox", Note, seconds, memory, reason)
    CLWB_CASE(asOn, "on",
              Findings::tr("Each answer ran in bubblewrap, with no network and no access to the course or other "
                           "hand-ins, for at most {seconds} s and with {memory} MiB."))
    CLWB_CASE(
        asOff, "off",
        Findings::tr("Bubblewrap cannot be used ({reason}). Answers have limits of {seconds} s and {memory} MiB, but "
                     "can reach the network and all your files, other hand-ins too."),
        Findings::tr("Install the package bubblewrap, or grade with an account or a machine that has no other data."))
};

} // namespace

Finding Sandbox::finding() const
{
    const Limits limits = m_limits.value_or(Limits());
    const GradeSandbox sandbox{limits.seconds, limits.memoryMiB, m_whyNot};
    return isolates() ? sandbox.asOn() : withSeverity(Severity::Warning, sandbox.asOff());
}

} // namespace clwb::course
