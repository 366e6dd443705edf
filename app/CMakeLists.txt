# SPDX-License-Identifier: GPL-3.0-or-later
add_subdirectory(cli)
if(CLWB_WINDOW)
    add_subdirectory(gui)
endif()
