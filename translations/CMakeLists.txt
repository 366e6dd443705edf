# SPDX-License-Identifier: GPL-3.0-or-later
# Each clworkbench_LANGUAGE.ts here is compiled and bundled. The target `translations` brings them all up to date with
# the sources; docs/languages.md says how to begin another.
file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.ts)
set_source_files_properties(${catalogues} PROPERTIES OUTPUT_LOCATION ${PROJECT_BINARY_DIR}/share/clworkbench/translations)
if(catalogues)
    qt_add_translation(compiled ${catalogues} OPTIONS -silent)
endif()
add_custom_target(clwb_catalogues ALL DEPENDS ${compiled})
add_dependencies(clwb_bundle clwb_catalogues)

add_custom_target(translations
    COMMAND Qt6::lupdate -locations none -no-obsolete -I . app engine -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
