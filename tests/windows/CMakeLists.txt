# SPDX-License-Identifier: GPL-3.0-or-later
add_library(stand_in_driver MODULE EXCLUDE_FROM_ALL standindriver_windows.cpp)

clwb_test(tst_doctor_windows.cpp clwb_doctor)
target_compile_definitions(tst_doctor_windows PRIVATE STAND_IN_DRIVER="$<TARGET_FILE:stand_in_driver>")
add_dependencies(tst_doctor_windows stand_in_driver clwb)
set_tests_properties(tst_doctor_windows PROPERTIES RUN_SERIAL ON)
clwb_test(tst_worker_windows.cpp clwb_recording OpenCL::Headers)
target_compile_definitions(tst_worker_windows PRIVATE CL_TARGET_OPENCL_VERSION=300 LAYER_LIBRARY="$<TARGET_FILE:clwb-layer>")
add_dependencies(tst_worker_windows clwb clwb-limit)

# The engine's tests, but for those that need Linux's loader, its shell or its tools.
clwb_test(../engine/tst_arguments.cpp clwb_client clwb_diagnosis)
clwb_test(../engine/tst_datafiles.cpp clwb_data)
clwb_test(../engine/tst_diagnosis.cpp clwb_diagnosis clwb_analysis)
clwb_test(../engine/tst_experimentfiles.cpp clwb_experiment)
clwb_test(../engine/tst_history.cpp clwb_store clwb_data Qt6::Sql)
clwb_test(../engine/tst_runs.cpp clwb_client clwb_diagnosis clwb_analysis)
clwb_test(../engine/exchange/tst_traces.cpp clwb_exchange clwb_diagnosis)
clwb_test(../engine/workloads/tst_lpcnetencoder.cpp clwb_lpcnet)
clwb_test(../engine/workloads/tst_lpcnetfiles.cpp clwb_lpcnet)
clwb_test(../engine/workloads/tst_lpcnetkernels.cpp clwb_lpcnet_client clwb_analysis clwb_diagnosis)
clwb_test(../engine/workloads/tst_rc5.cpp clwb_rc5_client clwb_recording)
