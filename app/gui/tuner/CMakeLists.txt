# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_tuner MOC
    SOURCES tunerpage.cpp
    PUBLIC clwb_gui_core)
