# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_inspection SOURCES assembly.cpp inspection.cpp PUBLIC clwb_client PRIVATE clwb_analysis)
