# SPDX-License-Identifier: GPL-3.0-or-later
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql LinguistTools)
find_package(OpenCLHeaders REQUIRED)
find_package(OpenCLHeadersCpp REQUIRED)
set(CLWB_OPENCL_HPP_DEFINITIONS
    CL_HPP_TARGET_OPENCL_VERSION=120 CL_HPP_MINIMUM_OPENCL_VERSION=120 CL_HPP_CL_1_2_DEFAULT_BUILD
    CL_HPP_ENABLE_EXCEPTIONS)
find_package(tomlplusplus REQUIRED)
find_package(CLI11 REQUIRED)
find_package(pegtl REQUIRED PATH_SUFFIXES share/pegtl/cmake)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(SampleRate REQUIRED IMPORTED_TARGET samplerate)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
find_path(SPIRV_INCLUDE_DIR spirv/unified1/spirv.hpp REQUIRED)

if(CLWB_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport Svg Test)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)

    find_path(BREEZE_ICONS actions/22/speedometer.svg PATHS /usr/share/icons/breeze NO_CMAKE_FIND_ROOT_PATH REQUIRED
              DOC "The folder of the Breeze icon theme; the icons in use are compiled in")

    find_package(QCustomPlotQt6 QUIET)
    if(NOT QCustomPlotQt6_FOUND)
        # The library has no CMake package of its own; Debian adds one.
        find_library(QCUSTOMPLOT_LIBRARY NAMES qcustomplot-qt6 QCustomPlotQt6 qcustomplot2 REQUIRED)
        find_path(QCUSTOMPLOT_INCLUDE_DIR qcustomplot.h REQUIRED)
        add_library(QCustomPlotQt6::QCustomPlotQt6 INTERFACE IMPORTED)
        target_include_directories(QCustomPlotQt6::QCustomPlotQt6 INTERFACE ${QCUSTOMPLOT_INCLUDE_DIR})
        target_compile_definitions(QCustomPlotQt6::QCustomPlotQt6 INTERFACE QCUSTOMPLOT_USE_LIBRARY)
        target_link_libraries(QCustomPlotQt6::QCustomPlotQt6 INTERFACE ${QCUSTOMPLOT_LIBRARY} Qt6::PrintSupport)
    endif()

    find_package(KF6SyntaxHighlighting QUIET)
    if(KF6SyntaxHighlighting_FOUND)
        set(SYNTAX_HIGHLIGHTING KF6::SyntaxHighlighting)
    else()
        # ./run builds this one for Qt 6. The system's KF5 package is for Qt 5 and must not be picked up.
        set(CLWB_CACHE "$ENV{XDG_CACHE_HOME}")
        if(NOT CLWB_CACHE)
            set(CLWB_CACHE "$ENV{HOME}/.cache")
        endif()
        find_package(Qt6 REQUIRED COMPONENTS Network) # Its static library needs this, and does not say so.
        find_package(KF5SyntaxHighlighting REQUIRED
                     PATHS ${CLWB_WINDOWS_PREFIX} "${CLWB_CACHE}/clworkbench/syntax-highlighting-5.116.0" NO_DEFAULT_PATH)
        set(SYNTAX_HIGHLIGHTING KF5::SyntaxHighlighting)
    endif()
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, two checkouts share their cache entries. The rest lets it cache with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
