# SPDX-License-Identifier: GPL-3.0-or-later
# Keys, the reference cipher and the messages: both sides use these, and they need no OpenCL.
clwb_library(clwb_rc5 SOURCES cipher.cpp key.cpp messages.cpp PUBLIC clwb_model)

clwb_library(clwb_rc5_driver SOURCES core.cpp driver.cpp selftest.cpp PUBLIC clwb_rc5 clwb_runtime)

clwb_library(clwb_rc5_client
    SOURCES checkpoint.cpp checkpointfile.cpp client.cpp ledger.cpp remembered.cpp sharedsearch.cpp standing.cpp
    PUBLIC clwb_rc5 clwb_analysis clwb_client
    PRIVATE clwb_data clwb_diagnosis)
