// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/client/session.h"
#include "engine/workloads/lpcnet/job.h"

// Decoding, as the window and the command line call it.
namespace clwb::lpcnet {

enum class Strategy {
    Device, ///< the kernels, many frames a launch
    Host,   ///< the C++ reference, which needs no OpenCL
};

/// As `--strategy` takes them, in the order of the enumeration. They are never translated.
QStringList strategyNames();
/// Throws InputError.
Strategy strategyNamed(const QString &name);

struct Decoding {
    std::vector<qint16> samples; ///< of the first stream; empty unless it was decoded to its end
    RunRecord record;

    DecodeResult result() const { return fromCbor<DecodeResult>(record.details); }
};

// Both always return; what went wrong is in the record's outcome. `job` names the kernels and the device.
Decoding decodeOnDevice(Session &session, Job job, const DecodeJob &decode, const Control &control = {});
Decoding decodeOnHost(const Model &model, std::span<const Frame> frames, int streams, const Control &control = {});

/// A stream does not say which codebooks made it, so whoever encodes or decodes is told which are in use.
QString describeCodebooks(const QString &path);
QString describeModel(const QString &path);

/// "correct · 6.7 times real time (3.84 s of speech in 573 ms by the host's clock, one run)"
QString summarise(const Decoding &decoding);

} // namespace clwb::lpcnet
