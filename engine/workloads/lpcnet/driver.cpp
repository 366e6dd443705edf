// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/driver.h"

#include "engine/workloads/lpcnet/devicedecoder.h"
#include "engine/workloads/lpcnet/job.h"

#include <algorithm>

namespace clwb::lpcnet {
namespace {

/// Short enough for any display's watchdog, and for Stop.
constexpr double launchNs = 50e6;

/// Decodes the job's stream again and again: for each repeat, and for each batch of as many copies as fit a launch.
/// The very first copy is traced and kept for the check. All others must equal it.
class Passes
{
public:
    Passes(WorkloadRun &run, const DecodeJob &job)
        : m_run(run), m_streams(job.streams), m_repeats(run.request.repeats > 0 ? run.request.repeats : job.repeats),
          m_model(unpackArray<Model>(job.model)), m_frames(unpackArray<Frame>(job.frames)),
          m_forcedCodes(unpackArray<Codes>(job.forcedCodes)), m_decoder(run, job.streams)
    {
        const qsizetype spokenSamples = (std::ssize(m_frames) - lookaheadFrames) * frameSamples;
        if (m_model.size() != 1 || spokenSamples <= 0 || (forced() && std::ssize(m_forcedCodes) != spokenSamples))
            throw std::runtime_error("malformed LPCNet job");
        m_tracedFrames = framesWorthTracing(m_frames);
        m_first.codesForced = forced();
    }

    DecodeResult run()
    {
        warmUp();
        QElapsedTimer timer;
        timer.start();
        for (int repeat = 0; repeat < m_repeats; ++repeat) {
            m_run.profiler.setRepeat(repeat);
            m_decoder.upload(m_model.front());
            for (int stream = 0; stream < m_streams; stream += m_decoder.streamsAtOnce())
                decodeBatch(repeat, stream);
        }
        DecodeResult result{totalFrames() * frameSamples / sampleRate, timer.nsecsElapsed()};

        timer.start();
        judge();
        result.checkNs = timer.nsecsElapsed();
        result.tracedFrames = static_cast<int>(m_first.traces.size());
        if (forced()) {
            for (const auto &[frame, trace] : m_first.traces)
                result.trace += packArray<FrameTrace>({&trace, 1});
        }
        return result;
    }

private:
    bool forced() const { return !m_forcedCodes.empty(); }
    bool isTraced(qsizetype frame) const { return forced() || m_tracedFrames.contains(frame); }
    double totalFrames() const { return static_cast<double>(m_frames.size()) * m_streams * m_repeats; }

    /// Drivers generate code at a kernel's first launch.
    void warmUp()
    {
        m_decoder.upload(m_model.front());
        m_decoder.decode(m_frames, {lookaheadFrames, 1, m_decoder.streamsAtOnce()});
    }

    void decodeBatch(int repeat, int firstStream)
    {
        const bool isFirst = repeat == 0 && firstStream == 0;
        const int streams = std::min(m_decoder.streamsAtOnce(), m_streams - firstStream);
        const std::vector<qint16> silence(lookaheadFrames * frameSamples);
        if (isFirst) {
            m_first.samples = silence;
            m_first.excitations.resize(silence.size());
        }
        report(lookaheadFrames * streams, isFirst ? silence : std::span<const qint16>());

        for (qsizetype frame = lookaheadFrames; frame < std::ssize(m_frames);) {
            const DeviceDecoder::Slice slice = sliceAt(frame, streams, isFirst);
            const DeviceDecoder::Output output = m_decoder.decode(m_frames, slice);
            resizeLaunches(slice, output.kernelNs);

            const std::span sound = std::span(output.samples).first(slice.frameCount * frameSamples);
            if (isFirst) {
                std::ranges::copy(sound, std::back_inserter(m_first.samples));
                std::ranges::copy(output.excitations, std::back_inserter(m_first.excitations));
                for (qsizetype i = 0; i < std::ssize(output.traces); ++i)
                    m_first.traces[frame + i] = output.traces[i];
            }
            for (int stream = 0; stream < streams; ++stream) {
                compareCopy(std::span(output.samples).subspan(stream * sound.size(), sound.size()),
                            frame * frameSamples, firstStream + stream, repeat);
            }
            report(slice.frameCount * streams, isFirst ? sound : std::span<const qint16>());
            frame += slice.frameCount;
        }
    }

    /// A slice is traced throughout or not at all. Traced ones are short, so the check also sees the state being
    /// carried from one launch to the next.
    DeviceDecoder::Slice sliceAt(qsizetype first, int streams, bool mayTrace) const
    {
        const bool traced = mayTrace && isTraced(first);
        const qsizetype longest = traced ? std::min(m_launchFrames, DeviceDecoder::maxTracedFrames) : m_launchFrames;
        const qsizetype limit = std::min<qsizetype>(first + longest, std::ssize(m_frames));
        qsizetype end = first + 1;
        while (end < limit && (mayTrace && isTraced(end)) == traced)
            ++end;

        DeviceDecoder::Slice slice{first, end - first, streams, traced};
        if (traced && forced()) {
            slice.forcedCodes = std::span(m_forcedCodes)
                                    .subspan((first - lookaheadFrames) * frameSamples, slice.frameCount * frameSamples);
        }
        return slice;
    }

    void resizeLaunches(const DeviceDecoder::Slice &slice, qint64 kernelNs)
    {
        const double fitting = launchNs * static_cast<double>(slice.frameCount) / std::max<qint64>(kernelNs, 1);
        m_launchFrames = std::clamp<qsizetype>(std::llround(fitting), 1, m_decoder.framesAtOnce());
    }

    void compareCopy(std::span<const qint16> copy, qsizetype firstSample, int stream, int repeat)
    {
        const auto [value, expected] = std::mismatch(copy.begin(), copy.end(), m_first.samples.begin() + firstSample);
        if (value == copy.end() || m_unequalCopy)
            return;
        m_unequalCopy = Finding{"lpcnet-unrepeatable",
                                {{"stream", stream},
                                 {"repeat", repeat},
                                 {"sample", qint64{expected - m_first.samples.begin()}},
                                 {"value", *value},
                                 {"expected", *expected}}};
    }

    void report(qsizetype frames, std::span<const qint16> sound)
    {
        m_framesDone += static_cast<double>(frames);
        m_run.channel.report({.done = m_framesDone,
                              .total = totalFrames(),
                              .details = toCbor(DecodeProgress{packArray(sound)}).toMap()});
    }

    void judge()
    {
        std::optional<Finding> mismatch = firstMismatch(m_model.front(), m_frames, m_first);
        if (!mismatch)
            mismatch = m_unequalCopy;
        m_run.record.verdict = mismatch ? Verdict::Wrong : Verdict::Correct;
        if (mismatch)
            m_run.record.outcome.findings.append(*mismatch);
    }

    WorkloadRun &m_run;
    int m_streams;
    int m_repeats;
    std::vector<Model> m_model; ///< one, which is too large for the stack
    std::vector<Frame> m_frames;
    std::vector<Codes> m_forcedCodes;
    DeviceDecoder m_decoder;
    std::set<qsizetype> m_tracedFrames;
    qsizetype m_launchFrames = 1;
    double m_framesDone = 0;
    DecodedStream m_first;
    std::optional<Finding> m_unequalCopy;
};

} // namespace

void drive(WorkloadRun &run)
{
    auto job = fromCbor<DecodeJob>(run.request.settings);
    job.streams = std::clamp(job.streams, 1, maxStreams);
    run.record.details = toCbor(Passes(run, job).run()).toMap();
}

} // namespace clwb::lpcnet
