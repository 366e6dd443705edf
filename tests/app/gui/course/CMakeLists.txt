# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_lessonpanel.cpp clwb_gui_window)
