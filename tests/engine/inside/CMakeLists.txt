# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_accesses.cpp clwb_inside)
clwb_test(tst_insidecommand.cpp clwb_inside)
target_compile_definitions(tst_insidecommand PRIVATE CXX_PROGRAM="${CMAKE_CXX_COMPILER}")
add_dependencies(tst_insidecommand clwb)
