# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_course
    SOURCES
        animation.cpp answer.cpp authoring.cpp checker.cpp course.cpp goals.cpp gradereport.cpp grading.cpp handin.cpp
        hostcheck.cpp lesson.cpp lessontext.cpp mismatch.cpp sandbox.cpp
        sandbox_${CLWB_SYSTEM}.cpp studentwork.cpp tomltable.cpp trial.cpp
        validation.cpp
    PUBLIC clwb_check clwb_inside
    PRIVATE clwb_exchange tomlplusplus::tomlplusplus)
if(WIN32)
    clwb_program(clwb-limit limit/limit_windows.cpp)
    target_link_libraries(clwb-limit PRIVATE Qt6::Core)
    add_dependencies(clwb_course clwb-limit)
endif()
