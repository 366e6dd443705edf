// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"
#include "engine/workloads/rc5/shared/messages.h"

// The rates and group sizes of the cores, in rc5-cores.json in the data folder. They hold for one device, one driver
// and one text of the kernels. These throw InputError, and leave a file alone that is damaged or from a newer release.
namespace clwb::rc5 {

QList<CoreReport> rememberedCores(const Job &job);
/// Replaces the cores of these names, and keeps the others. One that failed is dropped, so that it is tested again.
void rememberCores(const Job &job, const QList<CoreReport> &cores);
void forgetCores(const Job &job);

} // namespace clwb::rc5
