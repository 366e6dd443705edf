# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_lpcnet
    SOURCES analysis.cpp arrangement.cpp bitstream.cpp codebooks.cpp encoder.cpp job.cpp model.cpp networks.cpp
            pitchgain.cpp pitchperiod.cpp quantiser.cpp spectrum.cpp strategy.cpp stream.cpp synthesis.cpp
            verification.cpp weightfile.cpp
    PUBLIC clwb_data
    PRIVATE Eigen3::Eigen)
# The pitch row depends on the rounding of each operation, which a fused multiply-add would change.
set_source_files_properties(quantiser.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

clwb_library(clwb_lpcnet_driver
    SOURCES decoder.cpp devicedecoder.cpp driver.cpp roundtrips.cpp
    PUBLIC clwb_lpcnet clwb_runtime)

clwb_library(clwb_lpcnet_client
    SOURCES decoding.cpp ladder.cpp soundspool.cpp
    PUBLIC clwb_lpcnet clwb_client
    PRIVATE clwb_analysis clwb_diagnosis)
