# SPDX-License-Identifier: GPL-3.0-or-later
clwb_test(tst_traces.cpp clwb_exchange clwb_diagnosis)
clwb_test(tst_exchangecommands.cpp clwb_exchange clwb_diagnosis)
target_compile_definitions(tst_exchangecommands PRIVATE CMAKE_PROGRAM="${CMAKE_COMMAND}")
add_dependencies(tst_exchangecommands clwb)
