# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_analysis SOURCES article.cpp breakdown.cpp lanes.cpp speedup.cpp summary.cpp timing.cpp units.cpp PUBLIC clwb_data clwb_model PRIVATE clwb_diagnosis)
