// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/outputguard.h"

#include <functional>
#include <span>
#include <vector>

// All of these throw InputError.
namespace clwb {

struct Audio {
    int rate = 0;
    int channels = 1;
    std::vector<float> samples; ///< interleaved; full scale is 1
};

/// WAV of any rate, depth and number of channels, and whatever else libsndfile reads.
Audio readAudio(const QString &path);

/// Mixes the channels and converts the rate.
std::vector<float> toMono(const Audio &audio, int rate);

/// Likewise from a file of any length, of which only a block is in memory at a time. `take` also hears the share that
/// has been read, and ends the work early by returning false.
void readMono(const QString &path, int rate, const std::function<bool(std::span<float>, double)> &take);

/// Mono 16-bit PCM with a plain 44-byte header. It replaces only a file of that `kind`.
void writeWav(const QString &path, std::span<const qint16> samples, int rate, const FileKind &kind);
/// Likewise, for sound too long to hold: `produce` calls its argument with one block after another.
using TakeSamples = std::function<void(std::span<const qint16>)>;
void writeWavWith(const QString &path, const std::function<void(const TakeSamples &)> &produce, int rate,
                  const FileKind &kind);

} // namespace clwb
