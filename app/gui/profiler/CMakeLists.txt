# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_profiler MOC
    SOURCES adviceview.cpp comparepage.cpp runexports.cpp sweepchart.cpp sweeppage.cpp
    PUBLIC clwb_gui_timing)
