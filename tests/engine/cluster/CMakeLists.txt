# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_remote.cpp clwb_tuning clwb_diagnosis)
add_dependencies(tst_remote clwb)
clwb_test(tst_sharedsearch.cpp clwb_cluster clwb_diagnosis)
add_dependencies(tst_sharedsearch clwb)
