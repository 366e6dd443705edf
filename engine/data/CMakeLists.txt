# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_data
    SOURCES audio.cpp bufferfile.cpp csvfile.cpp datafile.cpp editabletext.cpp filelock.cpp files.cpp gzip.cpp jsontext.cpp
            npyfile.cpp npzfile.cpp outputguard.cpp pngfile.cpp tablefile.cpp
    PUBLIC clwb_model
    PRIVATE PkgConfig::SndFile PkgConfig::SampleRate PkgConfig::Zip PNG::PNG ZLIB::ZLIB ${CSV_LIBRARY})
target_sources(clwb_data PRIVATE disksync_${CLWB_SYSTEM}.cpp)
