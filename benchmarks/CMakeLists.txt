# SPDX-License-Identifier: GPL-3.0-or-later
clwb_program(window_benchmark EXCLUDE_FROM_ALL codehelpbenchmark.cpp scalebenchmark.cpp windowbenchmark.cpp)
target_link_libraries(window_benchmark PRIVATE clwb_gui Qt6::Test)
add_dependencies(window_benchmark clworkbench)

if(NOT WIN32)
    clwb_program(screenshots EXCLUDE_FROM_ALL screenshots.cpp)
    target_link_libraries(screenshots PRIVATE clwb_gui Qt6::Test)
    add_dependencies(screenshots clworkbench recording_subject)
endif()

# The peer for the accuracy of event times. It alone links OpenCL, whose development files only the tests install.
add_executable(barehost EXCLUDE_FROM_ALL barehost.cpp)
target_link_libraries(barehost PRIVATE OpenCL::HeadersCpp OpenCL::Headers -lOpenCL)
target_compile_definitions(barehost PRIVATE ${CLWB_OPENCL_HPP_DEFINITIONS})
