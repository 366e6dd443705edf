# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_results
    SOURCES bufferimage.cpp bufferplot.cpp buffertable.cpp pagereader.cpp resultspanel.cpp
    PUBLIC clwb_gui_core)
