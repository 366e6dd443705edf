# SPDX-License-Identifier: GPL-3.0-or-later
add_library(stand_in_driver MODULE EXCLUDE_FROM_ALL standindriver_windows.cpp)

clwb_test(tst_doctor_windows.cpp clwb_engine)
target_compile_definitions(tst_doctor_windows PRIVATE STAND_IN_DRIVER="$<TARGET_FILE:stand_in_driver>")
add_dependencies(tst_doctor_windows stand_in_driver)
set_tests_properties(tst_doctor_windows PROPERTIES RUN_SERIAL ON)
clwb_test(tst_worker_windows.cpp clwb_engine OpenCL::Headers)
target_compile_definitions(tst_worker_windows PRIVATE CL_TARGET_OPENCL_VERSION=300 LAYER_LIBRARY="$<TARGET_FILE:clwb-layer>")


# The engine's tests, but for those that need Linux's loader, its shell or its tools.
foreach(test
        experiment/tst_experimentfiles model/tst_datafiles session/tst_arguments session/tst_runs source/tst_diagnosis
        tools/exchange/tst_traces tools/profiler/tst_history workloads/lpcnet/tst_lpcnetencoder
        workloads/lpcnet/tst_lpcnetfiles workloads/lpcnet/tst_lpcnetkernels workloads/rc5/tst_rc5)
    clwb_test(../engine/${test}.cpp clwb_engine Qt6::Sql)
endforeach()
