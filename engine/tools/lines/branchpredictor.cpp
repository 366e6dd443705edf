// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/lines/branchpredictor.h"

#include <algorithm>

namespace clwb::lines {

bool BranchPredictor::misses(quint32 site)
{
    constexpr int mostTrust = 3;
    bool missed = false;
    for (const size_t length : {size_t{1}, size_t{4}, size_t{16}, m_path.size()}) {
        const size_t key = qHashBits(m_path.data(), length * sizeof site, length);
        const auto guess = m_guesses.find(key);
        if (guess == m_guesses.end()) {
            // A longer path is learnt only where the shorter ones have failed.
            if (missed || length == 1)
                m_guesses.insert(key, {site});
            break;
        }
        missed = guess->site != site;
        guess->trust = std::min(guess->trust + (missed ? -1 : 1), mostTrust);
        if (guess->trust < 0)
            *guess = {site};
    }
    std::shift_right(m_path.begin(), m_path.end(), 1);
    m_path[0] = site;
    return missed;
}

} // namespace clwb::lines
