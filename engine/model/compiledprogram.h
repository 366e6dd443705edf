// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/cbor.h"

namespace clwb {

/// The answer to protocol::Kind::Inspect. The times are by the host's clock.
struct CompiledProgram {
    QByteArray binary;   ///< for clCreateProgramWithBinary; empty if the driver gives none
    QString log;         ///< as verbose as the driver can make it
    qint64 buildNs = 0;  ///< from the source, past the driver's cache
    qint64 binaryNs = 0; ///< to get the binary, which is when some drivers generate code
    qint64 loadNs = 0;   ///< from the binary to its kernels; 0 if the driver refused it
    // Some drivers give one figure for every kernel, which then says nothing.
    bool tellsPrivateMemory = true;
    bool tellsLocalMemory = true;

    CLWB_FIELDS(binary, log, buildNs, binaryNs, loadNs, tellsPrivateMemory, tellsLocalMemory)
};

} // namespace clwb
