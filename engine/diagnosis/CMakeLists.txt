# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_diagnosis
    SOURCES buildfaults.cpp buildlog.cpp errorcodes.cpp findingtext.cpp launchlimits.cpp wordings.cpp
    PUBLIC clwb_model)
