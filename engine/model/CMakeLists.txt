# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_model
    SOURCES build.cpp comparison.cpp datatype.cpp device.cpp fill.cpp finding.cpp language.cpp
            paths.cpp protocol.cpp quantities.cpp runrecord.cpp sourcetext.cpp
    PUBLIC Qt6::Core)
