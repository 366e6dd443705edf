// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/driver/driver.h"

#include "engine/base/parallel.h"
#include "engine/workloads/lpcnet/driver/decoder.h"
#include "engine/workloads/lpcnet/shared/stream.h"
#include "engine/workloads/lpcnet/shared/verification.h"

#include <algorithm>
#include <future>
#include <map>
#include <numeric>

namespace clwb::lpcnet {
namespace {

/// Short enough for any display's watchdog, and for Stop.
constexpr double launchNs = 50e6;
constexpr qsizetype tracedFramesInARow = 5;

/// One copy of an input, in its place among the streams of a launch.
struct Lane {
    int input = 0;
    int copy = 0;
    std::optional<Verifier> verifier; ///< for the very first copy, whose sound is the result; all others must equal it
    size_t checksum = 0;
};

/// The streams that share launches. The longest come first, so those still going are always the first few.
struct Batch {
    std::vector<Lane> lanes;
    std::map<qsizetype, int> tracedLanes; ///< by frame

    int tracedAt(qsizetype frame) const
    {
        const auto found = tracedLanes.find(frame);
        return found == tracedLanes.end() ? -1 : found->second;
    }
};

/// The check gets the same weights as the kernels, so that its limits hold for any model.
std::unique_ptr<Model> modelFor(const DecodeJob &job)
{
    std::unique_ptr<Model> model = unpackModel(job.model);
    if (halvesWeights(job.strategy))
        roundToHalves(*model);
    return model;
}

/// Decodes every copy of every input, for each repeat, in batches of as many as fit a launch.
class Passes
{
public:
    Passes(WorkloadRun &run, const DecodeJob &job)
        : m_run(run), m_job(job), m_repeats(run.request.repeats.value_or(job.repeats)), m_model(modelFor(job)),
          m_codebooks(parseCodebooks(job.codebooks)), m_reference(*m_model),
          m_forcedCodes(unpackArray<Codes>(job.forcedCodes)), m_link(run, job),
          m_decoder((makesRoundTrips(job.strategy) ? makeRoundTripDecoder : makeDeviceDecoder)(m_link, *m_model, job)),
          m_order(job.inputs.size()), m_checksums(job.inputs.size())
    {
        for (const QByteArray &bits : job.inputs)
            m_inputs.emplace_back(bits, m_codebooks);
        if (forced() && std::ssize(m_forcedCodes) != (m_inputs[0].frameCount() - lookaheadFrames) * frameSamples)
            throw std::runtime_error("malformed LPCNet job");
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::stable_sort(m_order, std::greater(), [&](int input) { return m_inputs[input].frameCount(); });
    }

    DecodeResult run()
    {
        warmUp();
        QElapsedTimer timer;
        timer.start();
        for (int repeat = 0; repeat < m_repeats; ++repeat) {
            m_run.profiler.setRepeat(repeat);
            m_decoder->uploadModel();
            for (qint64 first = 0; first < m_job.streamCount(); first += m_decoder->streamsAtOnce()) {
                Batch batch = batchAt(first, repeat == 0);
                decodeBatch(batch);
                judge(batch, repeat);
            }
        }
        waitForReport();
        m_result.audioSeconds = m_framesDone * frameSamples / sampleRate;
        m_result.decodeNs = timer.nsecsElapsed() - m_result.checkNs;
        m_result.roundTripNs = m_link.takeRoundTripNs();
        m_run.record.verdict = m_mismatch ? Verdict::Wrong : Verdict::Correct;
        if (m_mismatch)
            m_run.record.outcome.findings.append(*m_mismatch);
        return m_result;
    }

private:
    bool forced() const { return !m_forcedCodes.empty(); }
    qsizetype lengthOf(const Lane &lane) const { return m_inputs[lane.input].frameCount(); }

    qsizetype framesIn(const Slice &slice, const Lane &lane) const
    {
        return std::min(slice.frameCount, lengthOf(lane) - slice.firstFrame);
    }

    void waitForReport()
    {
        if (m_reporting.valid())
            m_reporting.get();
    }

    /// Drivers generate code at a kernel's first launch.
    void warmUp()
    {
        m_decoder->uploadModel();
        cut(batchAt(0, false), lookaheadFrames, 1, m_slices[0]);
        m_decoder->decode(m_slices[0], m_outputs[0]);
        m_link.takeRoundTripNs();
    }

    Batch batchAt(qint64 first, bool checked)
    {
        Batch batch;
        std::vector<int> verified;
        for (qint64 index = first; index < std::min(first + m_decoder->streamsAtOnce(), m_job.streamCount()); ++index) {
            Lane &lane = batch.lanes.emplace_back();
            lane.input = m_order[index / m_job.copies];
            lane.copy = static_cast<int>(index % m_job.copies);
            if (checked && lane.copy == 0) {
                lane.verifier.emplace(m_reference, m_link.usesTiles() ? tensorTolerances : Tolerances(), forced());
                verified.push_back(static_cast<int>(index - first));
            }
        }
        if (verified.empty())
            return batch;

        const auto trace = [&](int lane, qsizetype start, qsizetype count) {
            for (qsizetype frame = start; frame < std::min(start + count, lengthOf(batch.lanes[lane])); ++frame)
                batch.tracedLanes.emplace(frame, lane);
        };
        const qsizetype length = lengthOf(batch.lanes[verified.front()]);
        trace(verified.front(), lookaheadFrames, forced() ? length : tracedFramesInARow);
        trace(verified.back(), m_inputs[batch.lanes[verified.back()].input].loudestVoicedFrame(), tracedFramesInARow);
        trace(verified.front(), length - tracedFramesInARow, tracedFramesInARow);
        return batch;
    }

    /// A slice is traced throughout or not at all. Traced ones are short, so the check also sees the state being
    /// carried from one launch to the next. A stream that ends within the slice is filled up with empty frames.
    void cut(const Batch &batch, qsizetype first, qsizetype most, Slice &slice) const
    {
        const auto going = std::ranges::count_if(batch.lanes, [&](const Lane &lane) { return lengthOf(lane) > first; });
        slice = {first, 1, static_cast<int>(going), std::move(slice.frames), batch.tracedAt(first)};
        const qsizetype longest =
            std::min({most, lengthOf(batch.lanes[0]) - first, slice.tracedStream < 0 ? most : Slice::maxTracedFrames});
        while (slice.frameCount < longest && batch.tracedAt(first + slice.frameCount) == slice.tracedStream)
            ++slice.frameCount;

        const qsizetype each = pastFrames + slice.frameCount;
        slice.frames.resize(going * each);
        const auto framesOf = [&](qsizetype index) { return slice.frames.begin() + index * each; };
        const auto isFirstCopy = [&](qsizetype index) { return index == 0 || batch.lanes[index].copy == 0; };
        forEachInParallel(going, [&](qsizetype index) {
            if (isFirstCopy(index))
                std::ranges::copy(
                    m_inputs[batch.lanes[index].input].frames(first - pastFrames, first + slice.frameCount),
                    framesOf(index));
        });
        for (int index = 0; index < going; ++index) {
            if (!isFirstCopy(index))
                std::copy_n(framesOf(index - 1), each, framesOf(index));
            if (batch.lanes[index].verifier)
                slice.checkedStreams = index + 1;
        }
        if (slice.tracedStream >= 0 && forced()) {
            slice.forcedCodes = std::span(m_forcedCodes)
                                    .subspan((first - lookaheadFrames) * frameSamples, slice.frameCount * frameSamples);
        }
    }

    /// While the device decodes a slice, the host dequantises the next and sends the sound of the last.
    void decodeBatch(Batch &batch)
    {
        m_framesDone += static_cast<double>(lookaheadFrames * batch.lanes.size());
        cut(batch, lookaheadFrames, m_launchFrames, m_slices[m_turn]);
        for (bool isLast = false; !isLast; m_turn = 1 - m_turn) {
            const Slice &slice = m_slices[m_turn];
            DecodedSlice &output = m_outputs[m_turn];
            const qsizetype end = slice.firstFrame + slice.frameCount;
            isLast = end == lengthOf(batch.lanes[0]);
            auto cutting =
                std::async(slice.streams > 1 ? std::launch::async : std::launch::deferred, [&, most = m_launchFrames] {
                    if (!isLast)
                        cut(batch, end, most, m_slices[1 - m_turn]);
                });
            m_decoder->decode(slice, output);
            cutting.get();
            const double fitting =
                launchNs * static_cast<double>(slice.frameCount) / std::max<qint64>(output.kernelNs, 1);
            m_launchFrames = std::clamp<qsizetype>(std::llround(fitting), 1, m_decoder->framesAtOnce());
            check(batch, slice, output);
            report(batch, slice, output);
        }
    }

    void check(Batch &batch, const Slice &slice, const DecodedSlice &output)
    {
        QElapsedTimer timer;
        timer.start();
        forEachInParallel(slice.streams, [&](qsizetype index) {
            Lane &lane = batch.lanes[index];
            for (qsizetype frame = 0; frame < framesIn(slice, lane); ++frame) {
                const size_t start = (index * slice.frameCount + frame) * frameSamples;
                const auto samples = std::span(output.samples).subspan(start, frameSamples);
                lane.checksum = qHashBits(samples.data(), samples.size_bytes(), lane.checksum);
                if (lane.verifier) {
                    lane.verifier->check(slice.recent(static_cast<int>(index), frame), samples,
                                         std::span(output.excitations).subspan(start, frameSamples),
                                         index == slice.tracedStream ? &output.traces[frame] : nullptr);
                }
            }
        });
        m_result.tracedFrames += static_cast<int>(output.traces.size());
        if (forced())
            m_result.trace += packArray<FrameTrace>(output.traces);
        m_result.checkNs += timer.nsecsElapsed();
    }

    void report(const Batch &batch, const Slice &slice, const DecodedSlice &output)
    {
        std::vector<std::pair<Sound, std::span<const qint16>>> pieces;
        const size_t length = slice.frameCount * frameSamples;
        for (int index = 0; index < slice.streams; ++index) {
            const Lane &lane = batch.lanes[index];
            const auto samples =
                std::span(output.samples).subspan(index * length, framesIn(slice, lane) * frameSamples);
            if (lane.verifier)
                pieces.emplace_back(Sound{lane.input, slice.firstFrame * frameSamples}, samples);
            m_framesDone += static_cast<double>(framesIn(slice, lane));
        }
        waitForReport();
        m_reporting = std::async(std::launch::async, [this, done = m_framesDone, pieces] {
            // Small messages stay in the caches, and the client stores one while the next is on its way.
            constexpr size_t messageBytes = 256 << 10;
            DecodeProgress news;
            size_t bytes = 0;
            for (const auto &[sound, samples] : pieces) {
                if (bytes >= messageBytes) {
                    m_run.channel.report({done, m_totalFrames, std::exchange(news, {})});
                    bytes = 0;
                }
                news.sounds.append({sound.input, sound.firstSample, packArray(samples)});
                bytes += samples.size_bytes();
            }
            m_run.channel.report({done, m_totalFrames, news});
        });
    }

    void judge(const Batch &batch, int repeat)
    {
        for (const Lane &lane : batch.lanes) {
            if (lane.verifier)
                m_checksums[lane.input] = lane.checksum;
            if (!m_mismatch && lane.verifier)
                m_mismatch = lane.verifier->mismatch();
            if (!m_mismatch && lane.checksum != m_checksums[lane.input]) {
                m_mismatch = Unrepeatable{qint64{lane.input} * m_job.copies + lane.copy, repeat};
            }
        }
    }

    WorkloadRun &m_run;
    const DecodeJob &m_job;
    int m_repeats;
    double m_totalFrames = static_cast<double>(m_job.frameCount()) * m_repeats;
    std::unique_ptr<Model> m_model;
    Codebooks m_codebooks;
    Networks m_reference;
    std::vector<Codes> m_forcedCodes;
    Link m_link;
    std::unique_ptr<Decoder> m_decoder;
    std::vector<Stream> m_inputs;
    std::vector<int> m_order;        ///< of the inputs, longest first
    std::vector<size_t> m_checksums; ///< of each input's sound
    // For many streams these take megabytes, which would be slow to get anew for each launch.
    std::array<Slice, 2> m_slices;
    std::array<DecodedSlice, 2> m_outputs;
    size_t m_turn = 0; ///< which of each two the device has
    qsizetype m_launchFrames = 1;
    double m_framesDone = 0;
    DecodeResult m_result;
    std::optional<Finding> m_mismatch;
    std::future<void> m_reporting; ///< sends the last slice's sound while the device decodes the next
};

} // namespace

void drive(WorkloadRun &run)
{
    const auto job = run.request.settings.as<DecodeJob>();
    if (job.copies < 1 || job.inputs.isEmpty() || job.streamCount() > maxStreams)
        throw std::runtime_error("malformed LPCNet job");
    run.record.results = Passes(run, job).run();
}

} // namespace clwb::lpcnet
