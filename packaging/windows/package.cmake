# SPDX-License-Identifier: GPL-3.0-or-later
# The zip and the installer, from the cross-build. Neither holds OpenCL.dll: a copy would hide the system's drivers.
if(NOT CLWB_WINDOWS_PREFIX)
    return()
endif()

install(TARGETS clwb-limit RUNTIME DESTINATION bin)
foreach(library Qt6Core Qt6Gui Qt6Network Qt6PrintSupport Qt6Sql Qt6Svg Qt6Widgets libqcustomplot2 libsndfile
        libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
    install(PROGRAMS ${CLWB_WINDOWS_PREFIX}/bin/${library}.dll DESTINATION bin)
endforeach()
foreach(plugin platforms/qwindows sqldrivers/qsqlite styles/qwindowsvistastyle)
    cmake_path(GET plugin PARENT_PATH kind)
    install(PROGRAMS ${CLWB_WINDOWS_PREFIX}/plugins/${plugin}.dll DESTINATION plugins/${kind})
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/qt.conf CONTENT "[Paths]\nPrefix=..\n")
install(FILES ${PROJECT_BINARY_DIR}/qt.conf DESTINATION bin)
install(FILES /usr/share/qt6/translations/qtbase_ja.qm /usr/share/qt6/translations/qtbase_ru.qm DESTINATION translations)
install(DIRECTORY ${CLWB_WINDOWS_PREFIX}/licences DESTINATION share/doc/clworkbench)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build/packages)
set(CPACK_PACKAGE_FILE_NAME clworkbench-${PROJECT_VERSION}-windows-x64)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/installer.cmake)
