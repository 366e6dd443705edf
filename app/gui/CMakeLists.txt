# SPDX-License-Identifier: GPL-3.0-or-later
clwb_folders(folders .)
clwb_library(clwb_gui ${folders})
set_target_properties(clwb_gui PROPERTIES AUTOMOC ON)
target_link_libraries(clwb_gui
    PUBLIC clwb_engine Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6 ${SYNTAX_HIGHLIGHTING}
    PRIVATE Qt6::Svg $<TARGET_NAME_IF_EXISTS:Qt6::Multimedia>)
qt_add_resources(clwb_gui syntax
    PREFIX /org.kde.syntax-highlighting/syntax-addons
    BASE ${PROJECT_SOURCE_DIR}/resources/syntax
    FILES ${PROJECT_SOURCE_DIR}/resources/syntax/opencl-c.xml)

set(icons
    actions/22/code-context actions/22/speedometer actions/22/games-hint devices/22/computer actions/22/run-build
    actions/22/media-playback-start actions/22/media-playback-stop actions/22/edit-find actions/22/dialog-ok
    actions/22/document-open-folder actions/22/bookmarks actions/22/view-list-details
    actions/22/go-down actions/22/go-next actions/22/go-previous actions/22/overflow-menu actions/22/paint-none
    actions/22/window-pin actions/22/debug-run actions/22/debug-step-over actions/22/debug-step-into
    actions/22/debug-step-out actions/22/media-seek-backward actions/22/media-skip-forward actions/22/edit-undo
    status/22/data-error status/22/data-warning status/22/data-information)
list(TRANSFORM icons REPLACE ".+" "${BREEZE_ICONS}/\\0.svg")
foreach(icon IN LISTS icons)
    cmake_path(GET icon FILENAME name)
    set_source_files_properties(${icon} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_resources(clwb_gui icons PREFIX /icons FILES ${icons})

clwb_program(clworkbench WIN32 main.cpp)
target_link_libraries(clworkbench PRIVATE clwb_gui)
target_compile_definitions(clworkbench PRIVATE CLWB_VERSION="${PROJECT_VERSION}")
add_dependencies(clworkbench clwb_bundle)
if(WIN32)
    # Qt renames main() in a program without a console, by a macro that the shared headers were compiled without.
    set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
endif()
