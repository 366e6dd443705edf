# SPDX-License-Identifier: GPL-3.0-or-later
# The plugin is optional: without Oclgrind's headers the product builds, and only cannot record accesses.
option(CLWB_OCLGRIND_PLUGIN "Build the Oclgrind plugin if its headers are found" ON)
find_path(OCLGRIND_INCLUDE_DIR oclgrind/Plugin.h)
find_library(OCLGRIND_LIBRARY oclgrind)
if(CLWB_OCLGRIND_PLUGIN AND OCLGRIND_INCLUDE_DIR AND OCLGRIND_LIBRARY)
    # The plugin reads Oclgrind's LLVM objects, so it needs the very LLVM that Oclgrind is linked with.
    file(STRINGS ${OCLGRIND_LIBRARY} llvm REGEX "^libLLVM(-|\\.so\\.)[0-9]+" LIMIT_COUNT 1)
    string(REGEX MATCH "[0-9]+" llvm "${llvm}")
    find_path(OCLGRIND_LLVM_INCLUDE_DIR llvm/IR/Instructions.h PATHS /usr/lib/llvm-${llvm}/include NO_DEFAULT_PATH)
    find_library(OCLGRIND_LLVM_LIBRARY LLVM-${llvm} HINTS /usr/lib/llvm-${llvm}/lib)
endif()
if(NOT (CLWB_OCLGRIND_PLUGIN AND OCLGRIND_LLVM_INCLUDE_DIR AND OCLGRIND_LLVM_LIBRARY))
    message(STATUS "No Oclgrind plugin, so Inside will show recordings but make none. "
        "It needs liboclgrind-dev, the headers of Oclgrind's LLVM, and CLWB_OCLGRIND_PLUGIN=ON.")
    # So that the next build notices when they have been installed.
    file(GLOB headers CONFIGURE_DEPENDS /usr/include/oclgrind/Plugin.h /usr/lib/llvm-*/include/llvm/IR/Instructions.h)
    return()
endif()

add_library(clwb-accesses MODULE accessplugin.cpp allocations.cpp lockstep.cpp)
set_target_properties(clwb-accesses PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/clworkbench)
target_include_directories(clwb-accesses SYSTEM PRIVATE ${OCLGRIND_INCLUDE_DIR} ${OCLGRIND_LLVM_INCLUDE_DIR})
target_compile_options(clwb-accesses PRIVATE -fno-rtti)
target_link_libraries(clwb-accesses PRIVATE clwb_options OpenCL::Headers ${OCLGRIND_LIBRARY} ${OCLGRIND_LLVM_LIBRARY})
add_dependencies(clwb_engine clwb-accesses)
