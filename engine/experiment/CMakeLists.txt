# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_experiment
    SOURCES arithmetic.cpp buffers.cpp defaults.cpp experiment.cpp experimentreader.cpp experimentwriter.cpp expression.cpp
            modes.cpp planner.cpp sharing.cpp sources.cpp spec.cpp tomlnotes.cpp tomltext.cpp
    PUBLIC clwb_model clwb_data
    PRIVATE clwb_diagnosis tomlplusplus::tomlplusplus taocpp::pegtl)
