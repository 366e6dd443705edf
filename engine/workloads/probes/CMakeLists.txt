# SPDX-License-Identifier: GPL-3.0-or-later
# The messages, which both sides use, are a header alone.
clwb_library(clwb_probes_driver SOURCES driver.cpp meter.cpp peaks.cpp probes.cpp PUBLIC clwb_runtime)

clwb_library(clwb_probes_client
    SOURCES client.cpp conclusions.cpp remembered.cpp
    PUBLIC clwb_analysis clwb_client)
