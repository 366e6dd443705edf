# SPDX-License-Identifier: GPL-3.0-or-later
get_target_property(lupdate Qt6::lupdate LOCATION)

function(clwb_python_test name)
    add_test(NAME ${name} COMMAND ${CLWB_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py --verbose)
    set(home ${PROJECT_BINARY_DIR}/test-home)
    set_tests_properties(${name} PROPERTIES LABELS quick TIMEOUT 600 ENVIRONMENT
        "POCL_CACHE_DIR=${home}/pocl;XDG_CONFIG_HOME=${home}/${name};XDG_DATA_HOME=${home}/${name};CLWB_BUILD=${PROJECT_BINARY_DIR};CLWB_LUPDATE=${lupdate}")
endfunction()

clwb_python_test(tst_checktranslations)
clwb_python_test(test_manual)
set_property(TEST test_manual APPEND PROPERTY ENVIRONMENT "CLWB=$<TARGET_FILE:clwb>")
clwb_python_test(tst_package)
clwb_python_test(tst_python)
set_property(TEST tst_python APPEND PROPERTY ENVIRONMENT "CLWB=$<TARGET_FILE:clwb>" LANGUAGE=en)
clwb_python_test(tst_training)
clwb_test(tst_trainingframes.cpp clwb_core)
add_dependencies(tst_trainingframes clwb-training-frames)
add_dependencies(clwb_tests clwb-network-logits)
