# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(clwb PRIVATE commands.cpp studentcommands.cpp teachercommands.cpp)
target_link_libraries(clwb PRIVATE clwb_course)
