// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> insideWordings()
{
    return {};
}

} // namespace clwb
