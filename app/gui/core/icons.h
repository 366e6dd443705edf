// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include <QIcon>

namespace clwb {

enum class Tint {
    Text,
    OnPrimary, ///< on the fill of a primary button
    None,      ///< the icon has colours of its own
};

/// An icon of the Breeze theme that app/gui/CMakeLists.txt lists. It follows the palette, and is sharp at any scale.
QIcon icon(const QString &name, Tint tint = Tint::Text);
QIcon iconOf(Severity severity);

} // namespace clwb
