# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_lessons.cpp clwb_course)
clwb_test(tst_checker.cpp clwb_course)
clwb_test(tst_teaching.cpp clwb_course)
add_dependencies(tst_checker clwb)
add_dependencies(tst_teaching clwb)
