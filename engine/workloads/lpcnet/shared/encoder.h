// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/codebooks.h"

#include <functional>
#include <span>

// All of these throw InputError.
namespace clwb::lpcnet {

/// A sound file of any rate and number of channels, as the codec takes it.
std::vector<float> readSpeech(const QString &path);

/// Headerless 16-bit little-endian samples, mono at 16 kHz.
std::vector<float> speechFromRawPcm(const QByteArray &bytes);

/// What is short of a whole packet at the end is dropped. `proceed` hears the share done, and ends the work early
/// by returning false.
std::vector<Packet> encode(std::span<const float> speech, const Codebooks &codebooks,
                           const std::function<bool(double)> &proceed = {});

} // namespace clwb::lpcnet
