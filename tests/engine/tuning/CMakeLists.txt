# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_tuningsearch.cpp clwb_tuning clwb_store)
clwb_test(tst_tunecommand.cpp clwb_client)
add_dependencies(tst_tunecommand clwb)
