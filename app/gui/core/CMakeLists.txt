# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_core MOC
    SOURCES chart.cpp languagemenu.cpp saving.cpp sessionthread.cpp tables.cpp theme.cpp widgets.cpp workbench.cpp workbench.h
    PUBLIC clwb_analysis clwb_client clwb_diagnosis Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
