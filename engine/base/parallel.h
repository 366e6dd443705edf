// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QtGlobal>

#include <functional>

namespace clwb {

/// Calls `work` for each index below `count`, on all cores, and returns when all calls have. If some throw, the
/// exception of the lowest index is passed on, and higher indices may be left out.
void forEachInParallel(qsizetype count, const std::function<void(qsizetype)> &work);

} // namespace clwb
