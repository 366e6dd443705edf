// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"

namespace clwb {

/// The kernels of a SPIR-V module with their arguments, which drivers do not tell. Integers are signed unless the
/// module names their types, and a struct comes as its bytes. Throws InputError if the module is damaged.
QList<KernelInfo> kernelsInSpirV(const QByteArray &module);

} // namespace clwb
