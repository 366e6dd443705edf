# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_inside
    SOURCES accesses.cpp accessfile.cpp hostcalls.cpp memorymodel.cpp pluginlog.cpp recorder.cpp story.cpp
    PUBLIC clwb_check clwb_exchange
    PRIVATE ZLIB::ZLIB)
set_source_files_properties(recorder.cpp PROPERTIES
    COMPILE_DEFINITIONS CLWB_PLUGIN_NAME="clwb-accesses${CMAKE_SHARED_MODULE_SUFFIX}")
add_subdirectory(plugin)
