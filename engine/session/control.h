// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runrecord.h"

#include <functional>
#include <stop_token>

namespace clwb {

/// How the caller follows and stops a request. `onProgress` is called on the requesting thread.
struct Control {
    std::stop_token stop;
    std::function<void(const Progress &)> onProgress;
};

} // namespace clwb
