# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_analysis SOURCES breakdown.cpp lanes.cpp speedup.cpp summary.cpp timing.cpp units.cpp PUBLIC clwb_model PRIVATE clwb_diagnosis)
