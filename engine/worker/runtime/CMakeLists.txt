# SPDX-License-Identifier: GPL-3.0-or-later
# What code inside the worker stands on, the workloads' host drivers included. It links no OpenCL library.
clwb_library(clwb_runtime
    SOURCES channel.cpp dispatch.cpp eventtimes.cpp opendevice.cpp profiler.cpp sharedmemory.cpp
            streams_${CLWB_SYSTEM}.cpp
    PUBLIC clwb_model OpenCL::HeadersCpp OpenCL::Headers Threads::Threads)
# The C headers are those of 3.0 for the sake of their constants; the calls are those of 1.2.
target_compile_definitions(clwb_runtime PUBLIC ${CLWB_OPENCL_HPP_DEFINITIONS}
    CL_TARGET_OPENCL_VERSION=300 CL_USE_DEPRECATED_OPENCL_1_1_APIS CL_USE_DEPRECATED_OPENCL_1_2_APIS)
