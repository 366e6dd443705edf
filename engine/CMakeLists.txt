# SPDX-License-Identifier: GPL-3.0-or-later
# What the worker and its clients both use.
clwb_folders(folders base model workloads/*/shared)
clwb_library(clwb_core ${folders})
target_link_libraries(clwb_core
    PUBLIC Qt6::Core
    PRIVATE Qt6::Sql Eigen3::Eigen PkgConfig::Highway PkgConfig::SndFile PkgConfig::SampleRate PkgConfig::Zip PNG::PNG ZLIB::ZLIB
            tomlplusplus::tomlplusplus ${CSV_LIBRARY})
# The pitch row depends on the rounding of each operation, which a fused multiply-add would change.
set_source_files_properties(workloads/lpcnet/shared/quantiser.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
# Highway includes this file again for each instruction set. MinGW does not align the stack for wide vectors.
set_source_files_properties(workloads/lpcnet/shared/simd.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS "$<$<BOOL:${MINGW}>:-Wa$<COMMA>-muse-unaligned-vector-move>")

add_subdirectory(worker)
add_subdirectory(layer)

# What the command line and the window both use. Findings and workloads register themselves, so programs link all of it.
clwb_folders(folders source experiment session tools workloads)
list(FILTER folders EXCLUDE REGEX "/(shared|driver|limit)$")
clwb_library(clwb_client ${folders})
target_link_libraries(clwb_client
    PUBLIC $<LINK_LIBRARY:WHOLE_ARCHIVE,clwb_core>
    PRIVATE Eigen3::Eigen taocpp::pegtl tomlplusplus::tomlplusplus ZLIB::ZLIB
            "$<$<PLATFORM_ID:Windows>:cfgmgr32;setupapi;version>")
target_include_directories(clwb_client SYSTEM PRIVATE ${DTL_INCLUDE_DIR} ${SPIRV_INCLUDE_DIR})
target_compile_definitions(clwb_client PRIVATE
    CLWB_WORKER_NAME="$<TARGET_FILE_NAME:clwb-worker>" CLWB_LAYER_NAME="$<TARGET_FILE_NAME:clwb-layer>"
    )
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
    # dtl 1.20 has an unused template that Clang 19 refuses to read.
    set_source_files_properties(tools/profiler/baseline.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_OPTIONS "-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20")
endif()
# Included in another file, its private class with a file-local member would draw a warning.
set_source_files_properties(tools/tuner/rules.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(clwb_engine INTERFACE)
target_link_libraries(clwb_engine INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,clwb_client>)
add_dependencies(clwb_engine clwb-worker clwb-layer)

if(WIN32)
    clwb_program(clwb-limit tools/course/limit/limit_windows.cpp)
    target_link_libraries(clwb-limit PRIVATE Qt6::Core)
    add_dependencies(clwb_engine clwb-limit)
endif()
