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

clwb_program(clworkbench WIN32 main.cpp)
target_link_libraries(clworkbench PRIVATE clwb_gui)
target_compile_definitions(clworkbench PRIVATE CLWB_VERSION="${PROJECT_VERSION}")
add_dependencies(clworkbench clwb_bundle)
if(WIN32)
    # Qt renames main() in a program without a console, by a macro that the shared headers were compiled without.
    set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
endif()
