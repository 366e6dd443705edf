# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_tuner MOC
    SOURCES handtuning.cpp trialtable.cpp tunerpage.cpp tuningcharts.cpp tuningform.cpp
    PUBLIC clwb_gui_core clwb_tuning)
