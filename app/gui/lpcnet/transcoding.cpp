// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/lpcnet/transcoding.h"

#include "engine/base/files.h"
#include "engine/workloads/lpcnet/shared/bitstream.h"
#include "engine/workloads/lpcnet/shared/encoder.h"

#include <QElapsedTimer>
#include <QFile>

namespace clwb {
namespace {

using namespace lpcnet;

/// The news of progress that is not yet the decoder's.
struct Encoding {
    static constexpr char payloadName[] = "lpcnet/encoding";
    int percent = 0;
    CLWB_FIELDS(percent)
};

/// Streams have no header, but they start with a bit, and sound files start with letters.
bool isStream(const QString &path)
{
    QFile file(path);
    char first = 0;
    return path.endsWith(".bits", Qt::CaseInsensitive) ||
           (file.open(QIODevice::ReadOnly) && file.getChar(&first) && (first == 0 || first == 1));
}

std::vector<Packet> encodeWithProgress(std::span<const float> speech, const Codebooks &codebooks,
                                       const Control &control)
{
    int reported = -1;
    std::vector<Packet> packets = encode(speech, codebooks, [&](double share) {
        const int percent = static_cast<int>(100 * share);
        if (std::exchange(reported, percent) != percent && control.onProgress)
            control.onProgress({share, 1, Encoding{percent}});
        return !control.stop.stop_requested();
    });
    if (control.stop.stop_requested())
        throw Failure(Outcome{Status::Cancelled});
    return packets;
}

} // namespace

DecodeJob Transcoding::prepare(const Control &control)
{
    QElapsedTimer timer;
    timer.start();
    const auto finishStage = [&](const QString &name) {
        preparation.append({name, timer.nsecsElapsed()});
        timer.start();
    };

    const Codebooks codebooks = loadCodebooks(files.codebooks);
    const auto model = loadModel(files.model);
    if (isStream(files.input)) {
        stream = readFile(files.input);
        withPlace(files.input, [&] { return readBitstream(stream); });
        if (const std::optional<Finding> noise = checkCodebooks(files.input, stream, codebooks); noise && !files.force)
            throw Failure(Status::BadInput, *noise);
        finishStage(Tr::tr("read the files"));
    } else {
        const std::vector<float> speech = readSpeech(files.input);
        original.resize(speech.size());
        std::ranges::transform(speech, original.begin(),
                               [](float sample) { return static_cast<qint16>(std::min(sample, 32767.0F)); });
        finishStage(Tr::tr("read the files"));
        stream = writeBitstream(withPlace(files.input, [&] { return encodeWithProgress(speech, codebooks, control); }));
        finishStage(Tr::tr("encode"));
    }
    return makeJob(*model, codebooks, {stream});
}

bool Transcoding::isEncoding(const Progress &progress)
{
    return progress.news.holds<Encoding>();
}

} // namespace clwb
