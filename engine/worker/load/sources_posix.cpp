// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/load/loadsource.h"

namespace clwb {

std::vector<std::unique_ptr<LoadSource>> openLoadSources(const GpuAddress &address, const QString &root)
{
    // Work that AMD's ROCm submits is missing from fdinfo, but not from sysfs.
    std::vector<std::unique_ptr<LoadSource>> sources;
    sources.push_back(openFdinfo(address, root));
    sources.push_back(openSysfs(address, root));
    sources.push_back(openNvml(address, "libnvidia-ml.so.1"));
    return sources;
}

} // namespace clwb
