# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_rc5.cpp clwb_rc5_client)
