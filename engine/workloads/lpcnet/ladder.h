// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/decoding.h"

// The offload ladder: the same speech decoded in each of the ways that a port to a device goes through.
namespace clwb::lpcnet {

/// Where a sample's time goes. Launching is all of a round trip that is neither copying nor computing.
enum class Cost { Copy, Launch, Compute, Host };
constexpr int costCount = 4;
/// Never translated.
QString nameOf(Cost cost);
QString describe(Cost cost);

constexpr double realTimeSampleNs = 1e9 / sampleRate;

struct LadderStep {
    int number = 0; ///< two strategies share the third
    Strategy strategy = Strategy::Host;
    Outcome outcome;
    Verdict verdict = Verdict::Unchecked;
    int streams = 1;
    double seconds = 0; ///< of speech, in one stream
    bool isExcerpt = false;
    std::array<double, costCount> sampleNs{}; ///< all zero unless it ran to its end

    double totalNs() const;
    double realtimeFactor() const { return totalNs() > 0 ? realTimeSampleNs / totalNs() : 0; }
    /// "2. Products, copying the weights"
    QString title() const;
    /// "0.31 times real time · correct · 0.3 s excerpt"
    QString summary() const;
};

struct Ladder {
    QList<LadderStep> steps; ///< as far as it came
    Outcome outcome;         ///< the first failure
    RunRecord lastRun;
};

/// Decodes the start of the task's first input by each step. Always returns. Progress is over all steps.
Ladder climb(Session &session, const Job &job, const DecodeJob &task, const Control &control = {});

/// What the steps show on this device, a sentence each.
QStringList lessonsOf(const Ladder &ladder);

} // namespace clwb::lpcnet
