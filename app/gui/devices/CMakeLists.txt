# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_devices SOURCES devicebox.cpp devicespage.cpp hostsbar.cpp PUBLIC clwb_gui_core)
