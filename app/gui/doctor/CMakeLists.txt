# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_doctor MOC
    SOURCES apiview.cpp articleview.cpp chainview.cpp checkupview.cpp doctorpage.cpp explainview.cpp machineview.cpp
        reportsview.cpp
    PUBLIC clwb_gui_core clwb_doctor)
