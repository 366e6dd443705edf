// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace clwb::lpcnet {

/// Ways to decode. Their numbers travel to the worker.
enum class Strategy { Device, Host, Copying, Resident, Svm, PerSample, Streams, Portable, Half, Registers, Float };

/// As `--strategy` takes them, in the order of the enumeration. They are never translated.
QStringList strategyNames();
QString nameOf(Strategy strategy);
/// Throws InputError.
Strategy strategyNamed(const QString &name);

/// A few words, for a list or an axis.
QString titleOf(Strategy strategy);
/// What it does, in a sentence or two.
QString explain(Strategy strategy);

/// Whether it goes back to the host for every sample.
bool makesRoundTrips(Strategy strategy);
/// Whether the large matrices are 16-bit floats on the device.
bool halvesWeights(Strategy strategy);
/// What the kernels are built with.
QString buildOptionsOf(Strategy strategy);

} // namespace clwb::lpcnet
