# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_exchange
    SOURCES
        captureimport.cpp clhppexport.cpp eventreader.cpp hostprogram.cpp neededheaders.cpp outputfolder.cpp pyopenclexport.cpp
        traceexport.cpp traceimport.cpp
    PUBLIC clwb_client
    PRIVATE clwb_diagnosis)
