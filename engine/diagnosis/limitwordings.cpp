// SPDX-License-Identifier: GPL-3.0-or-later
// Findings of the peaks and probes.
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> limitWordings()
{
    static const Wording table[] = {
        {"probe-wrong",
         QT_TRANSLATE_NOOP("Findings", "{kernel} is missing or gave a wrong result, so its time means nothing."),
         QT_TRANSLATE_NOOP("Findings", "If you have edited probes.cl, undo that. If not, suspect the driver.")},
        {"peaks-not-remembered", QT_TRANSLATE_NOOP("Findings", "The measurements could not be kept. {reason}")},
    };
    return table;
}

} // namespace clwb
