# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(worker/tst_load.cpp clwb_server)
clwb_tests_here(clwb_engine Qt6::Sql)
foreach(test tst_saves tst_formats)
    # It needs no window, so these tests also run where none is built.
    target_sources(${test} PRIVATE ${PROJECT_SOURCE_DIR}/app/gui/editor/recoveryfile.cpp)
endforeach()

# stand_in(NAME SOURCE TEST...): a library in place of what a real machine cannot be made to do on request. Those
# tests get its path as a macro, which is its name in capitals.
function(stand_in name source)
    add_library(${name} MODULE EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE clwb_options OpenCL::Headers ${CMAKE_DL_LIBS})
    target_compile_definitions(${name} PRIVATE CL_TARGET_OPENCL_VERSION=300)
    string(TOUPPER ${name} macro)
    foreach(test IN LISTS ARGN)
        target_compile_definitions(${test} PRIVATE ${macro}="$<TARGET_FILE:${name}>")
        add_dependencies(${test} ${name})
    endforeach()
endfunction()

set(recording_tests tst_layer tst_programdiagnosis tst_lifting tst_programcheck tst_replacing)
stand_in(stand_in_driver session/standindriver.cpp tst_worker tst_stagedfaults)
stand_in(quirk_layer session/quirklayer.cpp tst_quirks)
stand_in(standin_nvml worker/standinnvml.cpp tst_load)
stand_in(late_error_layer tools/programs/lateerrorlayer.cpp ${recording_tests})

# Drivers that cannot be loaded: one lacks a function, and one a library.
stand_in(driver_without_symbol tools/doctor/unresolveddriver.cpp tst_stagedfaults)
target_link_options(driver_without_symbol PRIVATE -Wl,-z,lazy)
stand_in(driver_without_library tools/doctor/unresolveddriver.cpp tst_stagedfaults)
add_library(absent_library SHARED EXCLUDE_FROM_ALL tools/doctor/unresolveddriver.cpp)
target_compile_definitions(absent_library PRIVATE IS_THE_DEPENDENCY)
target_link_libraries(driver_without_library PRIVATE absent_library)
set_target_properties(driver_without_library PROPERTIES SKIP_BUILD_RPATH ON)

# Programs to record. They link OpenCL, whose development files only the tests install.
add_executable(recording_subject EXCLUDE_FROM_ALL tools/programs/subject.cpp)
add_executable(recording_overhead EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/benchmarks/recording/overhead.cpp)
foreach(program recording_subject recording_overhead)
    target_link_libraries(${program} PRIVATE OpenCL::HeadersCpp OpenCL::Headers Threads::Threads -lOpenCL)
    foreach(test IN LISTS recording_tests)
        add_dependencies(${test} ${program})
    endforeach()
endforeach()
add_executable(recording_opener EXCLUDE_FROM_ALL tools/programs/opener.cpp)
target_link_libraries(recording_opener PRIVATE OpenCL::Headers ${CMAKE_DL_LIBS})
target_compile_definitions(recording_opener PRIVATE CL_TARGET_OPENCL_VERSION=300)
add_dependencies(tst_layer recording_opener)
target_include_directories(recording_overhead PRIVATE ${PROJECT_SOURCE_DIR}) # scripts/lint names its file from there
target_compile_definitions(recording_subject PRIVATE CL_TARGET_OPENCL_VERSION=300)
target_compile_definitions(recording_overhead PRIVATE ${CLWB_OPENCL_HPP_DEFINITIONS})
