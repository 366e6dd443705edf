# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_recording
    SOURCES
        call.cpp failures.cpp habits.cpp installation.cpp journalfile.cpp journalreader.cpp lifting.cpp macros.cpp
        mistakes.cpp process.cpp processes_${CLWB_SYSTEM}.cpp programrun.cpp recording.cpp recordingviews.cpp
        signature.cpp
    PUBLIC clwb_exchange clwb_profiler)
add_dependencies(clwb_recording clwb-layer)
set_source_files_properties(programrun.cpp PROPERTIES COMPILE_DEFINITIONS CLWB_LAYER_NAME="$<TARGET_FILE_NAME:clwb-layer>")
