# SPDX-License-Identifier: GPL-3.0-or-later
add_subdirectory(core)
add_subdirectory(editor)
add_subdirectory(devices)
add_subdirectory(launch)
add_subdirectory(problems)
add_subdirectory(results)
add_subdirectory(timing)
add_subdirectory(window)

clwb_program(clworkbench WIN32 main.cpp)
target_link_libraries(clworkbench PRIVATE clwb_gui_window)
target_compile_definitions(clworkbench PRIVATE CLWB_VERSION="${PROJECT_VERSION}")
add_dependencies(clworkbench clwb_bundle)
