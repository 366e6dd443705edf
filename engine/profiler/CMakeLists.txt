# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_profiler
    SOURCES advice.cpp baseline.cpp hostreferences.cpp profile.cpp runreport.cpp sweep.cpp sweepaxis.cpp
    PUBLIC clwb_analysis clwb_client clwb_diagnosis)
target_include_directories(clwb_profiler SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
    # dtl 1.20 has an unused template that Clang 19 refuses to read.
    set_source_files_properties(baseline.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                                COMPILE_OPTIONS "-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20")
endif()
