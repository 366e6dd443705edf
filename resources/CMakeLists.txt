# SPDX-License-Identifier: GPL-3.0-or-later
# The programs find their data at ../share/clworkbench, so the build tree is laid out like an installation.
set(data_folder ${PROJECT_BINARY_DIR}/share/clworkbench)

# clwb_bundle(FOLDER NAME [FILE...]): by default all of its files.
function(clwb_bundle folder name)
    set(files ${ARGN})
    if(NOT files)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
    endif()
    foreach(file IN LISTS files)
        add_custom_command(OUTPUT ${data_folder}/${name}/${file}
                           COMMAND ${CMAKE_COMMAND} -E copy ${folder}/${file} ${data_folder}/${name}/${file}
                           DEPENDS ${folder}/${file}
                           COMMENT "Bundling ${name}/${file}")
        list(APPEND bundled ${data_folder}/${name}/${file})
    endforeach()
    set(bundled ${bundled} PARENT_SCOPE)
endfunction()

clwb_bundle(${PROJECT_SOURCE_DIR}/kernels kernels)
clwb_bundle(${CMAKE_CURRENT_SOURCE_DIR}/lpcnet lpcnet)
clwb_bundle(${CMAKE_CURRENT_SOURCE_DIR}/icons icons)
clwb_bundle(${CMAKE_CURRENT_SOURCE_DIR}/export export)
clwb_bundle(${CMAKE_CURRENT_SOURCE_DIR}/glossary glossary)
clwb_bundle(${CMAKE_CURRENT_SOURCE_DIR}/gradescope gradescope)
clwb_bundle(${CMAKE_CURRENT_SOURCE_DIR}/instrumentation instrumentation)
clwb_bundle(${CMAKE_CURRENT_SOURCE_DIR}/python python)
clwb_bundle(${CMAKE_CURRENT_SOURCE_DIR}/isa isa)
if(CLWB_WINDOW)
    clwb_bundle(${PROJECT_SOURCE_DIR}/docs manual/docs)
    clwb_bundle(${PROJECT_SOURCE_DIR} manual README.md CHANGELOG.md)
endif()
configure_file(${PROJECT_SOURCE_DIR}/engine/worker/apimistakes.cpp ${data_folder}/doctor/apimistakes.cpp COPYONLY)
add_custom_target(clwb_bundle ALL DEPENDS ${bundled})
