// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/quantiser.h"

#include "engine/workloads/lpcnet/shared/spectrum.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clwb::lpcnet {
namespace {

constexpr size_t beamWidth = 5;
constexpr std::array gainLevels = {0.25F, 0.25F, 0.65F, 0.80F};
constexpr int shortestPeriod = 32;
constexpr int longestPeriod = 255;
constexpr int periodStep = 4;
constexpr int lowestPitchRow = 40;

/// A choice of entries from the first stages, and what it leaves of the target.
struct Path {
    std::array<int, codebookStages> entries{};
    Bands residual{};
    float error = 0;
};

std::vector<Path> bestExtensions(const std::vector<Path> &paths, const Codebooks &codebooks, int stage)
{
    std::vector<Path> best;
    for (const Path &path : paths) {
        for (int entry = 0; entry < codebookEntries; ++entry) {
            const Bands &levels = codebooks.entry(stage, entry);
            Path extended{path.entries};
            extended.entries[stage] = entry;
            for (int band = 0; band < bandCount; ++band) {
                extended.residual[band] = path.residual[band] - levels[band];
                extended.error += extended.residual[band] * extended.residual[band];
            }
            if (best.size() == beamWidth && extended.error >= best.back().error)
                continue;
            best.insert(std::ranges::upper_bound(best, extended.error, {}, &Path::error), extended);
            best.resize(std::min(best.size(), beamWidth));
        }
    }
    return best;
}

/// A packet's values, between which frames are interpolated.
struct Anchor {
    Bands levels{};
    float pitch = 0;
    float gain = 0;
};

Anchor anchorOf(const Packet &packet, const Codebooks &codebooks)
{
    const int period = std::min(longestPeriod, shortestPeriod + periodStep * packet.pitch);
    Anchor anchor{.pitch = static_cast<float>((period - 100 - 0.1) / 50), .gain = gainLevels[packet.gain]};
    for (int stage = 0; stage < codebookStages; ++stage) {
        const Bands &levels = codebooks.entry(stage, packet.entries[stage]);
        std::ranges::transform(anchor.levels, levels, anchor.levels.begin(), std::plus());
    }
    return anchor;
}

// The two offsets of 0.1 cancel, so rounding alone decides the pitch row. To choose the rows that FreeDV chooses,
// each step here is float or double exactly as written.
float interpolate(float from, float to, float share)
{
    const float part = share * to;
    return static_cast<float>((1.0 - share) * from + part);
}

int pitchRowOf(float pitch)
{
    const float offset = 50 * pitch;
    return std::max(lowestPitchRow, static_cast<int>(0.1 + offset + 100));
}

/// How much two entries of the first stage differ in shape. Their loudness does not count: speech may start abruptly.
double shapeDistance(const Codebooks &codebooks, int one, int other)
{
    Bands difference;
    std::ranges::transform(codebooks.entry(0, one), codebooks.entry(0, other), difference.begin(), std::minus());
    const double mean = std::accumulate(difference.begin(), difference.end(), 0.0) / bandCount;
    const double squares =
        std::inner_product(difference.begin(), difference.end(), difference.begin(), 0.0) / bandCount;
    return std::sqrt(std::max(squares - mean * mean, 0.0));
}

} // namespace

Packet quantise(const Features &features, const Codebooks &codebooks)
{
    std::vector<Path> paths = {{.residual = levelsFromCepstrum(features.cepstrum)}};
    for (int stage = 0; stage < codebookStages; ++stage)
        paths = bestExtensions(paths, codebooks, stage);

    const int halfSamples = static_cast<int>(std::lround(100 * features.pitch + 200));
    const int period = std::clamp(halfSamples / 2, shortestPeriod, longestPeriod);
    const auto gain =
        std::ranges::min_element(gainLevels, {}, [&](float level) { return std::abs(level - features.gain); });
    return {paths.front().entries, (period - shortestPeriod) / periodStep, static_cast<int>(gain - gainLevels.begin())};
}

std::vector<Frame> dequantise(std::span<const Packet> packets, const Codebooks &codebooks)
{
    std::vector<Frame> frames;
    frames.reserve(packets.size() * packetFrames);
    Anchor from;
    for (const Packet &packet : packets) {
        const Anchor to = anchorOf(packet, codebooks);
        for (int step = 0; step < packetFrames; ++step) {
            const float share = static_cast<float>(step) / packetFrames;
            Bands levels;
            for (int band = 0; band < bandCount; ++band)
                levels[band] = interpolate(from.levels[band], to.levels[band], share);
            const Features features{cepstrumFromLevels(levels), interpolate(from.pitch, to.pitch, share),
                                    interpolate(from.gain, to.gain, share)};
            frames.push_back({features, pitchRowOf(features.pitch), lpcFromCepstrum(features.cepstrum)});
        }
        from = to;
    }
    return frames;
}

bool jumpsAtRandom(std::span<const Packet> packets, const Codebooks &codebooks)
{
    // Speech moves by 0.5 to 0.7 of the distance between unrelated entries. With the wrong codebooks it is about 1.
    constexpr double threshold = 0.8;
    constexpr int leastJumps = 12;
    constexpr int unrelatedStep = 997;
    double unrelated = 0;
    for (int entry = 0; entry < codebookEntries; ++entry)
        unrelated += shapeDistance(codebooks, entry, (entry + unrelatedStep) % codebookEntries) / codebookEntries;
    double distance = 0;
    int jumps = 0;
    for (size_t index = 1; index < packets.size(); ++index) {
        const int from = packets[index - 1].entries[0];
        const int to = packets[index].entries[0];
        distance += shapeDistance(codebooks, from, to);
        jumps += from != to ? 1 : 0; // Staying at one entry looks the same in any codebook.
    }
    return jumps >= leastJumps && distance / jumps > threshold * unrelated;
}

} // namespace clwb::lpcnet
