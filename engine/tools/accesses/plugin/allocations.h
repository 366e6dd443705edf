// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/accesses/plugin/oclgrindheaders.h"

namespace oclgrind {
class Memory;
class WorkGroup;
} // namespace oclgrind

namespace clwb::plugin {

struct Place {
    int64_t allocation; ///< Oclgrind's number for it; negative in local memory
    int64_t offset;
};

/// An address just before an allocation counts as a negative offset into that one.
Place locate(const oclgrind::Memory &memory, size_t address);

/// Writes an "argument" or "variable" line for all that the kernel can reach. Returns the allocations that are not the
/// user's: the compiler's literals, and the table of a sample.
std::set<int64_t> declareAllocations(std::ostream &log, const oclgrind::Kernel &kernel, const oclgrind::Memory &global,
                                     const oclgrind::WorkGroup &group);

} // namespace clwb::plugin
