# SPDX-License-Identifier: GPL-3.0-or-later
clwb_program(clwb
    buildcommand.cpp
    checkoptions.cpp
    command.cpp
    devicescommand.cpp
    doctorcommand.cpp
    exchangecommands.cpp
    experimentoptions.cpp
    explaincommand.cpp
    lpcnetcommand.cpp
    main.cpp
    profilereport.cpp
    peakscommand.cpp
    rc5command.cpp
    report.cpp
    runcommand.cpp
    sweepcommand.cpp
    terminal_${CLWB_SYSTEM}.cpp)
target_link_libraries(clwb PRIVATE
    clwb_check clwb_doctor clwb_exchange clwb_inspection clwb_profiler
    clwb_lpcnet_client clwb_probes_client clwb_rc5_client CLI11::CLI11)
target_compile_definitions(clwb PRIVATE CLWB_VERSION="${PROJECT_VERSION}")
add_subdirectory(tuning)
add_subdirectory(cluster)
add_subdirectory(recording)
add_subdirectory(course)
add_subdirectory(inside)
