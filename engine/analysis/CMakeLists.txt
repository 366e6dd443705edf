# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_analysis SOURCES summary.cpp timing.cpp units.cpp PUBLIC clwb_model PRIVATE clwb_diagnosis)
