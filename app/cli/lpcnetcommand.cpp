// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"
#include "engine/data/audio.h"
#include "engine/data/files.h"
#include "engine/workloads/lpcnet/bitstream.h"
#include "engine/workloads/lpcnet/bundled.h"
#include "engine/workloads/lpcnet/decoding.h"
#include "engine/workloads/lpcnet/encoder.h"
#include "engine/workloads/lpcnet/quantiser.h"

#include <QDir>
#include <QtEndian>

namespace clwb::cli {
namespace {

using namespace lpcnet;

struct CodecOptions {
    QString input;
    QString output;
    QString codebooks = bundledCodebooks();
    QString model = bundledModel();
    QString kernels;
    QString strategy = strategyNames().constFirst();
    QString streams = "1";
};

bool isPipe(const QString &path)
{
    return path == "-";
}

QString inputName(const QString &path)
{
    return isPipe(path) ? Tr::tr("Standard input") : path;
}

QByteArray readInput(const QString &path)
{
    if (!isPipe(path))
        return readFile(path);
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        throw InputError(Tr::tr("Cannot read standard input: %1").arg(input.errorString()));
    return input.readAll();
}

void writePipe(const QByteArray &bytes)
{
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly) || output.write(bytes) != bytes.size() || !output.flush())
        throw InputError(Tr::tr("Cannot write to standard output: %1").arg(output.errorString()));
}

/// Finds a wrong folder before the work is done, not after it.
void prepareOutput(Report &report, const QString &path)
{
    report.outputIsData = isPipe(path);
    if (!QFileInfo(path).dir().exists())
        throw InputError(Tr::tr("Cannot write %1: its folder does not exist.").arg(path));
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
    prepareOutput(report, options.output);
    const std::vector<float> speech =
        isPipe(options.input) ? speechFromRawPcm(readInput(options.input)) : readSpeech(options.input);
    const Codebooks codebooks = announcedCodebooks(report, options.codebooks);

    const auto proceed = [&](double share) {
        Invocation::showProgress(Tr::tr("Encoding: %1 %").arg(qRound(100 * share)));
        return !invocation.control.stop.stop_requested();
    };
    const auto packets = withPlace(inputName(options.input), [&] { return encode(speech, codebooks, proceed); });
    if (invocation.control.stop.stop_requested())
        throw Failure(Outcome{Status::Cancelled});

    if (isPipe(options.output))
        writePipe(writeBitstream(packets));
    else
        writeFile(options.output, writeBitstream(packets));
    report.json["packets"] = static_cast<qint64>(packets.size());
    report.say(Tr::tr("Packets: %1, for %L2 s of speech. They decode only with the same codebooks.")
                   .arg(packets.size())
                   .arg(static_cast<double>(packets.size()) * packetSamples / sampleRate, 0, 'f', 2));
}

void saveSound(const QString &path, std::span<const qint16> samples)
{
    if (!isPipe(path))
        return writeWav(path, samples, sampleRate);
    QByteArray bytes(static_cast<qsizetype>(samples.size_bytes()), Qt::Uninitialized);
    qToLittleEndian<qint16>(samples.data(), std::ssize(samples), bytes.data());
    writePipe(bytes);
}

void decodeFile(Invocation &invocation, const CodecOptions &options)
{
    Report &report = invocation.report;
    prepareOutput(report, options.output);
    const Strategy strategy = strategyNamed(options.strategy);
    const auto streams = static_cast<int>(integerOption("--streams", options.streams, 1, maxStreams));
    const QByteArray bits = readInput(options.input);
    const std::vector<Packet> packets = withPlace(inputName(options.input), [&] { return readBitstream(bits); });
    const std::vector<Frame> frames = dequantise(packets, announcedCodebooks(report, options.codebooks));
    if (options.codebooks == bundledCodebooks())
        report.say("  " + Tr::tr("A stream does not name its codebooks. For one made by FreeDV, give --codebooks."));
    const auto model = loadModel(options.model);
    report.say(describeModel(options.model));
    report.json["model"] = options.model;
    report.json["strategy"] = options.strategy;
    report.json["streams"] = streams;
    report.json["packets"] = static_cast<qint64>(packets.size());

    const Control control{invocation.control.stop, [](const Progress &progress) {
                              if (progress.total > 0)
                                  Invocation::showProgress(
                                      Tr::tr("Decoding: %1 %").arg(qRound(100 * progress.done / progress.total)));
                          }};
    Decoding decoding;
    if (strategy == Strategy::Host) {
        decoding = decodeOnHost(*model, frames, streams, control);
    } else {
        const Job job{options.kernels.isEmpty() ? Experiment::forWorkload("lpcnet") : Experiment::load(options.kernels),
                      invocation.device()};
        decoding = decodeOnDevice(invocation.session, job, makeJob(*model, frames, streams), control);
        reportTiming(report, decoding.record);
    }

    report.add(decoding.record.outcome);
    if (decoding.result().decodeNs > 0) {
        report.json["realtime_factor"] = decoding.result().realtimeFactor();
        report.say(summarise(decoding));
    }
    if (decoding.record.outcome.ok())
        saveSound(options.output, decoding.samples);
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
            {{"IN", "BITS", Tr::tr("The stream; - is standard input"), &options->input, true},
             {"OUT", "WAV", Tr::tr("The speech; - writes raw 16-bit mono samples at 16 kHz"), &options->output, true},
             codebooksOption(*options),
             {"--model", "FILE", Tr::tr("FreeDV's binary form or nnet_data.c; by default the bundled one"),
              &options->model},
             {"--strategy", "NAME", Tr::tr("One of: %1").arg(strategyNames().join(", ")), &options->strategy},
             {"--streams", "N", Tr::tr("Decode this many copies at once, to measure throughput"), &options->streams},
             {"--kernels", "FILE", Tr::tr("Your copy of lpcnet.clwb, with its kernels"), &options->kernels}},
            {{"realtime_factor", QJsonValue()},
             {"verdict", verdictName(Verdict::Unchecked)},
             {"codebooks", QJsonValue()},
             {"model", QJsonValue()}},
            [options](Invocation &invocation) { decodeFile(invocation, *options); }};
}

} // namespace clwb::cli
