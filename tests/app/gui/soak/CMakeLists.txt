# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_soak.cpp clwb_gui_window)
