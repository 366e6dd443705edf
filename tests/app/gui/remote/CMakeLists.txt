# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_remotewindow.cpp clwb_gui_devices clwb_gui_rc5 clwb_gui_tuner)
