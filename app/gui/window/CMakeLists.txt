# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_window MOC
    SOURCES
        commandsearch.cpp learning.cpp library.cpp mainwindow.cpp menus.cpp openexperiments.cpp pages.cpp
        profilerpanels.cpp statusline.cpp taborder.cpp unsavedlaunches.cpp
    PUBLIC
        clwb_editor
        clwb_gui_check
        clwb_gui_course
        clwb_gui_devices
        clwb_gui_doctor
        clwb_gui_exchange
        clwb_gui_launch
        clwb_gui_limits
        clwb_gui_lpcnet
        clwb_gui_problems
        clwb_gui_profiler
        clwb_gui_rc5
        clwb_gui_results
        clwb_gui_tuner
        clwb_gui_program
        clwb_gui_inside
        clwb_gui_timing)
