// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/tr.h"
#include <span>
#include <vector>

// What each error code means. The sentences are translated in the context "Errors".

namespace clwb {

struct ErrorCause {
    const char *fault; ///< the id of the finding that stands for it, or ""
    const char *calls; ///< separated by spaces: where it is the usual cause; "" for wherever the code appears
    const char *text;
    const char *fix;
};

struct ErrorCode {
    int code;
    const char *name;
    const char *calls; ///< that return it, separated by spaces; "clEnqueue*" is a family
    const char *meaning;
    std::vector<ErrorCause> causes; ///< the likeliest first
};

/// From 0 to -19.
std::span<const ErrorCode> runtimeErrors();
/// From -30 to -49.
std::span<const ErrorCode> invalidObjectErrors();
/// From -50 to -72.
std::span<const ErrorCode> invalidArgumentErrors();
/// Of extensions and vendors. Some numbers have several names.
std::span<const ErrorCode> extensionErrors();

} // namespace clwb
