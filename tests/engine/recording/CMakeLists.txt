# SPDX-License-Identifier: GPL-3.0-or-later
# Programs to record. They link OpenCL, whose development files only the tests install.
add_executable(recording_subject EXCLUDE_FROM_ALL subject.cpp)
add_executable(recording_overhead EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/benchmarks/recording/overhead.cpp)
foreach(program recording_subject recording_overhead)
    target_link_libraries(${program} PRIVATE OpenCL::HeadersCpp OpenCL::Headers Threads::Threads -lOpenCL)
endforeach()
target_include_directories(recording_overhead PRIVATE ${PROJECT_SOURCE_DIR}) # scripts/lint names its file from there
target_compile_definitions(recording_subject PRIVATE CL_TARGET_OPENCL_VERSION=300)
target_compile_definitions(recording_overhead PRIVATE ${CLWB_OPENCL_HPP_DEFINITIONS})

add_library(late_error_layer MODULE EXCLUDE_FROM_ALL lateerrorlayer.cpp)
target_link_libraries(late_error_layer PRIVATE OpenCL::Headers)
target_compile_definitions(late_error_layer PRIVATE CL_TARGET_OPENCL_VERSION=300)

foreach(test tst_layer tst_programdiagnosis tst_lifting)
    clwb_test(${test}.cpp clwb_recording)
    target_compile_definitions(${test} PRIVATE LATE_ERROR_LAYER="$<TARGET_FILE:late_error_layer>")
    add_dependencies(${test} clwb recording_subject recording_overhead late_error_layer)
endforeach()
