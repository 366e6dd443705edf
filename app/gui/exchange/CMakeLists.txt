# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_exchange MOC
    SOURCES exchangemenus.cpp
    PUBLIC clwb_gui_core
    PRIVATE clwb_exchange)
