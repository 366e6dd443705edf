# SPDX-License-Identifier: GPL-3.0-or-later
add_subdirectory(model)
add_subdirectory(data)
add_subdirectory(workloads)
