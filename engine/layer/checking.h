// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/launch.h"

// The layer's part in checking a program.
namespace clwb::layer {

/// Saves the launch for the checker, and waits for its answer. False if the launch must not be made.
bool handOverForCheck(const KnownLaunch &launch);

/// As clCreateBuffer, but one that would have no contents is filled with marks.
cl_mem createMarkedBuffer(cl_context context, cl_mem_flags flags, size_t size, void *data, cl_int *error);

/// Writes down any marks in what the host is about to read, from `offset` of a buffer.
void lookForMarks(std::string_view bytes, size_t offset);

} // namespace clwb::layer
