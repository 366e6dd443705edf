# SPDX-License-Identifier: GPL-3.0-or-later
# Drivers that cannot be loaded: one lacks a function, and one a library.
add_library(absent_library SHARED EXCLUDE_FROM_ALL unresolveddriver.cpp)
target_compile_definitions(absent_library PRIVATE IS_THE_DEPENDENCY)
add_library(driver_without_library MODULE EXCLUDE_FROM_ALL unresolveddriver.cpp)
target_link_libraries(driver_without_library PRIVATE absent_library)
set_target_properties(driver_without_library PROPERTIES SKIP_BUILD_RPATH ON)
add_library(driver_without_symbol MODULE EXCLUDE_FROM_ALL unresolveddriver.cpp)
target_link_options(driver_without_symbol PRIVATE -Wl,-z,lazy)

clwb_test(tst_stagedfaults.cpp clwb_doctor)
target_compile_definitions(tst_stagedfaults PRIVATE
    STAND_IN_DRIVER="$<TARGET_FILE:stand_in_driver>"
    DRIVER_WITHOUT_LIBRARY="$<TARGET_FILE:driver_without_library>"
    DRIVER_WITHOUT_SYMBOL="$<TARGET_FILE:driver_without_symbol>")
add_dependencies(tst_stagedfaults stand_in_driver driver_without_library driver_without_symbol)
clwb_test(tst_rules.cpp clwb_doctor)
clwb_test(tst_programfaults.cpp clwb_doctor)
clwb_test(tst_reports.cpp clwb_doctor)
add_dependencies(tst_reports clwb)
