# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_program MOC
    SOURCES programpage.cpp recordingshelf.cpp recordingtabs.cpp
    PUBLIC clwb_gui_core clwb_gui_doctor clwb_recording)
