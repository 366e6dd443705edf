# SPDX-License-Identifier: GPL-3.0-or-later
clwb_program(window_benchmark EXCLUDE_FROM_ALL windowbenchmark.cpp)
target_link_libraries(window_benchmark PRIVATE clwb_gui_window Qt6::Test)
add_dependencies(window_benchmark clworkbench)
