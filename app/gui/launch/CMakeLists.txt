# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_launch SOURCES experimentform.cpp launchpanel.cpp rows.cpp PUBLIC clwb_gui_core
    PRIVATE clwb_tuning)
