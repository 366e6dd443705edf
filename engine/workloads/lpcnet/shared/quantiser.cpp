// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/quantiser.h"

#include "engine/workloads/lpcnet/shared/simd.h"
#include "engine/workloads/lpcnet/shared/spectrum.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clwb::lpcnet {
namespace {

constexpr size_t beamWidth = simd::targetsAtOnce;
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

/// `levels` are the stage's, in the order of simd::findDistances().
std::vector<Path> bestExtensions(const std::vector<Path> &paths, const Codebooks &codebooks, int stage,
                                 std::span<const float> levels)
{
    std::array<Bands, beamWidth> targets{};
    std::ranges::transform(paths, targets.begin(), &Path::residual);
    alignas(64) std::array<float, beamWidth * codebookEntries> all;
    simd::findDistances(levels, targets, all);
    const auto distances = std::span(all).first(paths.size() * codebookEntries);

    // Those distances only rule out entries. The rest are measured here, so that every processor chooses alike.
    constexpr float rounding = 1.0001F;
    std::vector<Path> best;
    const auto limit = [&] { return best.size() < beamWidth ? INFINITY : rounding * best.back().error; };
    for (size_t index = 0; (index = simd::findBelow(distances, index, limit())) < distances.size(); ++index) {
        const Path &path = paths[index / codebookEntries];
        Path extended{path.entries};
        extended.entries[stage] = static_cast<int>(index % codebookEntries);
        const Bands &entry = codebooks.entry(stage, extended.entries[stage]);
        for (int band = 0; band < bandCount; ++band) {
            extended.residual[band] = path.residual[band] - entry[band];
            extended.error += extended.residual[band] * extended.residual[band];
        }
        best.insert(std::ranges::upper_bound(best, extended.error, {}, &Path::error), extended);
        best.resize(std::min(best.size(), beamWidth));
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

Quantiser::Quantiser(const Codebooks &codebooks) : m_codebooks(&codebooks)
{
    for (size_t first = 0; first < codebooks.entries.size(); first += blockSize) {
        for (int band = 0; band < bandCount; ++band) {
            for (size_t entry = first; entry < first + blockSize; ++entry)
                m_levels.push_back(codebooks.entries[entry][band]);
        }
    }
}

Packet Quantiser::quantise(const Features &features) const
{
    constexpr size_t stageLevels = size_t{codebookEntries} * bandCount;
    std::vector<Path> paths = {{.residual = levelsFromCepstrum(features.cepstrum)}};
    for (int stage = 0; stage < codebookStages; ++stage)
        paths =
            bestExtensions(paths, *m_codebooks, stage, std::span(m_levels).subspan(stage * stageLevels, stageLevels));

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
