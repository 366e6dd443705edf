# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_cluster SOURCES jobarray.cpp shardmerge.cpp PUBLIC clwb_rc5_client PRIVATE clwb_data)
