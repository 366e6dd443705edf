# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_parsers
    SOURCES fileparsers.cpp parsers.cpp recordparsers.cpp textparsers.cpp
    PUBLIC clwb_course clwb_lpcnet clwb_recording clwb_tuning)
set_target_properties(clwb_parsers PROPERTIES EXCLUDE_FROM_ALL ON)
clwb_test(tst_parsers.cpp clwb_parsers)

# It links only in the preset "sanitize".
clwb_program(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE clwb_parsers -fsanitize=fuzzer)
add_dependencies(fuzzer clwb_bundle)
