# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_model
    SOURCES build.cpp datatype.cpp device.cpp finding.cpp paths.cpp protocol.cpp runrecord.cpp
    PUBLIC Qt6::Core)
