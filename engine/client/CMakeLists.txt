# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_client
    SOURCES devicechoice.cpp examination.cpp listing.cpp remote.cpp remotelisting.cpp session.cpp ssh.cpp
            storedfile.cpp workerclient.cpp
    PUBLIC clwb_model clwb_experiment
    PRIVATE clwb_data clwb_diagnosis clwb_checks)
add_dependencies(clwb_client clwb-worker)
