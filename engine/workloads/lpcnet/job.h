// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runrecord.h"
#include "engine/workloads/lpcnet/model.h"

#include <span>

// What the client and the host driver say to each other.
namespace clwb::lpcnet {

constexpr int maxStreams = 65'536;

/// The settings of a run request. The client reads and checks the user's files, so these hold only arrays.
struct DecodeJob {
    QByteArray model;  ///< one Model
    QByteArray frames; ///< Frames
    int streams = 1;   ///< copies of the stream
    int repeats = 1;   ///< unless the request says how many
    /// Codes to feed the network in place of its own, for all but the silent frames. The result then holds the trace.
    QByteArray forcedCodes;
    CLWB_FIELDS(model, frames, streams, repeats, forcedCodes)

    QCborMap toSettings() const { return toCbor(*this).toMap(); }
};

/// The details of a progress report. Sound travels in these, so that a run record stays small.
struct DecodeProgress {
    QByteArray samples; ///< the next 16-bit samples of the first stream
    CLWB_FIELDS(samples)
};

/// The details of the run record. Times are by the host's clock.
struct DecodeResult {
    double audioSeconds = 0; ///< of all streams and repeats
    qint64 decodeNs = 0;     ///< with all copying, but without building, warm-up and the check
    qint64 checkNs = 0;
    int tracedFrames = 0; ///< in which every value of both networks was checked
    QByteArray trace;     ///< FrameTraces, if codes were forced
    CLWB_FIELDS(audioSeconds, decodeNs, checkNs, tracedFrames, trace)

    double realtimeFactor() const { return decodeNs > 0 ? audioSeconds * 1e9 / static_cast<double>(decodeNs) : 0; }
};

template <class T>
QByteArray packArray(std::span<const T> values)
{
    return {reinterpret_cast<const char *>(values.data()), static_cast<qsizetype>(values.size_bytes())};
}

template <class T>
std::vector<T> unpackArray(const QByteArray &bytes)
{
    std::vector<T> values(bytes.size() / sizeof(T));
    std::copy_n(bytes.constData(), values.size() * sizeof(T), reinterpret_cast<char *>(values.data()));
    return values;
}

DecodeJob makeJob(const Model &model, std::span<const Frame> frames, int streams = 1);

/// What running the experiment does: it decodes a second of the bundled clip.
QCborMap checkSettings();

} // namespace clwb::lpcnet
