# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_tuning
    SOURCES drift.cpp jsonfile.cpp lane.cpp measurer.cpp merge.cpp modelsearch.cpp problem.cpp pythonlist.cpp results.cpp rules.cpp
            search.cpp space.cpp strategy.cpp suggestions.cpp surrogate.cpp t1.cpp t4.cpp tuner.cpp values.cpp
    PUBLIC clwb_profiler
    PRIVATE clwb_store Eigen3::Eigen)
# Included in another file, its private class with a file-local member would draw a warning.
set_source_files_properties(rules.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
