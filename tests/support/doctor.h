// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/findingtext.h"
#include "engine/tools/doctor/checkup.h"
#include "tests/support/files.h"

namespace clwb::test {

inline Evidence recorded(const QString &name)
{
    return Checkup::load(fixture("doctor/" + name + ".json")).evidence;
}

/// The ids of errors and warnings, in alphabetical order.
inline QString faultsIn(const QList<Finding> &findings)
{
    QStringList ids;
    for (const Finding &finding : findings) {
        if (finding.severity != Severity::Note)
            ids.append(finding.id);
    }
    ids.sort();
    return ids.join(u' ');
}

inline Finding findingWithId(const QList<Finding> &findings, const QString &id)
{
    const auto found = std::ranges::find(findings, id, &Finding::id);
    return found == findings.end() ? Finding() : *found;
}

inline QString wordsOf(const Finding &finding)
{
    const FindingText text = describe(finding);
    return QStringList{text.message, text.meaning, describeCertainty(finding), text.fix, text.command}.join(u'\n');
}

} // namespace clwb::test
