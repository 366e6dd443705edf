# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_check
    SOURCES check.cpp counting.cpp oclgrindlog.cpp roofline.cpp sampling.cpp simulator.cpp
    PUBLIC clwb_analysis clwb_client clwb_diagnosis)
