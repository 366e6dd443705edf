# SPDX-License-Identifier: GPL-3.0-or-later
# It is loaded into other people's programs. So it has no Qt, brings its own C++ library and exports little.
add_library(clwb-layer MODULE capture.cpp checking.cpp facts.cpp journal.cpp layer.cpp layerapi.cpp queues.cpp readback.cpp
    preload_${CLWB_SYSTEM}.cpp replacement.cpp system_${CLWB_SYSTEM}.cpp)
set_target_properties(clwb-layer PROPERTIES PREFIX lib LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/clworkbench)
target_link_libraries(clwb-layer PRIVATE clwb_options OpenCL::Headers Threads::Threads ${CMAKE_DL_LIBS})
target_compile_definitions(clwb-layer PRIVATE CL_TARGET_OPENCL_VERSION=300)
target_compile_options(clwb-layer PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-ignored-attributes -fno-semantic-interposition>)
if(WIN32)
    target_sources(clwb-layer PRIVATE exports.def)
    target_link_options(clwb-layer PRIVATE $<$<BOOL:${MINGW}>:-static>)
    set_target_properties(clwb-layer PROPERTIES MSVC_RUNTIME_LIBRARY MultiThreaded)
else()
    set_source_files_properties(preload_posix.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")
    target_link_options(clwb-layer PRIVATE -static-libstdc++ -static-libgcc LINKER:-z,nodelete LINKER:--gc-sections
                        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
