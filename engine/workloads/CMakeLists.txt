# SPDX-License-Identifier: GPL-3.0-or-later
# A workload has two sides, each registered by one line: its host driver in drivers.cpp, which runs in the worker,
# and its self-check in checks.cpp, which the client prepares.

clwb_library(clwb_drivers SOURCES drivers.cpp PUBLIC clwb_runtime PRIVATE clwb_lpcnet_driver clwb_probes_driver clwb_rc5_driver)

clwb_library(clwb_checks SOURCES checks.cpp PUBLIC clwb_model PRIVATE clwb_lpcnet clwb_rc5)

add_subdirectory(lpcnet)
add_subdirectory(probes)
add_subdirectory(rc5)
