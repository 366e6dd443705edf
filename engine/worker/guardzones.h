// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/planrunner.h"

namespace clwb {

/// Puts marked bytes before and behind each buffer that a kernel may write, by rewriting the request: the buffer grows,
/// and the kernel gets a sub-buffer that begins behind the first zone.
class GuardZones
{
public:
    GuardZones() = default;
    GuardZones(RunRequest &request, const cl::Device &device);

    /// After the run: a finding for each zone that has changed. The runner then gives up its results, whose pages
    /// would be shifted.
    QList<Finding> inspect(PlanRunner &runner) const;

private:
    struct Zone {
        QString buffer;
        qint64 first = 0;    ///< in elements of the grown buffer
        qint64 elements = 0; ///< as many as lie before the user's first
        qint64 count = 0;    ///< of the user's elements
        QByteArray marks;
    };

    QList<Zone> m_zones;
};

} // namespace clwb
