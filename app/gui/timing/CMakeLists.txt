# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_timing MOC
    SOURCES breakdownchart.cpp historychart.cpp profiles.cpp runhistory.cpp timelinechart.cpp timingchart.cpp
    PUBLIC clwb_gui_core clwb_profiler clwb_store)
