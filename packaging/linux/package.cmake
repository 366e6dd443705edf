# SPDX-License-Identifier: GPL-3.0-or-later
# What a Linux desktop and its shells look for. deb.py and archive.py make their packages of this installation.
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
set(manuals ${PROJECT_BINARY_DIR}/manuals)

# clwb_manuals(PROGRAM COMPONENT): its manual pages and completions, from what its --help prints.
function(clwb_manuals program component)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/manuals.py)
    add_custom_command(OUTPUT ${manuals}/${program}/man/man1/${program}.1
                       COMMAND Python3::Interpreter -B ${script} ${PROJECT_VERSION} ${manuals}/${program}
                               ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${program}>
                       DEPENDS ${program} ${script}
                       COMMENT "Writing the manual of ${program}")
    add_custom_target(${program}_manuals ALL DEPENDS ${manuals}/${program}/man/man1/${program}.1)
    install(DIRECTORY ${manuals}/${program}/ DESTINATION share COMPONENT ${component})
endfunction()

clwb_manuals(clwb core)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/clwb-worker.1 DESTINATION share/man/man1)

if(CLWB_WINDOW)
    clwb_manuals(clworkbench window)
    set(desktop ${CMAKE_CURRENT_LIST_DIR}/desktop)
    install(FILES ${desktop}/clworkbench.desktop DESTINATION share/applications COMPONENT window)
    install(FILES ${desktop}/clworkbench.xml DESTINATION share/mime/packages COMPONENT window)
    install(FILES ${desktop}/org.clworkbench.CLWorkbench.metainfo.xml DESTINATION share/metainfo COMPONENT window)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/clworkbench.png DESTINATION share/icons/hicolor/256x256/apps
            COMPONENT window)
endif()
