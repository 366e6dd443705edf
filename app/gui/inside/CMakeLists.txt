# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_inside MOC
    SOURCES insidepage.cpp
    PUBLIC clwb_gui_core)
