# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_rc5.cpp clwb_rc5_client clwb_recording)
clwb_test(tst_lpcnetencoder.cpp clwb_lpcnet)
clwb_test(tst_lpcnetfiles.cpp clwb_lpcnet)
clwb_test(tst_lpcnetreference.cpp clwb_lpcnet)
clwb_test(tst_lpcnetkernels.cpp clwb_lpcnet_client clwb_analysis clwb_diagnosis)
