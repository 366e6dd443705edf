# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_commandline.cpp clwb_client clwb_diagnosis)
add_dependencies(tst_commandline clwb clworkbench)
clwb_test(tst_lpcnetcommand.cpp clwb_lpcnet_client clwb_diagnosis)
add_dependencies(tst_lpcnetcommand clwb)
clwb_test(tst_rc5command.cpp clwb_client clwb_diagnosis)
add_dependencies(tst_rc5command clwb)
