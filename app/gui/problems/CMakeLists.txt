# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_problems MOC SOURCES buildlogview.cpp problemsview.cpp PUBLIC clwb_gui_core clwb_check)
