# SPDX-License-Identifier: GPL-3.0-or-later
add_library(quirk_layer MODULE EXCLUDE_FROM_ALL quirklayer.cpp)
target_link_libraries(quirk_layer PRIVATE clwb_options OpenCL::Headers)
target_compile_definitions(quirk_layer PRIVATE CL_TARGET_OPENCL_VERSION=300)

clwb_test(tst_quirks.cpp clwb_tuning clwb_probes_client clwb_rc5_client clwb_diagnosis clwb_data)
target_compile_definitions(tst_quirks PRIVATE QUIRK_LAYER="$<TARGET_FILE:quirk_layer>")
add_dependencies(tst_quirks quirk_layer)
