# SPDX-License-Identifier: GPL-3.0-or-later
get_target_property(lupdate Qt6::lupdate LOCATION)

clwb_test(tst_language.cpp clwb_gui_core)
add_dependencies(tst_language clwb)
clwb_test(tst_windowstrings.cpp clwb_gui_window)
set_property(TEST tst_windowstrings APPEND PROPERTY ENVIRONMENT CLWB_LUPDATE=${lupdate})
