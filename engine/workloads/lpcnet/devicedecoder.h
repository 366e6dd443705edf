// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/runtime/workloadrun.h"
#include "engine/workloads/lpcnet/verification.h"

namespace clwb::lpcnet {

/// The kernels of kernels/lpcnet with their buffers, whose sizes do not depend on the length of a stream.
class DeviceDecoder
{
public:
    static constexpr qsizetype maxTracedFrames = 3;

    /// Some frames of several copies of a stream. A stream's slices go in order, from frame `lookaheadFrames` on.
    struct Slice {
        qsizetype firstFrame = 0;
        qsizetype frameCount = 0;
        int streams = 1;
        bool traced = false;
        std::span<const Codes> forcedCodes; ///< of this slice, which must be traced
    };

    struct Output {
        std::vector<qint16> samples;     ///< of one stream after the other
        std::vector<quint8> excitations; ///< of the first stream, as are the traces
        std::vector<FrameTrace> traces;
        qint64 kernelNs = 0;
    };

    DeviceDecoder(WorkloadRun &run, int streams);

    int streamsAtOnce() const { return m_streams; }
    qsizetype framesAtOnce() const { return m_frames; }

    /// The model must live until the next slice is decoded.
    void upload(const Model &model);
    Output decode(std::span<const Frame> frames, const Slice &slice);

private:
    void launch(const cl::Kernel &kernel, size_t groups);

    WorkloadRun &m_run;
    int m_streams;
    qsizetype m_frames;
    cl::Kernel m_condition;
    cl::Kernel m_synthesise;
    cl::Buffer m_model;
    cl::Buffer m_input;
    cl::Buffer m_conditionings;
    cl::Buffer m_states;
    cl::Buffer m_samples;
    cl::Buffer m_excitations;
    cl::Buffer m_traces;
};

} // namespace clwb::lpcnet
