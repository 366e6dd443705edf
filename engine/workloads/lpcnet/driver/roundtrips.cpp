// SPDX-License-Identifier: GPL-3.0-or-later
// The ladder's slow steps. Each is the C++ decoder with a part of its networks moved to the device.
#include "engine/worker/runtime/sharedmemory.h"
#include "engine/workloads/lpcnet/driver/decoder.h"
#include "engine/workloads/lpcnet/shared/synthesis.h"

namespace clwb::lpcnet {
namespace {

/// Networks that have room for the model on the device.
class OffloadedNetworks : public Networks
{
public:
    OffloadedNetworks(Link &link, const Model &model) : Networks(model), link(link), onDevice(link.buffer(sizeof model))
    {}

    virtual void uploadModel()
    {
        link.roundTrip([&](Profiler &profiler) { profiler.write("model", onDevice, &model(), sizeof(Model)); });
    }
    virtual void beginStream() {}

protected:
    Link &link;
    cl::Buffer onDevice;
};

/// Steps 2 and 3: the matrix products, one by one.
class Products : public OffloadedNetworks
{
public:
    Products(Link &link, const Model &model, const DecodeJob &job)
        : OffloadedNetworks(link, model), m_copying(job.strategy == Strategy::Copying),
          m_dense(link.kernel("multiply_dense")), m_sparse(link.kernel("multiply_sparse")),
          m_input(link.buffer(vectorBytes)), m_output(link.buffer(vectorBytes))
    {
        if (job.strategy == Strategy::Svm)
            m_shared.emplace(link.device(), job.memory, 2 * vectorBytes, 0);
        for (cl::Kernel *kernel : {&m_dense, &m_sparse}) {
            kernel->setArg(0, onDevice);
            for (const cl_uint index : {1U, 2U}) {
                if (!m_shared)
                    kernel->setArg(index, index == 1 ? m_input : m_output);
                else
                    requireSuccess(
                        clSetKernelArgSVMPointer((*kernel)(), index, m_shared->pointer() + (index - 1) * vectorBytes),
                        "clSetKernelArgSVMPointer");
            }
        }
    }

    void uploadModel() override
    {
        if (!m_copying)
            OffloadedNetworks::uploadModel();
    }

protected:
    void multiplyDense(std::span<const float> bias, std::span<const float> weights, std::span<const float> input,
                       std::span<float> output) override
    {
        m_dense.setArg(3, static_cast<cl_int>(offsetOf(bias.data()) / sizeof(float)));
        m_dense.setArg(4, static_cast<cl_int>(input.size()));
        multiply(m_dense, {{bias.data(), std::to_address(weights.end())}}, input, output);
    }

    void multiplySparse(const Floats<unitsA> &state, Floats<gatesA> &output) override
    {
        const Model &all = model();
        const int blocks = all.endBlock.back();
        multiply(m_sparse,
                 {{all.recurrentBiasA.data(), std::to_address(all.diagonalA.end())},
                  {all.blockWeights.data(), all.blockWeights.data() + blocks * blockSize},
                  {all.blockInput.data(), all.blockInput.data() + blocks},
                  {all.firstBlock.data(), std::to_address(all.endBlock.end())}},
                 state, output);
    }

private:
    static constexpr qsizetype vectorBytes = gatesA * sizeof(float); ///< the longest input or output
    /// A stretch of the model, from its start to its end.
    using Part = std::pair<const void *, const void *>;

    size_t offsetOf(const void *place) const
    {
        return static_cast<const char *>(place) - reinterpret_cast<const char *>(&model());
    }

    void multiply(const cl::Kernel &kernel, std::initializer_list<Part> weights, std::span<const float> input,
                  std::span<float> output)
    {
        if (m_shared)
            return multiplyInPlace(*m_shared, kernel, input, output);
        link.roundTrip([&](Profiler &profiler) {
            for (const auto &[start, end] : weights) {
                if (m_copying && start != end)
                    profiler.write("weights", onDevice, start, offsetOf(end) - offsetOf(start), offsetOf(start));
            }
            profiler.write("input", m_input, input.data(), input.size_bytes());
            profiler.launch(kernel, cl::NDRange(output.size()));
            profiler.read("output", m_output, output.data(), output.size_bytes());
        });
    }

    void multiplyInPlace(SharedMemory &shared, const cl::Kernel &kernel, std::span<const float> input,
                         std::span<float> output)
    {
        std::memcpy(m_vectors.data(), input.data(), input.size_bytes());
        link.roundTrip([&](Profiler &profiler) {
            shared.fill(m_vectors);
            shared.handOver("input", profiler);
            profiler.launch(kernel, cl::NDRange(output.size()));
            shared.takeBack("output", profiler);
        });
        shared.copyTo(m_vectors);
        std::memcpy(output.data(), m_vectors.constData() + vectorBytes, output.size_bytes());
    }

    bool m_copying;
    cl::Kernel m_dense;
    cl::Kernel m_sparse;
    cl::Buffer m_input;
    cl::Buffer m_output;
    std::optional<SharedMemory> m_shared; ///< the input and then the output, in place of those two
    QByteArray m_vectors = QByteArray(2 * vectorBytes, 0);
};

/// Step 4: each network in one launch.
class Launches : public OffloadedNetworks
{
public:
    Launches(Link &link, const Model &model)
        : OffloadedNetworks(link, model), m_condition(link.kernel("condition_frames")),
          m_step(link.kernel("step_once")), m_frames(link.buffer((pastFrames + 1) * sizeof(Frame))),
          m_conditioning(link.buffer(sizeof(Conditioning))), m_last(link.buffer(sizeof(SampleTrace)))
    {
        m_condition.setArg(0, onDevice);
        m_condition.setArg(1, m_frames);
        m_condition.setArg<cl_int>(3, 1);
        m_condition.setArg(4, m_conditioning);
        m_step.setArg(0, onDevice);
        m_step.setArg(1, m_conditioning);
        m_step.setArg(2, m_last);
    }

    void beginStream() override
    {
        const SampleTrace fresh{};
        link.roundTrip([&](Profiler &profiler) { profiler.write("states", m_last, &fresh, sizeof fresh); });
    }

    Conditioning condition(RecentFrames frames) override
    {
        Conditioning conditioning;
        m_condition.setArg(2, static_cast<cl_int>(frames.size() - 1));
        link.roundTrip([&](Profiler &profiler) {
            profiler.write("frames", m_frames, frames.data(), frames.size_bytes(),
                           (pastFrames + 1 - frames.size()) * sizeof(Frame));
            link.launchGroups(m_condition, 1);
            profiler.read("conditioning", m_conditioning, &conditioning, sizeof conditioning);
        });
        return conditioning;
    }

    Floats<codeCount> step(const Conditioning &, const Codes &codes, GruStates &states) override
    {
        SampleTrace last;
        m_step.setArg<cl_int>(3, codes.signal);
        m_step.setArg<cl_int>(4, codes.prediction);
        m_step.setArg<cl_int>(5, codes.excitation);
        link.roundTrip([&](Profiler &profiler) {
            link.launchGroups(m_step, 1);
            profiler.read("logits", m_last, &last, offsetof(SampleTrace, probabilities));
        });
        states = last.states;
        return last.logits;
    }

private:
    cl::Kernel m_condition;
    cl::Kernel m_step;
    cl::Buffer m_frames;
    cl::Buffer m_conditioning;
    cl::Buffer m_last;
};

class RoundTripDecoder : public Decoder
{
public:
    explicit RoundTripDecoder(std::unique_ptr<OffloadedNetworks> networks) : m_networks(std::move(networks)) {}

    int streamsAtOnce() const override { return 1; }
    qsizetype framesAtOnce() const override { return 1; }
    void uploadModel() override { m_networks->uploadModel(); }

    void decode(const Slice &slice, DecodedSlice &output) override
    {
        if (slice.firstFrame == lookaheadFrames) {
            m_networks->beginStream();
            m_voice = {};
        }
        output.traces.resize(slice.tracedStream < 0 ? 0 : 1);
        const Speech speech =
            m_voice.speak(*m_networks, slice.recent(0, 0), output.traces.empty() ? nullptr : output.traces.data());
        output.samples.assign(speech.samples.begin(), speech.samples.end());
        output.excitations.assign(speech.excitations.begin(), speech.excitations.end());
    }

private:
    std::unique_ptr<OffloadedNetworks> m_networks;
    Voice m_voice;
};

} // namespace

std::unique_ptr<Decoder> makeRoundTripDecoder(Link &link, const Model &model, const DecodeJob &job)
{
    if (job.strategy == Strategy::PerSample)
        return std::make_unique<RoundTripDecoder>(std::make_unique<Launches>(link, model));
    return std::make_unique<RoundTripDecoder>(std::make_unique<Products>(link, model, job));
}

} // namespace clwb::lpcnet
