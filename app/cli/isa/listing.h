// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/report.h"
#include "engine/tools/isa/kernelcode.h"

#include <QJsonArray>

namespace clwb::cli {

QJsonArray instructionsJson(const isa::KernelCode &kernel);
/// Each run of instructions follows its line of source.
void sayListing(Report &report, const Entries &sources, const isa::KernelCode &kernel);

} // namespace clwb::cli
