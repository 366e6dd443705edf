// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/course/sandbox.h"

namespace clwb::course {

Finding Sandbox::finding() const
{
    const Limits limits = m_limits.value_or(Limits());
    return {"grade-sandbox",
            {{"case", isolates() ? QString("on") : QString("off")},
             {"seconds", limits.seconds},
             {"memory", limits.memoryMiB},
             {"reason", m_whyNot}},
            isolates() ? Severity::Note : Severity::Warning};
}

} // namespace clwb::course
