# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_rc5
    SOURCES corechart.cpp rc5page.cpp searchform.cpp
    PUBLIC clwb_gui_core clwb_rc5_client)
