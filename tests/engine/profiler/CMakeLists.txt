# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_modes.cpp clwb_profiler)
clwb_test(tst_profiler.cpp clwb_profiler)
add_dependencies(tst_profiler clwb)
