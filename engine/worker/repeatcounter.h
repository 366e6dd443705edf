// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/statistics/timing.h"

#include <QElapsedTimer>

namespace clwb {

/// Decides how often a run is repeated where the experiment does not say.
class RepeatCounter
{
public:
    explicit RepeatCounter(std::optional<int> wanted);

    bool wantsMore() const;
    int done() const { return static_cast<int>(m_ns.values.size()); }
    /// For the progress; it may be passed.
    int expected() const;
    void add(qint64 kernelNs) { m_ns.values.append(kernelNs); }

private:
    std::optional<int> m_wanted;
    Samples m_ns;
    QElapsedTimer m_clock;
};

} // namespace clwb
