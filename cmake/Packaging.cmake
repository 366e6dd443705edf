# SPDX-License-Identifier: GPL-3.0-or-later
# The programs find everything from their own place, so an installation is the build tree's layout, and may be moved.
# The component "core" is all that a machine with no display needs.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME core)
install(TARGETS clwb clwb-worker RUNTIME DESTINATION bin)
if(CLWB_WINDOW)
    install(TARGETS clworkbench RUNTIME DESTINATION bin COMPONENT window)
endif()
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/clworkbench DESTINATION share USE_SOURCE_PERMISSIONS)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/clworkbench DESTINATION lib USE_SOURCE_PERMISSIONS OPTIONAL)
install(FILES LICENSE README.md CHANGELOG.md packaging/CREDITS.md DESTINATION share/doc/clworkbench)
install(DIRECTORY docs DESTINATION share/doc/clworkbench)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME clworkbench-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/RequireTranslations.cmake)
set(CPACK_CLWB_SOURCES ${PROJECT_SOURCE_DIR})
get_target_property(CPACK_CLWB_LUPDATE Qt6::lupdate LOCATION)

if(WIN32)
    include(packaging/windows/package.cmake)
else()
    include(packaging/linux/package.cmake)
endif()
include(CPack)
