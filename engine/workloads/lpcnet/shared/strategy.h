// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace clwb::lpcnet {

/// Ways to decode. Their numbers travel to the worker.
enum class Strategy { Device, Host, Copying, Resident, Svm, PerSample, Streams, Portable, Half, Registers };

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
/// What the kernels are built with.
QString buildOptionsOf(Strategy strategy);

} // namespace clwb::lpcnet
