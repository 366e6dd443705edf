# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_program MOC
    SOURCES programpage.cpp
    PUBLIC clwb_gui_core)
