# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_data
    SOURCES audio.cpp files.cpp
    PUBLIC clwb_model
    PRIVATE PkgConfig::SndFile PkgConfig::SampleRate)
