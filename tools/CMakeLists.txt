# SPDX-License-Identifier: GPL-3.0-or-later
add_executable(clwb-train-codebooks EXCLUDE_FROM_ALL traincodebooks.cpp)
target_link_libraries(clwb-train-codebooks PRIVATE clwb_core Eigen3::Eigen)

clwb_program(clwb-training-frames EXCLUDE_FROM_ALL trainingframes.cpp)
target_link_libraries(clwb-training-frames PRIVATE clwb_core PkgConfig::SndFile PkgConfig::SampleRate)
if(LINUX)
    # Qt's headers put a reference to this symbol into every object. With it settled here, the program needs no Qt.
    target_link_options(clwb-training-frames PRIVATE LINKER:--defsym=qt_version_tag=0,--gc-sections,--as-needed)
endif()

clwb_program(clwb-network-logits EXCLUDE_FROM_ALL networklogits.cpp)
target_link_libraries(clwb-network-logits PRIVATE clwb_core)
