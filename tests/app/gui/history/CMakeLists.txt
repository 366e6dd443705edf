# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_historywindow.cpp clwb_gui_window Qt6::Sql)
