# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_client
    SOURCES childprocess_${CLWB_SYSTEM}.cpp
            devicechoice.cpp examination.cpp listing.cpp remote.cpp remotelisting.cpp session.cpp ssh.cpp
            storedfile.cpp workerclient.cpp
    PUBLIC clwb_model clwb_experiment
    PRIVATE clwb_data clwb_diagnosis clwb_checks)
add_dependencies(clwb_client clwb-worker)
set_source_files_properties(workerclient.cpp PROPERTIES COMPILE_DEFINITIONS CLWB_WORKER_NAME="$<TARGET_FILE_NAME:clwb-worker>")
