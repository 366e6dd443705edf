// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <span>

namespace clwb {

/// The English of one finding. "{name}" stands for an argument, and "{name:bytes}" for one that is a size.
struct Wording {
    const char *key; ///< the id, or "id/case"
    const char *message;
    const char *fix = "";
};

std::span<const Wording> wordings();

} // namespace clwb
