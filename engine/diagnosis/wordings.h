// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <span>

namespace clwb {

/// The English of one finding. "{name}" stands for an argument. "{name:bytes}" is a size, "{name:time}" nanoseconds,
/// "{name:prefixed}" a number with a decimal prefix for the unit after it, and "{name:link}" a link of the doctor's
/// chain.
struct Wording {
    const char *key; ///< the id, or "id/case"
    const char *message;
    const char *fix = "";
    const char *meaning = "";
};

std::span<const Wording> wordings();
std::span<const Wording> limitWordings();
std::span<const Wording> programWordings();
std::span<const Wording> profilerWordings();
std::span<const Wording> checkWordings();
std::span<const Wording> exchangeWordings();
std::span<const Wording> tuningWordings();
std::span<const Wording> clusterWordings();
std::span<const Wording> recordingWordings();
std::span<const Wording> courseWordings();
std::span<const Wording> insideWordings();
std::span<const Wording> installationWordings();
std::span<const Wording> driverWordings();
std::span<const Wording> windowsWordings();

} // namespace clwb
