# SPDX-License-Identifier: GPL-3.0-or-later
# Cross-compiles for 64-bit Windows on Debian 12, with the libraries that build-dependencies has made.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/wine)

set(CLWB_WINDOWS_PREFIX "$ENV{XDG_CACHE_HOME}")
if(NOT CLWB_WINDOWS_PREFIX)
    set(CLWB_WINDOWS_PREFIX "$ENV{HOME}/.cache")
endif()
string(APPEND CLWB_WINDOWS_PREFIX /clworkbench/windows)

set(CMAKE_FIND_ROOT_PATH ${CLWB_WINDOWS_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${CLWB_WINDOWS_PREFIX}/lib/pkgconfig)

# moc, rcc and lrelease are Debian's, so the Qt that is built must have the same version.
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR /usr/lib/x86_64-linux-gnu/cmake CACHE PATH "")
set(Qt6LinguistTools_DIR ${QT_HOST_PATH_CMAKE_DIR}/Qt6LinguistTools CACHE PATH "")
