# SPDX-License-Identifier: GPL-3.0-or-later
# Stand-ins for what a real machine cannot be made to do on request.
add_library(stand_in_driver MODULE EXCLUDE_FROM_ALL standindriver.cpp)
target_link_libraries(stand_in_driver PRIVATE clwb_options OpenCL::Headers ${CMAKE_DL_LIBS})
target_compile_definitions(stand_in_driver PRIVATE CL_TARGET_OPENCL_VERSION=300)

clwb_test(tst_datafiles.cpp clwb_data)
clwb_test(tst_diagnosis.cpp clwb_diagnosis clwb_analysis)
clwb_test(tst_experimentfiles.cpp clwb_experiment)
clwb_test(tst_history.cpp clwb_store clwb_data Qt6::Sql)
clwb_test(tst_arguments.cpp clwb_client clwb_diagnosis)
clwb_test(tst_runs.cpp clwb_client clwb_diagnosis clwb_analysis)
clwb_test(tst_worker.cpp clwb_client clwb_diagnosis)
target_compile_definitions(tst_worker PRIVATE STAND_IN_DRIVER="$<TARGET_FILE:stand_in_driver>")
add_dependencies(tst_worker stand_in_driver clwb)
add_subdirectory(doctor)
add_subdirectory(limits)
add_subdirectory(workloads)
