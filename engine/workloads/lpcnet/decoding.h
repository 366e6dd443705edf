// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"
#include "engine/workloads/lpcnet/shared/job.h"

// Decoding, as the window and the command line call it.
namespace clwb::lpcnet {

/// Takes a piece of an input's sound, which lies within its length. What no piece covers is silence.
using SoundSink = std::function<void(const Sound &)>;

/// Always returns; what went wrong is in the record's outcome. `job` names the kernels and the device, which the
/// strategy Host needs neither of.
RunRecord decode(Session &session, Job job, DecodeJob task, const SoundSink &sink, const Control &control = {});

/// A decoding with its sound in memory.
struct Decoding {
    std::vector<qint16> samples; ///< of the first input; empty unless it was decoded to its end
    RunRecord record;

    DecodeResult result() const { return record.results.as<DecodeResult>(); }
};
Decoding decode(Session &session, const Job &job, const DecodeJob &task, const Control &control = {});

/// The finest kind of shared virtual memory that it has.
std::optional<MemoryMode> svmOf(const Device &device);
/// How many copies a strategy decodes unless it is told.
int usualCopies(Strategy strategy, const Device &device);

/// A stream does not say which codebooks made it, so whoever encodes or decodes is told which are in use.
QString describeCodebooks(const QString &path);
QString describeModel(const QString &path);

/// "6.7", "0.153"
QString formatFactor(double realtimeFactor);
/// "correct · 6.7 times real time (3.84 s of speech in 573 ms by the host's clock, one run)"
QString summarise(const RunRecord &record);

/// An error if the stream `name` was made with other codebooks, so that it would decode to noise.
std::optional<Finding> checkCodebooks(const QString &name, const QByteArray &bits, const Codebooks &codebooks);

} // namespace clwb::lpcnet
