# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_course
    SOURCES
        animation.cpp answer.cpp authoring.cpp checker.cpp course.cpp goals.cpp gradereport.cpp grading.cpp handin.cpp
        hostcheck.cpp lesson.cpp lessontext.cpp mismatch.cpp sandbox_posix.cpp studentwork.cpp tomltable.cpp trial.cpp
        validation.cpp
    PUBLIC clwb_check clwb_inside
    PRIVATE clwb_exchange tomlplusplus::tomlplusplus)
