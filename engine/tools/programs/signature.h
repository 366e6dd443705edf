// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"

namespace clwb {

// Drivers tell a kernel's arguments only if the program asks for that at the build, so they are read from the source.

/// Nothing where the preprocessor has a hand in the list, or where it does not have `count` arguments. A type that is
/// not built in has the size 0.
QList<KernelArgument> declaredArguments(const QString &code, const QString &kernel, qsizetype count);

QStringList declaredKernels(const QString &code);

} // namespace clwb
