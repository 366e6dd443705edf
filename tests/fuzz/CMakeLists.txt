# SPDX-License-Identifier: GPL-3.0-or-later
add_library(clwb_parsers STATIC EXCLUDE_FROM_ALL fileparsers.cpp parsers.cpp recordparsers.cpp textparsers.cpp)
set_target_properties(clwb_parsers PROPERTIES UNITY_BUILD ${CLWB_UNITY})
target_link_libraries(clwb_parsers PUBLIC clwb_engine)
clwb_precompile(clwb_parsers)
clwb_test(tst_parsers.cpp clwb_parsers)

# It links only in the preset "sanitize".
clwb_program(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE clwb_parsers -fsanitize=fuzzer)
add_dependencies(fuzzer clwb_bundle)
