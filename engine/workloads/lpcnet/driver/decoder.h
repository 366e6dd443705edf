// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/runtime/workloadrun.h"
#include "engine/workloads/lpcnet/shared/job.h"
#include "engine/workloads/lpcnet/shared/networks.h"

namespace clwb::lpcnet {

/// Some frames of several streams. A stream's slices go in order, from frame `lookaheadFrames` on, and it keeps its
/// place among the streams.
struct Slice {
    static constexpr qsizetype maxTracedFrames = 3;

    qsizetype firstFrame = 0;
    qsizetype frameCount = 0;
    int streams = 1;
    /// For one stream after the other: the frames that the convolutions look back on, then those of the slice.
    std::vector<Frame> frames;
    int tracedStream = -1;
    int checkedStreams = 0;             ///< so many of the first must give their excitations
    std::span<const Codes> forcedCodes; ///< for the traced stream

    RecentFrames recent(int stream, qsizetype frame) const
    {
        return recentFrames(frames, stream * (pastFrames + frameCount) + pastFrames + frame, firstFrame + frame);
    }
};

struct DecodedSlice {
    std::vector<qint16> samples; ///< of one stream after the other, as are the excitations
    std::vector<quint8> excitations;
    std::vector<FrameTrace> traces;
    qint64 kernelNs = 0; ///< of launches whose length follows that of the slice
};

/// A strategy's kernels with their buffers, whose sizes do not depend on the length of a stream.
class Decoder
{
public:
    Decoder() = default;
    virtual ~Decoder() = default;
    Q_DISABLE_COPY_MOVE(Decoder)

    virtual int streamsAtOnce() const = 0;
    virtual qsizetype framesAtOnce() const = 0;
    /// Begins a job.
    virtual void uploadModel() = 0;
    /// `output` is the last slice's, whose memory is used again.
    virtual void decode(const Slice &slice, DecodedSlice &output) = 0;
};

/// What a decoder needs of the device. It also adds up the time that the host spends on waiting for that.
class Link
{
public:
    Link(WorkloadRun &run, const DecodeJob &job);

    OpenDevice &device() const { return m_run.device; }
    bool hasKernel(const char *name) const { return kernelNames(m_program).contains(QLatin1StringView(name)); }
    bool usesTiles() const { return hasKernel("synthesise_tiles"); }
    int streamsPerGroup() const { return usesTiles() ? m_streamsInTiles : 1; }
    cl::Kernel kernel(const char *name) const { return {m_program, name}; }
    cl::Buffer buffer(size_t bytes) const { return {m_run.device.context, CL_MEM_READ_WRITE, bytes}; }

    /// `enqueue` enqueues commands, which this waits for. Returns the time of their kernels.
    qint64 roundTrip(const std::function<void(Profiler &)> &enqueue);
    /// The size of a group is the kernel's to say, so that an edit or a build option can change it.
    void launchGroups(const cl::Kernel &kernel, size_t groups);
    /// Since the last call.
    qint64 takeRoundTripNs() { return std::exchange(m_roundTripNs, 0); }

private:
    WorkloadRun &m_run;
    int m_streamsInTiles;
    cl::Program m_program;
    qint64 m_roundTripNs = 0;
};

// Both refer to their arguments.
/// Many frames and streams a launch.
std::unique_ptr<Decoder> makeDeviceDecoder(Link &link, const Model &model, const DecodeJob &job);
/// The ladder's steps that go back to the host for every sample.
std::unique_ptr<Decoder> makeRoundTripDecoder(Link &link, const Model &model, const DecodeJob &job);

} // namespace clwb::lpcnet
