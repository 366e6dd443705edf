// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runplan.h"

namespace clwb {

/// From this seed on, random values are awkward ones within their range. The seed's last digit chooses the kind.
constexpr int firstAwkwardSeed = 1000;
enum class Awkward { Lowest, Highest, Ends, Tiny, AnyMagnitude, Special, Kinds };
/// Only a range that reaches this on both sides has infinities and NaN among its special values.
constexpr double boundlessFrom = 1e15;

/// The first contents of a buffer that is filled by a rule. Random numbers depend on the buffer's name alone, so they
/// are the same in every run and on every machine.
QByteArray generateContents(const PlannedBuffer &buffer);
/// Of any buffer. `data` is that of its request.
QByteArray initialContents(const PlannedBuffer &buffer, const QMap<QString, QByteArray> &data);

/// Makes them the buffer's first contents, under a key that no other contents have.
void giveContents(RunRequest &request, PlannedBuffer &buffer, const QByteArray &contents);

} // namespace clwb
