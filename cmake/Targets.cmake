# SPDX-License-Identifier: GPL-3.0-or-later
add_library(clwb_options INTERFACE)
target_include_directories(clwb_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(clwb_options INTERFACE QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
if(MSVC)
    target_compile_options(clwb_options INTERFACE /W4 /utf-8)
else()
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # Designated initialisers leave out the members that keep their defaults.
    target_compile_options(clwb_options INTERFACE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()

# clwb_library(NAME [MOC] SOURCES ... [PUBLIC libraries...] [PRIVATE libraries...])
function(clwb_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(${name} STATIC ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
    target_link_libraries(${name} PUBLIC clwb_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()
