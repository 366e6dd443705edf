# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_lpcnet MOC
    SOURCES filechoice.cpp ladderview.cpp lpcnetpage.cpp player.cpp speechcharts.cpp transcoding.cpp
    PUBLIC clwb_gui_core clwb_lpcnet_client
    PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::Multimedia>)
