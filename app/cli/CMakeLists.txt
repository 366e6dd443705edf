# SPDX-License-Identifier: GPL-3.0-or-later
clwb_program(clwb
    buildcommand.cpp
    command.cpp
    devicescommand.cpp
    doctorcommand.cpp
    experimentoptions.cpp
    explaincommand.cpp
    lpcnetcommand.cpp
    main.cpp
    peakscommand.cpp
    rc5command.cpp
    report.cpp
    runcommand.cpp)
target_link_libraries(clwb PRIVATE clwb_analysis clwb_client clwb_diagnosis clwb_doctor clwb_lpcnet_client clwb_rc5_client CLI11::CLI11)
target_compile_definitions(clwb PRIVATE CLWB_VERSION="${PROJECT_VERSION}")
target_link_libraries(clwb PRIVATE clwb_inspection clwb_probes_client)
