# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_check
    SOURCES editormarks.cpp rooflinepanel.cpp
    PUBLIC clwb_check clwb_editor clwb_gui_core)
