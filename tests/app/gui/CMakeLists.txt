# SPDX-License-Identifier: GPL-3.0-or-later
clwb_tests_here(clwb_gui)
target_link_libraries(tst_historywindow PRIVATE Qt6::Sql)
add_dependencies(tst_programpage recording_subject)
get_target_property(lupdate Qt6::lupdate LOCATION)
set_property(TEST tst_windowstrings APPEND PROPERTY ENVIRONMENT CLWB_LUPDATE=${lupdate})
