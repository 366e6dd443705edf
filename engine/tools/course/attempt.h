// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/course/checker.h"
#include "engine/tools/course/facts.h"
#include "engine/tools/course/hostcheck.h"

namespace clwb::course {

/// One answer while it is being checked.
struct Checker::Attempt {
    Session &session;
    const Answer &answer;
    LessonResult &result;
    const Control &control;

    std::unique_ptr<HostAnswer> program;
    std::map<QString, Facts> facts; ///< by case
    /// The first case with wrong results, and those.
    std::optional<std::pair<Case, Buffers>> wrong;
    bool hasRun = false; ///< it builds, and the lesson can launch it
};

} // namespace clwb::course
