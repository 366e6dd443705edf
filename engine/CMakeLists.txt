# SPDX-License-Identifier: GPL-3.0-or-later
add_subdirectory(model)
add_subdirectory(data)
add_subdirectory(diagnosis)
add_subdirectory(analysis)
add_subdirectory(experiment)
add_subdirectory(workloads)
add_subdirectory(worker)
add_subdirectory(client)
