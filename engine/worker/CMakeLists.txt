# SPDX-License-Identifier: GPL-3.0-or-later
add_subdirectory(runtime)

clwb_program(clwb-worker
    layoutprobe.cpp main.cpp planrunner.cpp programs.cpp properties.cpp propertytable.cpp server.cpp
    storage.cpp structscan.cpp)
target_link_libraries(clwb-worker PRIVATE clwb_runtime clwb_drivers)
