# SPDX-License-Identifier: GPL-3.0-or-later
foreach(test tst_saves tst_formats)
    clwb_test(${test}.cpp clwb_course clwb_doctor clwb_inside clwb_probes_client clwb_rc5_client clwb_recording
              clwb_store clwb_tuning clwb_data Qt6::Sql)
    # It needs no window, so these tests also run where none is built.
    target_sources(${test} PRIVATE ${PROJECT_SOURCE_DIR}/app/gui/editor/recoveryfile.cpp)
endforeach()
