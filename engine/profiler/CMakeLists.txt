# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_profiler
    SOURCES advice.cpp baseline.cpp hostreferences.cpp profile.cpp runreport.cpp sweep.cpp sweepaxis.cpp
    PUBLIC clwb_analysis clwb_client clwb_diagnosis)
target_include_directories(clwb_profiler SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
