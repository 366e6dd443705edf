// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/ledger.h"

namespace clwb::rc5 {
namespace {

// Each claim is a request, which costs some milliseconds, or a round trip to another machine.
constexpr double longestClaimSeconds = 5;
constexpr double cautiousClaimSeconds = 0.25;
constexpr double shortestClaimSeconds = 0.1;

} // namespace

Ledger::Ledger(const Checkpoint &start, qsizetype devices) : m_start(start), m_free(start.left), m_accounts(devices) {}

KeyRange Ledger::claim(qsizetype device, double keysPerSecond)
{
    Account &account = m_accounts[device];
    // The rate comes from a worker, which may have sent anything.
    account.keysPerSecond = keysPerSecond >= 1 ? std::min(keysPerSecond, 1e15) : 1;
    account.claim = m_free.first();
    if (m_accounts.size() > 1) {
        double freeKeys = 0;
        for (const KeyRange &range : std::as_const(m_free))
            freeKeys += range.count.toDouble();
        double together = 0;
        double longest = longestClaimSeconds;
        for (const Account &each : std::as_const(m_accounts)) {
            together += each.keysPerSecond.value_or(0);
            // One that is still building may turn out to be the fastest by far.
            if (!each.keysPerSecond)
                longest = cautiousClaimSeconds;
        }
        const double seconds = std::clamp(freeKeys / together, shortestClaimSeconds, longest);
        const KeyCount wanted = std::max(static_cast<quint64>(*account.keysPerSecond * seconds), keysPerRow);
        account.claim.count = std::min(account.claim.count, wanted);
    }
    m_free.first() = m_free.first().after(account.claim.count);
    m_free = tidied(m_free);
    return account.claim;
}

void Ledger::advance(qsizetype device, KeyCount searched, const std::optional<Key> &key)
{
    Account &account = m_accounts[device];
    account.searched = std::min(searched, account.claim.count);
    if (key)
        m_start.key = key;
}

void Ledger::release(qsizetype device)
{
    Account &account = m_accounts[device];
    m_free = tidied(m_free << account.claim.after(account.searched));
    account.done.append({account.claim.start, account.searched});
    account.doneCount = account.doneCount + account.searched;
    account.claim = {};
    account.searched = 0;
}

void Ledger::retire(qsizetype device, bool trusted)
{
    release(device);
    Account &account = m_accounts[device];
    if (!trusted) {
        m_free = tidied(m_free + account.done);
        account = {};
    }
    account.keysPerSecond = 0;
}

KeyCount Ledger::searchedBy(qsizetype device) const
{
    return m_accounts[device].doneCount + m_accounts[device].searched;
}

Checkpoint Ledger::checkpoint() const
{
    Checkpoint now = m_start;
    now.left = m_free;
    for (const Account &account : m_accounts)
        now.left.append(account.claim.after(account.searched));
    now.left = tidied(now.left);
    return now;
}

} // namespace clwb::rc5
