# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_programpage.cpp clwb_gui_window)
add_dependencies(tst_programpage recording_subject)
