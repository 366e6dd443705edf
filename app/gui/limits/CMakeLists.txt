# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_gui_limits MOC
    SOURCES assemblypanel.cpp curvechart.cpp limitspage.cpp loadpanel.cpp peakskeeper.cpp
    PUBLIC clwb_gui_core clwb_inspection clwb_probes_client
    PRIVATE clwb_data)
