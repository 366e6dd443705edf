// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/driver/decoder.h"

#include "engine/workloads/lpcnet/shared/arrangement.h"

#include <QFloat16>

#include <algorithm>

namespace clwb::lpcnet {
namespace {

// As in kernels/lpcnet.
enum TraceMode : cl_int { TraceOff, TraceOn, TraceForced };

/// Each launch also takes four frames of every stream's past, which would outweigh fewer.
constexpr qsizetype leastFramesPerLaunch = 12;
static_assert(leastFramesPerLaunch >= Slice::maxTracedFrames);
constexpr qsizetype maxFramesPerLaunch = 256;
/// Of all streams together. Each takes 6 KB of the device's memory.
constexpr qsizetype maxFramesInFlight = 16'384;

template <class T>
size_t bytesOf(const std::vector<T> &values)
{
    return values.size() * sizeof(T);
}

/// Leaves a matrix that the kernels read through weight() as halves, at the start of its place.
void halve(std::span<float> matrix)
{
    const std::vector<float> whole(matrix.begin(), matrix.end());
    std::ranges::fill(matrix, 0.0F);
    qFloatToFloat16(reinterpret_cast<qfloat16 *>(matrix.data()), whole.data(), std::ssize(whole));
}

qint64 fillingStreamsOf(const cl::Device &device)
{
    return qint64{streamsPerComputeUnit} * device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>();
}

class DeviceDecoder : public Decoder
{
public:
    DeviceDecoder(Link &link, const Model &model, const DecodeJob &job)
        : m_link(link), m_weights(std::make_unique<Model>(model)),
          m_arrangement(link.usesTiles() ? arrange(model) : nullptr),
          m_streams(static_cast<int>(std::min(job.streamCount(), fillingStreamsOf(link.device().device)))),
          m_frames(std::clamp(maxFramesInFlight / m_streams, leastFramesPerLaunch, maxFramesPerLaunch)),
          m_condition(link.kernel("condition_frames")),
          m_synthesise(link.kernel(m_arrangement ? "synthesise_tiles" : "synthesise")),
          m_model(link.buffer(Arrangement::offset + sizeof(Arrangement))),
          m_input(link.buffer(m_streams * (pastFrames + m_frames) * sizeof(Frame))),
          m_conditionings(link.buffer(m_streams * m_frames * sizeof(Conditioning))),
          m_states(link.buffer(m_streams * streamStateBytes)),
          m_samples(link.buffer(m_streams * m_frames * frameSamples * sizeof(qint16))),
          m_excitations(link.buffer(m_streams * m_frames * frameSamples)),
          m_traces(link.buffer(Slice::maxTracedFrames * frameSamples * sizeof(SampleTrace)))
    {
        if (halvesWeights(job.strategy)) {
            halve(m_weights->blockWeights);
            halve(m_weights->inputToB.weights);
            halve(m_weights->output.weights);
        }
        for (cl::Kernel *kernel : {&m_condition, &m_synthesise}) {
            kernel->setArg(0, m_model);
            kernel->setArg(1, m_input);
            kernel->setArg(4, m_conditionings);
        }
        m_synthesise.setArg(5, m_states);
        m_synthesise.setArg(6, m_samples);
        m_synthesise.setArg(7, m_excitations);
        m_synthesise.setArg(8, m_traces);
    }

    int streamsAtOnce() const override { return m_streams; }
    qsizetype framesAtOnce() const override { return m_frames; }

    void uploadModel() override
    {
        m_link.roundTrip([&](Profiler &profiler) {
            profiler.write("model", m_model, m_weights.get(), sizeof(Model));
            if (m_arrangement)
                profiler.write("model", m_model, m_arrangement.get(), sizeof(Arrangement), Arrangement::offset);
        });
    }

    void decode(const Slice &slice, DecodedSlice &output) override
    {
        const size_t samples = slice.frameCount * frameSamples;
        output.samples.resize(samples * slice.streams);
        output.excitations.resize(samples * slice.checkedStreams);
        output.traces.resize(slice.tracedStream < 0 ? 0 : slice.frameCount);
        std::vector<SampleTrace> forced(slice.forcedCodes.size());
        std::ranges::transform(slice.forcedCodes, forced.begin(),
                               [](const Codes &codes) { return SampleTrace{codes}; });
        m_synthesise.setArg<cl_int>(9, forced.empty() ? TraceOn : TraceForced);
        m_synthesise.setArg<cl_int>(10, slice.tracedStream);
        const size_t streamsPerGroup = m_link.streamsPerGroup();
        if (m_arrangement)
            m_synthesise.setArg<cl_int>(11, slice.streams);
        for (cl::Kernel *kernel : {&m_condition, &m_synthesise}) {
            kernel->setArg(2, static_cast<cl_int>(slice.firstFrame));
            kernel->setArg(3, static_cast<cl_int>(slice.frameCount));
        }

        output.kernelNs = m_link.roundTrip([&](Profiler &profiler) {
            profiler.write("frames", m_input, slice.frames.data(), bytesOf(slice.frames));
            if (!forced.empty())
                profiler.write("traces", m_traces, forced.data(), bytesOf(forced));
            m_link.launchGroups(m_condition, slice.streams * slice.frameCount);
            m_link.launchGroups(m_synthesise, (slice.streams + streamsPerGroup - 1) / streamsPerGroup);
            profiler.read("samples", m_samples, output.samples.data(), bytesOf(output.samples));
            if (!output.excitations.empty())
                profiler.read("excitations", m_excitations, output.excitations.data(), bytesOf(output.excitations));
            for (size_t frame = 0; frame < output.traces.size(); ++frame) {
                FrameTrace &trace = output.traces[frame];
                profiler.read("conditionings", m_conditionings, &trace.conditioning, sizeof trace.conditioning,
                              (slice.tracedStream * slice.frameCount + frame) * sizeof trace.conditioning);
                profiler.read("traces", m_traces, &trace.samples, sizeof trace.samples, frame * sizeof trace.samples);
            }
        });
    }

private:
    Link &m_link;
    std::unique_ptr<Model> m_weights;
    std::unique_ptr<Arrangement> m_arrangement; ///< for the kernel that uses tensor cores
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

} // namespace

std::unique_ptr<Decoder> makeDeviceDecoder(Link &link, const Model &model, const DecodeJob &job)
{
    return std::make_unique<DeviceDecoder>(link, model, job);
}

} // namespace clwb::lpcnet
