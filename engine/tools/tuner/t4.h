// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/tuner/results.h"

// Results in the T4 format, which Kernel Tuner and KTT write too. Kernel Tuner's cache files are read as well.
// These throw InputError.
namespace clwb {

/// Of what we keep under "clwb" in the file's metadata.
constexpr int resultsFormatVersion = 1;

TuningResult readResults(const QString &path);
void writeResults(const QString &path, const TuningResult &result);

} // namespace clwb
