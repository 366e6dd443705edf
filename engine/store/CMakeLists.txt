# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_store SOURCES history.cpp PUBLIC clwb_model PRIVATE Qt6::Sql)
