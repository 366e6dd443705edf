// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/launch.h"

#include <functional>

// The layer's part in checking a program.
namespace clwb::layer {

/// Saves the launch for the checker, and waits for its answer. False if the launch must not be made.
bool handOverForCheck(const KnownLaunch &launch);

/// In place of a new buffer or image without contents, one that is full of marks. The driver has first answered the
/// program's own request with `plain`, as it may be one that no memory could meet. `create` takes flags and contents.
cl_mem withMarks(cl_mem plain, cl_mem_flags flags, const std::function<cl_mem(cl_mem_flags, void *)> &create);
/// Fills new shared virtual memory with marks, and returns it.
void *markShared(cl_context context, void *memory, size_t size);

/// Some bytes that the host is about to read, and where they lie in their buffer or image.
struct Stretch {
    std::string_view bytes;
    size_t offset = 0;
};
/// Writes down any marks in them.
void lookForMarks(const std::vector<Stretch> &stretches);

} // namespace clwb::layer
