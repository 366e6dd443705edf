// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "engine/base/files.h"
#include "engine/base/parallel.h"
#include "engine/model/datafiles/audio.h"
#include "engine/model/statistics/units.h"
#include "engine/workloads/lpcnet/ladder.h"
#include "engine/workloads/lpcnet/shared/bitstream.h"
#include "engine/workloads/lpcnet/shared/bundled.h"
#include "engine/workloads/lpcnet/shared/encoder.h"
#include "engine/workloads/lpcnet/soundspool.h"

#include <QDir>
#include <QLocale>
#include <QtEndian>

namespace clwb::cli {
namespace {

using namespace lpcnet;

struct CodecOptions {
    QString input;
    QString output;
    QStringList files; ///< for decoding: the inputs, and then the output
    QString codebooks = bundledCodebooks();
    QString model = bundledModel();
    QString kernels;
    QString strategy = strategyNames().constFirst();
    QString streams;
    bool force = false;
};

bool isPipe(const QString &path)
{
    return path == "-";
}

QString inputName(const QString &path)
{
    return isPipe(path) ? Tr::tr("Standard input") : path;
}

std::unique_ptr<QFile> standardInput()
{
    auto input = std::make_unique<QFile>();
    if (!input->open(stdin, QIODevice::ReadOnly))
        throw InputError(Tr::tr("Cannot read standard input: %1").arg(input->errorString()));
    return input;
}

QByteArray readInput(const QString &path, qint64 maxBytes)
{
    if (!isPipe(path))
        return readFile(path, maxBytes);
    const std::unique_ptr<QFile> input = standardInput();
    QByteArray bytes;
    constexpr qint64 blockBytes = 1 << 20;
    for (QByteArray block = input->read(blockBytes); !block.isEmpty(); block = input->read(blockBytes)) {
        if (bytes.append(block).size() > maxBytes) {
            throw InputError(Tr::tr("%1 is larger than the limit of %2.")
                                 .arg(inputName(path), QLocale().formattedDataSize(maxBytes, 0)));
        }
    }
    return bytes;
}

void writePipe(const QByteArray &bytes)
{
    if (!Terminal::write(Terminal::Output, bytes))
        throw InputError(Tr::tr("Cannot write to standard output: %1").arg(qt_error_string(errno)));
}

void nameOutput(Invocation &invocation, const QString &path, const FileKind &kind)
{
    invocation.report.outputIsData = isPipe(path);
    if (!isPipe(path))
        invocation.willWrite(path, kind);
}

Codebooks announcedCodebooks(Report &report, const QString &path)
{
    Codebooks codebooks = loadCodebooks(path);
    report.json["codebooks"] = path;
    report.say(describeCodebooks(path));
    return codebooks;
}

void encodeFile(Invocation &invocation, const CodecOptions &options)
{
    Report &report = invocation.report;
    invocation.willRead({options.input, options.codebooks});
    nameOutput(invocation, options.output, streamFiles());
    const Codebooks codebooks = announcedCodebooks(report, options.codebooks);

    qint64 packets = 0;
    const auto encodeTo = [&](const std::function<void(const QByteArray &)> &write) {
        Encoder encoder(codebooks);
        const auto take = [&](std::span<const float> speech, double share) {
            if (share > 0)
                Invocation::showProgress(Tr::tr("Encoding: %1 %").arg(qRound(100 * share)));
            write(writeBitstream(encoder.add(speech)));
            return !invocation.control.stop.stop_requested();
        };
        if (isPipe(options.input))
            readRawSpeech(*standardInput(), take);
        else
            readSpeech(options.input, take);
        if (invocation.control.stop.stop_requested())
            throw Failure(Outcome{Status::Cancelled});
        packets = withPlace(inputName(options.input), [&] { return encoder.finish(); });
    };
    if (isPipe(options.output)) {
        encodeTo(writePipe);
    } else {
        writeOutputWith(options.output, streamFiles(), [&](QFileDevice &file) {
            bool isWhole = true;
            encodeTo([&](const QByteArray &bits) { isWhole = isWhole && file.write(bits) == bits.size(); });
            return isWhole;
        });
    }
    report.json["packets"] = packets;
    report.say(Tr::tr("Packets: %1, for %L2 s of speech. They decode only with the same codebooks.")
                   .arg(packets)
                   .arg(static_cast<double>(packets) * packetSamples / sampleRate, 0, 'f', 2));
}

void saveSound(const QString &path, const SoundSpool &spool, int input)
{
    if (!isPipe(path))
        return writeWavWith(
            path, [&](const TakeSamples &take) { spool.read(input, take); }, sampleRate, decodedFiles());
    spool.read(input, [](std::span<const qint16> samples) {
        QByteArray bytes(static_cast<qsizetype>(samples.size_bytes()), Qt::Uninitialized);
        qToLittleEndian<qint16>(samples.data(), std::ssize(samples), bytes.data());
        writePipe(bytes);
    });
}

/// One file, or for a folder a file in it named after each input.
QStringList outputsFor(const QStringList &inputs, const QString &output)
{
    if (isPipe(output) || !QFileInfo(output).isDir()) {
        if (inputs.size() > 1)
            throw InputError(Tr::tr("Several streams need an output folder, and %1 is not a folder.").arg(output));
        return {output};
    }
    QStringList outputs;
    QSet<QString> taken;
    for (const QString &input : inputs) {
        outputs.append(QDir(output).filePath(QFileInfo(input).completeBaseName() + ".wav"));
        taken.insert(outputs.last().toCaseFolded());
        if (taken.size() < outputs.size())
            throw InputError(Tr::tr("Two of the streams would both be saved as %1.").arg(outputs.last()));
    }
    return outputs;
}

QByteArray readStream(const QString &path)
{
    QByteArray bits = readInput(path, maxStreamBytes);
    withPlace(inputName(path), [&] { return readBitstream(bits); });
    return bits;
}

DecodeJob announcedJob(Report &report, const CodecOptions &options, const QStringList &paths,
                       const QList<QByteArray> &inputs)
{
    const Codebooks codebooks = announcedCodebooks(report, options.codebooks);
    std::vector<std::optional<Finding>> noises(paths.size());
    forEachInParallel(paths.size(), [&](qsizetype index) {
        noises[index] = checkCodebooks(inputName(paths[index]), inputs[index], codebooks);
    });
    for (std::optional<Finding> &noise : noises) {
        if (noise && !options.force)
            throw Failure(Status::BadInput, *noise);
        if (noise) {
            noise->severity = Severity::Warning;
            report.add({Status::Ok, {*noise}});
        }
    }

    const auto model = loadModel(options.model);
    report.say(describeModel(options.model));
    report.json["model"] = options.model;
    return makeJob(*model, codebooks, inputs);
}

Job jobFor(Invocation &invocation, const CodecOptions &options)
{
    return {options.kernels.isEmpty() ? Experiment::forWorkload("lpcnet") : Experiment::load(options.kernels),
            invocation.device()};
}

Control showingProgress(const Invocation &invocation)
{
    return {invocation.control.stop, [](const Progress &progress) {
                if (progress.total > 0)
                    Invocation::showProgress(
                        Tr::tr("Decoding: %1 %").arg(qRound(100 * progress.done / progress.total)));
            }};
}

void decodeFiles(Invocation &invocation, const CodecOptions &options)
{
    Report &report = invocation.report;
    if (options.files.size() < 2)
        throw InputError(Tr::tr("Give a stream, and then the file for its speech."));
    const QStringList inputs = options.files.first(options.files.size() - 1);
    report.outputIsData = isPipe(options.files.last());
    const QStringList outputs = outputsFor(inputs, options.files.last());
    invocation.willRead(inputs + QStringList{options.codebooks, options.model});
    for (const QString &output : outputs)
        nameOutput(invocation, output, decodedFiles());
    const Strategy strategy = strategyNamed(options.strategy);
    const qint64 copies = options.streams.isEmpty() ? 0 : integerOption("--streams", options.streams, 1, maxStreams);

    QList<QByteArray> streams(inputs.size());
    forEachInParallel(inputs.size(), [&](qsizetype index) { streams[index] = readStream(inputs[index]); });
    DecodeJob task = announcedJob(report, options, inputs, streams);
    const Job job = strategy == Strategy::Host ? Job() : jobFor(invocation, options);
    task.strategy = strategy;
    task.copies = copies > 0 ? static_cast<int>(copies) : usualCopies(strategy, job.device);
    report.json["strategy"] = options.strategy;
    report.json["streams"] = task.streamCount();
    report.json["packets"] = task.frameCount() / task.copies / packetFrames;

    SoundSpool spool(streams);
    const RunRecord record = decode(
        invocation.session, job, task, [&](const Sound &sound) { spool.add(sound); }, showingProgress(invocation));
    if (strategy != Strategy::Host)
        reportTiming(report, record);
    report.add(record.outcome);
    if (const auto result = record.results.as<DecodeResult>(); result.decodeNs > 0) {
        report.json["realtime_factor"] = result.realtimeFactor();
        report.say(summarise(record));
    }
    if (!record.outcome.ok())
        return;
    forEachInParallel(outputs.size(),
                      [&](qsizetype input) { saveSound(outputs[input], spool, static_cast<int>(input)); });
    report.json["outputs"] = QJsonArray::fromStringList(outputs);
}

void climbLadder(Invocation &invocation, const CodecOptions &options)
{
    Report &report = invocation.report;
    const QByteArray bits = options.input.isEmpty()
                                ? writeBitstream(encode(readSpeech(bundledClip()), loadCodebooks(options.codebooks)))
                                : readStream(options.input);
    const DecodeJob task =
        announcedJob(report, options, options.input.isEmpty() ? QStringList() : QStringList{options.input}, {bits});
    const Job job = jobFor(invocation, options);
    const Ladder ladder = climb(invocation.session, job, task, showingProgress(invocation));

    report.say(Tr::tr("On %1, per sample. Real time is %2. Copying and computing are timed by events, and the rest by "
                      "the host's clock, in one run.")
                   .arg(job.device.name, formatTime(realTimeSampleNs)));
    QJsonArray steps;
    for (const LadderStep &step : ladder.steps) {
        QJsonObject costs;
        QStringList parts;
        for (int cost = 0; cost < costCount; ++cost) {
            costs[nameOf(static_cast<Cost>(cost))] = step.sampleNs[cost];
            if (step.sampleNs[cost] > 0)
                parts.append(Tr::tr("%1: %2").arg(describe(static_cast<Cost>(cost)), formatTime(step.sampleNs[cost])));
        }
        steps.append(QJsonObject{{"step", step.number},
                                 {"strategy", nameOf(step.strategy)},
                                 {"status", statusName(step.outcome.status)},
                                 {"verdict", verdictName(step.verdict)},
                                 {"streams", step.streams},
                                 {"audio_seconds", step.seconds},
                                 {"excerpt", step.isExcerpt},
                                 {"realtime_factor", step.realtimeFactor()},
                                 {"sample_ns", costs}});
        report.say(Tr::tr("%1: %2").arg(step.title(), step.summary()) + "\n     " + parts.join(" · "));
    }
    report.json["steps"] = steps;
    report.lines += lessonsOf(ladder);
    report.add(ladder.outcome);
}

Command::Option modelOption(CodecOptions &options)
{
    return {"--model", "FILE", Tr::tr("FreeDV's binary form or nnet_data.c; by default the bundled one"),
            &options.model};
}

Command::Option forceOption(CodecOptions &options)
{
    return {"--force", {}, Tr::tr("Decode even a stream that seems to be made with other codebooks"), &options.force};
}

Command::Option kernelsOption(CodecOptions &options)
{
    return {"--kernels", "FILE", Tr::tr("Your copy of lpcnet.clwb, with its kernels"), &options.kernels};
}

Command::Option codebooksOption(CodecOptions &options)
{
    return {"--codebooks", "FILE",
            Tr::tr("Raw floats, or FreeDV's 4stage_direct_split_vq.c; by default the bundled ones"),
            &options.codebooks};
}

} // namespace

Command lpcnetEncodeCommand()
{
    auto options = std::make_shared<CodecOptions>();
    return {
        "lpcnet encode",
        Tr::tr("Encode speech at 1733 bit/s"),
        {{"IN", "WAV", Tr::tr("Sound of any rate; - reads raw 16-bit mono samples at 16 kHz"), &options->input, true},
         {"OUT", "BITS", Tr::tr("The stream, one byte for each bit; - is standard output"), &options->output, true},
         codebooksOption(*options)},
        {{"packets", QJsonValue()}, {"codebooks", QJsonValue()}},
        [options](Invocation &invocation) { encodeFile(invocation, *options); }};
}

Command lpcnetDecodeCommand()
{
    auto options = std::make_shared<CodecOptions>();
    return {"lpcnet decode",
            Tr::tr("Decode a stream to speech"),
            {{"FILES", "IN.bits... OUT",
              Tr::tr("A stream and the WAV file for its speech, or several streams and a folder. - is a pipe of bits, "
                     "or of raw 16-bit mono samples at 16 kHz"),
              &options->files},
             codebooksOption(*options),
             modelOption(*options),
             {"--strategy", "NAME", Tr::tr("One of: %1").arg(strategyNames().join(", ")), &options->strategy},
             {"--streams", "N", Tr::tr("Decode this many copies at once, to measure throughput"), &options->streams},
             forceOption(*options),
             kernelsOption(*options)},
            {{"realtime_factor", QJsonValue()},
             {"verdict", verdictName(Verdict::Unchecked)},
             {"outputs", QJsonArray()},
             {"codebooks", QJsonValue()},
             {"model", QJsonValue()}},
            [options](Invocation &invocation) { decodeFiles(invocation, *options); }};
}

Command lpcnetLadderCommand()
{
    auto options = std::make_shared<CodecOptions>();
    return {"lpcnet ladder",
            Tr::tr("Time each step from decoding on the host to decoding many streams on the device"),
            {{"IN", "BITS", Tr::tr("A stream; by default the bundled clip's"), &options->input},
             codebooksOption(*options),
             modelOption(*options),
             forceOption(*options),
             kernelsOption(*options)},
            {{"steps", QJsonArray()}, {"codebooks", QJsonValue()}, {"model", QJsonValue()}},
            [options](Invocation &invocation) { climbLadder(invocation, *options); }};
}

} // namespace clwb::cli
