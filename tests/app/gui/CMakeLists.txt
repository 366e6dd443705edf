# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_editor.cpp clwb_editor)
clwb_test(tst_editorfiles.cpp clwb_editor)
clwb_test(tst_editorlanguage.cpp clwb_editor)
clwb_test(tst_window.cpp clwb_gui_window)
clwb_test(tst_limitspage.cpp clwb_gui_window)
clwb_test(tst_lpcnetpage.cpp clwb_gui_lpcnet)
clwb_test(tst_rc5page.cpp clwb_gui_rc5)
clwb_test(tst_doctorpage.cpp clwb_gui_window)
