// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/devicedecoder.h"

#include <algorithm>

namespace clwb::lpcnet {
namespace {

// As in kernels/lpcnet/layout.h.
constexpr qsizetype pastFrames = 4;
enum TraceMode : cl_int { TraceOff, TraceOn, TraceForced };
constexpr size_t streamStateBytes = 4096;

/// More streams than this only queue up inside a launch and make it long.
constexpr int streamsPerComputeUnit = 4;
constexpr qsizetype maxFramesPerLaunch = 256;
/// Of all streams together. Each takes 6 KB of the device's memory.
constexpr qsizetype maxFramesInFlight = 8192;

template <class T>
size_t bytesOf(const std::vector<T> &values)
{
    return values.size() * sizeof(T);
}

/// For each stream: the frames that the convolutions look back on, then those of the slice.
std::vector<Frame> inputOf(std::span<const Frame> frames, const DeviceDecoder::Slice &slice)
{
    std::vector<Frame> input;
    for (int stream = 0; stream < slice.streams; ++stream) {
        for (qsizetype index = slice.firstFrame - pastFrames; index < slice.firstFrame + slice.frameCount; ++index)
            input.push_back(index < 0 ? Frame() : frames[index]);
    }
    return input;
}

} // namespace

DeviceDecoder::DeviceDecoder(WorkloadRun &run, int streams)
    : m_run(run), m_streams(std::min<int>(streams, streamsPerComputeUnit *
                                                       run.device.device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>())),
      m_frames(std::clamp(maxFramesInFlight / m_streams, maxTracedFrames, maxFramesPerLaunch))
{
    const cl::Program program = run.device.isCpu ? run.buildWith("-DON_CPU") : run.program;
    m_condition = cl::Kernel(program, "condition_frames");
    m_synthesise = cl::Kernel(program, "synthesise");

    const cl::Context &context = run.device.context;
    const size_t allFrames = m_streams * m_frames;
    m_model = cl::Buffer(context, CL_MEM_READ_ONLY, sizeof(Model));
    m_input = cl::Buffer(context, CL_MEM_READ_ONLY, (allFrames + m_streams * pastFrames) * sizeof(Frame));
    m_conditionings = cl::Buffer(context, CL_MEM_READ_WRITE, allFrames * sizeof(Conditioning));
    m_states = cl::Buffer(context, CL_MEM_READ_WRITE, m_streams * streamStateBytes);
    m_samples = cl::Buffer(context, CL_MEM_WRITE_ONLY, allFrames * frameSamples * sizeof(qint16));
    m_excitations = cl::Buffer(context, CL_MEM_WRITE_ONLY, allFrames * frameSamples);
    m_traces = cl::Buffer(context, CL_MEM_READ_WRITE, maxTracedFrames * frameSamples * sizeof(SampleTrace));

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

void DeviceDecoder::upload(const Model &model)
{
    m_run.profiler.write("model", m_model, &model, sizeof model);
}

DeviceDecoder::Output DeviceDecoder::decode(std::span<const Frame> frames, const Slice &slice)
{
    const size_t samples = slice.frameCount * frameSamples;
    const std::vector<Frame> input = inputOf(frames, slice);
    Output output{std::vector<qint16>(samples * slice.streams), std::vector<quint8>(samples),
                  std::vector<FrameTrace>(slice.traced ? slice.frameCount : 0)};
    std::vector<SampleTrace> forced(slice.forcedCodes.size());
    std::ranges::transform(slice.forcedCodes, forced.begin(), [](const Codes &codes) { return SampleTrace{codes}; });
    const TraceMode mode = forced.empty() ? TraceOn : TraceForced;
    m_synthesise.setArg<cl_int>(9, slice.traced ? mode : TraceOff);
    for (cl::Kernel *kernel : {&m_condition, &m_synthesise}) {
        kernel->setArg(2, static_cast<cl_int>(slice.firstFrame));
        kernel->setArg(3, static_cast<cl_int>(slice.frameCount));
    }

    Profiler &profiler = m_run.profiler;
    profiler.write("frames", m_input, input.data(), bytesOf(input));
    if (!forced.empty())
        profiler.write("traces", m_traces, forced.data(), bytesOf(forced));
    launch(m_condition, slice.streams * slice.frameCount);
    launch(m_synthesise, slice.streams);
    profiler.read("samples", m_samples, output.samples.data(), bytesOf(output.samples));
    profiler.read("excitations", m_excitations, output.excitations.data(), bytesOf(output.excitations));
    for (size_t frame = 0; frame < output.traces.size(); ++frame) {
        FrameTrace &trace = output.traces[frame];
        profiler.read("conditionings", m_conditionings, &trace.conditioning, sizeof trace.conditioning,
                      frame * sizeof trace.conditioning);
        profiler.read("traces", m_traces, &trace.samples, sizeof trace.samples, frame * sizeof trace.samples);
    }
    output.kernelNs = profiler.finish();
    return output;
}

/// The size of a group is the kernel's to say, so that an edit or a build option can change it.
void DeviceDecoder::launch(const cl::Kernel &kernel, size_t groups)
{
    const size_t size =
        std::max<size_t>(1, kernel.getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(m_run.device.device)[0]);
    m_run.profiler.launch(kernel, cl::NDRange(groups * size), cl::NDRange(size));
}

} // namespace clwb::lpcnet
