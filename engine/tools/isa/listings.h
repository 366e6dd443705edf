// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/isa/kernelcode.h"

namespace clwb::isa {

// These read what the makers' compilers write. A file is given by the name that the compiler knows it by.

/// Clang's assembly, with its metadata.
QList<KernelCode> readAmdAssembly(const QString &text);
/// The built-in functions that it calls and does not have.
QStringList missingInPtx(const QString &ptx);
/// `listing` is from nvdisasm, or else it is the PTX.
QList<KernelCode> readNvidiaListing(const QString &listing, const QString &ptxasLog);
/// One kernel from what objdump says of a whole program. It has no instructions if it is not found.
KernelCode readDisassembly(const QString &listing, const QString &name);
/// The .asm and the .cos file that Intel's compiler dumps for a kernel.
KernelCode readIntelDump(const QString &assembly, const QString &tokens, int width);

} // namespace clwb::isa
