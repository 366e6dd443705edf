# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_doctor
    SOURCES apiexperiments.cpp checkup.cpp checkupviews.cpp explanation.cpp sizesearch.cpp
    PUBLIC clwb_analysis clwb_client clwb_diagnosis)
