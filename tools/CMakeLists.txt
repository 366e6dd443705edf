# SPDX-License-Identifier: GPL-3.0-or-later
add_executable(clwb-train-codebooks EXCLUDE_FROM_ALL traincodebooks.cpp)
target_link_libraries(clwb-train-codebooks PRIVATE clwb_lpcnet Eigen3::Eigen)
