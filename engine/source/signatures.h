// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/syntax.h"

namespace clwb {

/// The kernels that a program defines or only declares, for where no driver tells their arguments.
QList<KernelInfo> kernelsDeclaredIn(const SyntaxTree &tree);

/// Such as "__kernel void add(__global float* sum, int n);", a line for each.
QString declarationsOf(const QList<KernelInfo> &kernels);

} // namespace clwb
