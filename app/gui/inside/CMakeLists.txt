# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_inside MOC
    SOURCES
        accesstables.cpp accessview.cpp arraygrid.cpp codeview.cpp hostcallsview.cpp insidepage.cpp marks.cpp
        memorymap.cpp memorymappainting.cpp player.cpp playhead.cpp rangeview.cpp warpview.cpp
    PUBLIC clwb_editor clwb_gui_core clwb_gui_timing clwb_inside)
