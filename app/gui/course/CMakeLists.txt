# SPDX-License-Identifier: GPL-3.0-or-later
find_package(Qt6 REQUIRED COMPONENTS Svg)
clwb_library(clwb_gui_course MOC
    SOURCES animationview.cpp classroom.cpp feedbackview.cpp lessonpanel.cpp lessonview.cpp
    PUBLIC clwb_course clwb_editor clwb_gui_core
    PRIVATE clwb_gui_inside Qt6::Svg)
