# SPDX-License-Identifier: GPL-3.0-or-later
clwb_tests_here(clwb_engine)
target_compile_definitions(tst_exchangecommands PRIVATE CMAKE_PROGRAM="${CMAKE_COMMAND}")
target_compile_definitions(tst_insidecommand PRIVATE CXX_PROGRAM="${CMAKE_CXX_COMPILER}")
target_compile_definitions(tst_pythonreference PRIVATE PYTHON_WITH_NUMPY="${CLWB_PYTHON}")
add_dependencies(tst_commandline clworkbench)
