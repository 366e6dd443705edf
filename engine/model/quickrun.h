// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/cbor.h"

namespace clwb {

/// Asks a worker to run a candidate with the least work round it: buffers that are only read are written once, and
/// transfers are not recorded.
struct QuickRun {

    qint64 bestNs = 0; ///< of all kernels of the best candidate so far; 0 if there is none
    /// The record gets a hash of each of these, so that contents which have been checked need not travel
    /// again.
    QStringList digested;
    CLWB_FIELDS(bestNs, digested)

    /// Whether to time another run after the warm-up and `done` repeats. `repeats` is that of the request.
    bool wantsMore(int done, std::optional<int> repeats, qint64 fastestNs, qint64 elapsedMs) const
    {
        // On a busy machine one run may be late by many milliseconds, which must not lose a good candidate.
        const bool hopeless = fastestNs > 8 * bestNs + (done == 0 ? 100'000'000 : 0);
        const bool slow = done >= 2 && 2 * fastestNs > 3 * bestNs;
        if (bestNs > 0 && (hopeless || slow))
            return false;
        return repeats ? done < *repeats : done < 3 || (done < 7 && elapsedMs < 300);
    }
};

} // namespace clwb
