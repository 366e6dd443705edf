# SPDX-License-Identifier: GPL-3.0-or-later
clwb_python_test(tst_dependencies)
clwb_python_test(tst_installation)
clwb_test(tst_datafolder.cpp clwb_core)
