// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runrecord.h"
#include "engine/workloads/lpcnet/shared/codebooks.h"
#include "engine/workloads/lpcnet/shared/model.h"
#include "engine/workloads/lpcnet/shared/strategy.h"

#include <span>

// What the client and the host driver say to each other.
namespace clwb::lpcnet {

constexpr int maxStreams = 65'536;
/// More streams than this only queue up inside a launch and make it long.
constexpr int streamsPerComputeUnit = 4;

/// What the kernels keep of a stream between launches.
constexpr size_t streamStateBytes = 4096;

inline qint64 sampleCountOf(const QByteArray &bits)
{
    return bits.size() / packetBits * packetSamples;
}

/// The settings of a run request. The client reads and checks the user's files, so these hold only arrays.
struct DecodeJob {
    static constexpr char payloadName[] = "lpcnet/settings";
    QByteArray model; ///< one Model
    QByteArray codebooks;
    QList<QByteArray> inputs; ///< bitstreams
    int copies = 1;           ///< of each input
    Strategy strategy = Strategy::Device;
    int repeats = 1;                         ///< unless the request says how many
    MemoryMode memory = MemoryMode::SvmFine; ///< for Strategy::Svm
    /// Codes to feed the network in place of its own, for all but the silent frames. The result then holds the trace.
    QByteArray forcedCodes;
    CLWB_FIELDS(model, codebooks, inputs, copies, strategy, repeats, memory, forcedCodes)

    qint64 streamCount() const { return inputs.size() * qint64{copies}; }
    /// Of all streams.
    qint64 frameCount() const;
};

/// A piece of an input's decoded speech.
struct Sound {
    int input = 0;
    qint64 firstSample = 0;
    QByteArray samples; ///< 16 bits each
    CLWB_FIELDS(input, firstSample, samples)
};

/// The news of a progress report. Sound travels in these, so that neither side need keep it.
struct DecodeProgress {
    static constexpr char payloadName[] = "lpcnet/progress";
    QList<Sound> sounds;
    CLWB_FIELDS(sounds)
};

/// The results of the run record. Times are by the host's clock.
struct DecodeResult {
    static constexpr char payloadName[] = "lpcnet/results";
    double audioSeconds = 0; ///< of all streams and repeats
    qint64 decodeNs = 0;     ///< with dequantising and copying, but without building, warm-up and the check
    qint64 roundTripNs = 0;  ///< the part of that from enqueuing commands to their end
    qint64 checkNs = 0;
    int tracedFrames = 0; ///< in which every value of both networks was checked
    QByteArray trace;     ///< FrameTraces, if codes were forced
    CLWB_FIELDS(audioSeconds, decodeNs, roundTripNs, checkNs, tracedFrames, trace)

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

DecodeJob makeJob(const Model &model, const Codebooks &codebooks, const QList<QByteArray> &inputs);
std::unique_ptr<Model> unpackModel(const QByteArray &bytes);

struct Unrepeatable {
    qint64 stream = 0, repeat = 0;
    CLWB_FINDING("lpcnet-unrepeatable", Error, stream, repeat)
    CLWB_WORDING(
        Findings::tr("The sound of stream {stream} in repeat {repeat} differs from the first copy of the same input."),
        Findings::tr("Look for a missing barrier, memory that streams share, or state that is lost between launches."))
};

} // namespace clwb::lpcnet
