// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"
#include "engine/worker/runtime/opendevice.h"

#include <list>

namespace clwb {

/// Builds programs for one device, and keeps the latest few.
class Programs
{
public:
    explicit Programs(OpenDevice &device) : m_device(device) {}

    /// The log and, if it builds, every kernel's signature. The client parses the log.
    /// Measuring the sizes of its own types takes another build, and a workload's driver does not need them.
    BuildResult inspect(const ProgramSource &source, bool measuresTypes = true);
    /// Throws a Failure if it does not build.
    cl::Program require(const ProgramSource &source);

private:
    struct Built {
        ProgramSource source;
        cl::Program program;
        BuildResult result;
        bool inspected = false; ///< with its types
    };

    Built &cached(const ProgramSource &source);
    Built compile(const ProgramSource &source) const;
    void measureTypes(Built &built, bool withOwnTypes) const;
    /// Empty if the device cannot tell.
    QList<quint64> measureSizes(ProgramSource source, const QStringList &types) const;

    OpenDevice &m_device;
    std::list<Built> m_recent;
};

} // namespace clwb
