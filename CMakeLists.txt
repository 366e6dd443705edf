# SPDX-License-Identifier: GPL-3.0-or-later
cmake_minimum_required(VERSION 3.25)
project(CLWorkbench VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(CLWB_WINDOW "Build the window and the tests, and not only clwb and the worker" ON)
option(CLWB_UNITY "Compile several files of a folder at a time" ON)
set(CLWB_SANITIZE "" CACHE STRING "What to give to -fsanitize=")

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(engine)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(translations)

if(CLWB_WINDOW)
    add_subdirectory(benchmarks)
    add_subdirectory(tools)
    enable_testing()
    add_subdirectory(tests)
    if(LINUX)
        add_subdirectory(tests/tools)
        add_subdirectory(tests/packaging)
    endif()
endif()

include(cmake/Packaging.cmake)
