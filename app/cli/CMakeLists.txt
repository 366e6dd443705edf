# SPDX-License-Identifier: GPL-3.0-or-later
clwb_program(clwb main.cpp)
clwb_folders(folders .)
clwb_sources(clwb ${folders})
target_link_libraries(clwb PRIVATE clwb_engine CLI11::CLI11)
target_compile_definitions(clwb PRIVATE CLWB_VERSION="${PROJECT_VERSION}")
