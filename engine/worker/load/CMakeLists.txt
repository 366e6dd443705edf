# SPDX-License-Identifier: GPL-3.0-or-later
# Reads the load of a GPU from its driver. It needs no OpenCL.
clwb_library(clwb_load
    SOURCES drmsources.cpp gpucounters.cpp loadmonitor.cpp nvmlsource.cpp sources_${CLWB_SYSTEM}.cpp
    PUBLIC clwb_model Threads::Threads
    PRIVATE $<$<PLATFORM_ID:Windows>:pdh>)
