# SPDX-License-Identifier: GPL-3.0-or-later
# Nothing here links an OpenCL library: runtime/dispatch.cpp opens one.
clwb_folders(folders . ../workloads/*/driver)
clwb_library(clwb_server ${folders})
target_link_libraries(clwb_server
    PUBLIC clwb_core OpenCL::HeadersCpp OpenCL::Headers Threads::Threads
    PRIVATE ${CMAKE_DL_LIBS} $<$<PLATFORM_ID:Windows>:pdh>)
# The C headers are those of 3.0 for the sake of their constants; the calls are those of 1.2.
target_compile_definitions(clwb_server PUBLIC ${CLWB_OPENCL_HPP_DEFINITIONS}
    CL_TARGET_OPENCL_VERSION=300 CL_USE_DEPRECATED_OPENCL_1_1_APIS CL_USE_DEPRECATED_OPENCL_1_2_APIS)

clwb_program(clwb-worker main.cpp)
target_link_libraries(clwb-worker PRIVATE clwb_server)
