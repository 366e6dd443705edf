# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_recording
    SOURCES
        call.cpp failures.cpp habits.cpp installation.cpp journalfile.cpp lifting.cpp macros.cpp mistakes.cpp
        process.cpp processes_posix.cpp programrun.cpp recording.cpp recordingviews.cpp signature.cpp
    PUBLIC clwb_exchange clwb_profiler)
add_dependencies(clwb_recording clwb-layer)
