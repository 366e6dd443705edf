# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_tunerpage.cpp clwb_gui_tuner clwb_gui_launch)
