# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_peaks.cpp clwb_probes_client clwb_inspection clwb_diagnosis)
add_dependencies(tst_peaks clwb)

add_library(clwb_standin_nvml MODULE EXCLUDE_FROM_ALL standinnvml.cpp)
clwb_test(tst_load.cpp clwb_load clwb_data)
add_dependencies(tst_load clwb_standin_nvml)
target_compile_definitions(tst_load PRIVATE STANDIN_NVML="$<TARGET_FILE:clwb_standin_nvml>")
