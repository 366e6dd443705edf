# SPDX-License-Identifier: GPL-3.0-or-later
add_subdirectory(load)
add_subdirectory(runtime)

clwb_program(clwb-worker
    apimistakes.cpp apisetup.cpp guardzones.cpp
    layoutprobe.cpp libraries_${CLWB_SYSTEM}.cpp main.cpp planrunner.cpp repeatjudge.cpp prober.cpp programs.cpp
    properties.cpp propertytable.cpp server.cpp splitlaunch.cpp storage.cpp structscan.cpp)
target_link_libraries(clwb-worker PRIVATE clwb_runtime clwb_drivers ${CMAKE_DL_LIBS})
target_sources(clwb-worker PRIVATE binaries.cpp gpuaddress.cpp)
target_link_libraries(clwb-worker PRIVATE clwb_load)
