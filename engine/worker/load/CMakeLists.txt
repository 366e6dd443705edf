# SPDX-License-Identifier: GPL-3.0-or-later
# Reads the load of a GPU from its driver. It needs no OpenCL.
clwb_library(clwb_load SOURCES drmsources.cpp loadmonitor.cpp nvmlsource.cpp PUBLIC clwb_model Threads::Threads)
