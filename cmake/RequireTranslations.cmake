# SPDX-License-Identifier: GPL-3.0-or-later
# CPack runs this before it writes the archive.
execute_process(COMMAND python3 ${CMAKE_CURRENT_LIST_DIR}/../scripts/check-translations --strict
                        --root ${CPACK_CLWB_SOURCES} --lupdate ${CPACK_CLWB_LUPDATE}
                RESULT_VARIABLE status)
if(NOT status EQUAL 0)
    message(FATAL_ERROR "No package is made until the translations are complete (scripts/check-translations: ${status}).")
endif()
