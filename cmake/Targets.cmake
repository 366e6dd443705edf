# SPDX-License-Identifier: GPL-3.0-or-later
add_library(clwb_options INTERFACE)
target_include_directories(clwb_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(clwb_options INTERFACE QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
if(MSVC)
    target_compile_options(clwb_options INTERFACE /W4 /utf-8)
else()
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # Designated initialisers leave out the members that keep their defaults.
    target_compile_options(clwb_options INTERFACE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                           $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()

# Reading Qt's headers is most of the time of a build, so all targets share two precompiled sets of them.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
set(core_headers <QCborArray> <QCborMap> <QCoreApplication> <QDir> <QFloat16> <QJsonObject> <QLocale> <QMap> <QProcess>
                 <QRegularExpression> <cmath> <stop_token> <variant>)
foreach(module Core Widgets)
    add_library(clwb_headers_${module} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(clwb_headers_${module} PRIVATE clwb_options Qt6::${module})
    target_precompile_headers(clwb_headers_${module} PRIVATE ${core_headers})
endforeach()
target_precompile_headers(clwb_headers_Widgets PRIVATE <QtWidgets>)

function(clwb_precompile target)
    if(CMAKE_CURRENT_SOURCE_DIR MATCHES "/(app/gui|benchmarks)(/[^/]+)?$")
        target_precompile_headers(${target} REUSE_FROM clwb_headers_Widgets)
    else()
        target_precompile_headers(${target} REUSE_FROM clwb_headers_Core)
    endif()
endfunction()

function(clwb_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE clwb_options)
    clwb_precompile(${name})
endfunction()

# clwb_library(NAME [MOC] SOURCES ... [PUBLIC libraries...] [PRIVATE libraries...])
function(clwb_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(${name} STATIC ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
    target_link_libraries(${name} PUBLIC clwb_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    clwb_precompile(${name})
endfunction()
