# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_store SOURCES database.cpp history.cpp trialstore.cpp PUBLIC clwb_model PRIVATE Qt6::Sql)
