// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/calls.h"

#include <CL/cl_icd.h>
#include <string>

namespace clwb::layer {

/// A function for each call that is recorded; null where there is none.
struct Dispatch : cl_icd_dispatch {
#define CLWB_MEMBER(name, role, parameters) decltype(&::name) name; // NOLINT(bugprone-macro-parentheses)
    CLWB_EXTENSION_CALLS(CLWB_MEMBER)
#undef CLWB_MEMBER
};

/// The next layer, or the loader. The layer's own calls go here, so that they are not recorded.
inline Dispatch next;

/// Makes `target`, which the library `loader` holds, the next one. False if this process has one already.
bool standBefore(const cl_icd_dispatch &target, const std::string &loader);
/// The functions that the program is to call. Null until standBefore() has been.
const Dispatch *ownFunctions();
/// What to give a program that has asked a driver for the function `name`, and would get `address`.
void *recordingExtension(std::string_view name, void *address);

} // namespace clwb::layer
