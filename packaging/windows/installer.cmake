# SPDX-License-Identifier: GPL-3.0-or-later
# CPack runs this once it has made the zip, and the installer is made of the same tree.
set(tree ${CPACK_TEMPORARY_DIRECTORY})

# The uninstaller removes these by name, and so nothing that a user has put beside them.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${tree} ${tree}/*)
list(REVERSE entries)
foreach(entry IN LISTS entries)
    string(REPLACE "/" "\\" path "$INSTDIR/${entry}")
    if(IS_DIRECTORY ${tree}/${entry})
        string(APPEND removals "RMDir \"${path}\"\n")
    else()
        string(APPEND removals "Delete \"${path}\"\n")
    endif()
endforeach()
file(WRITE ${tree}.nsh "${removals}")

execute_process(COMMAND makensis -V2 -WX -DTREE=${tree} -DVERSION=${CPACK_PACKAGE_VERSION}
                        -DOUTPUT=${CPACK_PACKAGE_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}-setup.exe
                        ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
                COMMAND_ERROR_IS_FATAL ANY)
