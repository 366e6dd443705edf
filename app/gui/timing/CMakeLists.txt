# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_timing
    SOURCES historychart.cpp timelinechart.cpp timingchart.cpp
    PUBLIC clwb_gui_core clwb_store)
