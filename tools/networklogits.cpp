// SPDX-License-Identifier: GPL-3.0-or-later

// Runs the decoder's own networks over training frames: `clwb-network-logits MODEL FRAMES OUT`. OUT gets 256 floats
// for each sample of the frames that have two more on each side. The tests hold PyTorch's network to them.

#include "engine/base/files.h"
#include "engine/workloads/lpcnet/shared/networks.h"
#include "tools/trainingframe.h"

#include <cstring>
#include <iostream>

using namespace clwb;
using namespace clwb::lpcnet;

namespace {

std::vector<TrainingFrame> readFrames(const QString &path)
{
    const QByteArray bytes = readFile(path);
    std::vector<TrainingFrame> frames(bytes.size() / sizeof(TrainingFrame));
    std::memcpy(frames.data(), bytes.constData(), std::span(frames).size_bytes());
    const auto hasNoRow = [](const TrainingFrame &frame) { return frame.pitchRow < 0 || frame.pitchRow >= pitchRows; };
    if (frames.empty() || bytes.size() % sizeof(TrainingFrame) != 0 || std::ranges::any_of(frames, hasNoRow))
        throw std::runtime_error(path.toStdString() + " is not from clwb-training-frames.");
    return frames;
}

QByteArray logitsOf(const Model &model, std::span<const TrainingFrame> made)
{
    std::vector<Frame> frames;
    for (const TrainingFrame &frame : made)
        frames.push_back({frame.features, frame.pitchRow});
    Networks networks(model);
    GruStates states;
    QByteArray bytes;
    for (qsizetype newest = pastFrames; newest < std::ssize(made); ++newest) {
        const Conditioning conditioning = networks.condition(recentFrames(frames, newest, newest));
        for (const TrainingFrame::Sample &sample : made[newest - lookaheadFrames].samples) {
            const auto logits =
                networks.step(conditioning, {sample.signal, sample.prediction, sample.excitation}, states);
            bytes.append(reinterpret_cast<const char *>(logits.data()), sizeof logits);
        }
    }
    return bytes;
}

} // namespace

int main(int argc, char **argv)
{
    try {
        if (argc != 4)
            throw std::runtime_error("Usage: clwb-network-logits MODEL FRAMES OUT");
        const auto model = loadModel(QString::fromLocal8Bit(argv[1]));
        writeFile(QString::fromLocal8Bit(argv[3]), logitsOf(*model, readFrames(QString::fromLocal8Bit(argv[2]))));
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
    return 0;
}
