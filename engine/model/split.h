// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/cbor.h"

namespace clwb {

/// How the buffers follow a launch that is cut along its last dimension. It travels in RunRequest::settings.
struct Slicing {
    /// The bytes that belong to one index of that dimension. Buffers that are not listed are only read, and whole.
    QMap<QString, qint64> bytesPerIndex;
    CLWB_FIELDS(bytesPerIndex)
};

} // namespace clwb
