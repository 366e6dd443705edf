# SPDX-License-Identifier: GPL-3.0-or-later
add_custom_target(clwb_tests)
set(fixtures ${CMAKE_CURRENT_SOURCE_DIR}/fixtures)
if(WIN32 AND CMAKE_CROSSCOMPILING)
    string(PREPEND fixtures Z:) # Wine's drive for this machine's files
endif()

# Debian's NumPy is for Debian's Python.
find_program(CLWB_PYTHON python3 HINTS /usr/bin)

# These have the label "slow", and all others "quick".
set(slow_tests tst_largedata tst_accesses tst_answers tst_check tst_compiledprograms tst_debugcommand
    tst_debugger tst_faults tst_grading tst_mutants
    tst_exchangecommands tst_lessons tst_lpcnetcommand tst_lpcnetkernels tst_nofilelost tst_quirks
    tst_fileformats tst_peaks tst_programcheck tst_programfaults tst_replacing tst_sharedsearch tst_sharing
    tst_rc5 tst_soak tst_stagedfaults tst_teaching tst_tunecommand tst_usersfiles tst_verdicts)

# clwb_test(tst_name.cpp libraries...): one QtTest program. Tests are built by `./run test`, not with the product.
function(clwb_test source)
    cmake_path(GET source STEM name)
    clwb_program(${name} EXCLUDE_FROM_ALL ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
    add_dependencies(${name} clwb_bundle clwb)
    add_dependencies(clwb_tests ${name})
    add_test(NAME ${name} COMMAND ${name})
    set(tier quick)
    set(seconds 600)
    if(name IN_LIST slow_tests)
        set(tier slow)
        set(seconds 1200)
    endif()
    set(home ${PROJECT_BINARY_DIR}/test-home)
    set_tests_properties(${name} PROPERTIES LABELS ${tier} TIMEOUT ${seconds} ENVIRONMENT
        "LANGUAGE=en;QT_QPA_PLATFORM=offscreen;POCL_CACHE_DIR=${home}/pocl;XDG_CONFIG_HOME=${home}/${name};XDG_DATA_HOME=${home}/${name};CLWB_TEST_FIXTURES=${fixtures}")
endfunction()

# clwb_tests_here(libraries...): a test of each tst_*.cpp in this folder and below that is not one yet.
function(clwb_tests_here)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS tst_*.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        if(NOT TARGET ${name})
            clwb_test(${source} ${ARGN})
        endif()
    endforeach()
endfunction()

if(WIN32)
    add_subdirectory(windows)
else()
    add_subdirectory(engine)
    add_subdirectory(app)
    add_subdirectory(fuzz)
endif()
