// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/cxxruntime.h"

// Here each driver has the runtime that it was built with.
void clwb::adoptDriversCxxRuntime(char ** /*argv*/, const char * /*driver*/) {}
