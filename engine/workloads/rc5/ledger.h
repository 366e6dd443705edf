// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/rc5/checkpoint.h"

namespace clwb::rc5 {

/// Deals a search's keys out to devices. At every moment each key is free, held by one device, or searched.
class Ledger
{
public:
    Ledger(const Checkpoint &start, qsizetype devices);

    bool hasFreeKeys() const { return !m_free.isEmpty(); }
    /// The next keys for a device of that speed, which must hold none: a few seconds' worth, and towards the end no
    /// more than its share by speed, so that all finish together. A lone device gets all.
    KeyRange claim(qsizetype device, double keysPerSecond);
    /// So many keys from the start of its claim are searched.
    void advance(qsizetype device, KeyCount searched, const std::optional<Key> &key = {});
    /// Frees the rest of its claim.
    void release(qsizetype device);
    /// It takes no further part. If it cannot be trusted, all that it has searched is free again.
    void retire(qsizetype device, bool trusted);

    KeyCount searchedBy(qsizetype device) const;
    Checkpoint checkpoint() const;

private:
    struct Account {
        KeyRange claim;
        KeyCount searched; ///< of the claim
        QList<KeyRange> done;
        KeyCount doneCount;
        std::optional<double> keysPerSecond; ///< unknown until its first claim
    };

    Checkpoint m_start;
    QList<KeyRange> m_free;
    QList<Account> m_accounts;
};

} // namespace clwb::rc5
