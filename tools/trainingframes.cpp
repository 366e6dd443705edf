// SPDX-License-Identifier: GPL-3.0-or-later

// Augments speech and analyses it with the product's encoder: `clwb-training-frames SEED OUT < PIECES`. Each line of
// PIECES is "FIRST_SAMPLE FRAMES STRETCH PATH", and adds that many TrainingFrames to OUT. docs/training.md has the
// recipe. It calls nothing of Qt, so that it runs on a machine that has none.

#include "engine/workloads/lpcnet/shared/analysis.h"
#include "engine/workloads/lpcnet/shared/spectrum.h"
#include "engine/workloads/lpcnet/shared/synthesis.h"
#include "tools/trainingframe.h"

#include <samplerate.h>
#include <sndfile.hh>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <sstream>

using namespace clwb::lpcnet;

namespace {

constexpr int mostFramesInPiece = 100'000;

struct Piece {
    sf_count_t firstSample = 0;
    int frames = 0;
    double stretch = 1; ///< above 1 the speech is slower and lower
    std::string path;
};

Piece parsePiece(const std::string &line)
{
    Piece piece;
    std::istringstream words(line);
    words >> piece.firstSample >> piece.frames >> piece.stretch >> std::ws;
    std::getline(words, piece.path, '\r');
    if (!words || piece.frames < 1 || piece.frames > mostFramesInPiece || piece.stretch < 0.5 || piece.stretch > 2) {
        throw std::runtime_error("\"" + line + "\" is not FIRST_SAMPLE FRAMES STRETCH PATH, with 1 to " +
                                 std::to_string(mostFramesInPiece) + " frames and a stretch of 0.5 to 2.");
    }
    return piece;
}

/// At a full scale of 1.
std::vector<float> readPiece(const Piece &piece)
{
    SndfileHandle file(piece.path);
    if (file.error() != SF_ERR_NO_ERROR)
        throw std::runtime_error(piece.path + ": " + file.strError());
    if (file.samplerate() != sampleRate || file.channels() != 1)
        throw std::runtime_error(piece.path + " is not mono at 16 kHz.");
    std::vector<float> stretched(static_cast<size_t>(piece.frames) * frameSamples);
    std::vector<float> speech(std::lround(static_cast<double>(stretched.size()) / piece.stretch));
    if (file.seek(piece.firstSample, SEEK_SET) < 0 || file.read(speech.data(), std::ssize(speech)) < std::ssize(speech))
        throw std::runtime_error(piece.path + " ends before the piece does.");
    if (speech.size() == stretched.size())
        return speech;

    SRC_DATA conversion{.data_in = speech.data(),
                        .data_out = stretched.data(),
                        .input_frames = std::ssize(speech),
                        .output_frames = std::ssize(stretched),
                        .src_ratio = piece.stretch};
    if (const int error = src_simple(&conversion, SRC_SINC_MEDIUM_QUALITY, 1); error != 0)
        throw std::runtime_error(src_strerror(error));
    return stretched;
}

/// Makes one stream of frames from many pieces, each with another microphone, level and amount of noise.
class FrameMaker
{
public:
    explicit FrameMaker(unsigned seed) : m_random(seed) {}

    std::vector<TrainingFrame> framesOf(std::vector<float> speech)
    {
        augment(speech);
        const double noise = 4 * std::pow(draw(), 2);
        std::vector<TrainingFrame> frames;
        for (size_t first = 0; first < speech.size(); first += frameSamples)
            frames.push_back(analyse(std::span(speech).subspan(first, frameSamples), noise));
        return frames;
    }

private:
    /// In (0, 1). The standard's distributions differ from one library to another.
    double draw() { return (static_cast<double>(m_random()) + 0.5) / (std::mt19937::max() + 1.0); }

    void augment(std::vector<float> &speech)
    {
        const auto coefficient = [this] { return 0.75 * (draw() - 0.5); };
        const std::array zeros = {coefficient(), coefficient()};
        const std::array poles = {coefficient(), coefficient()};
        double decibels = std::floor(40 * draw()) - 20;
        if (draw() < 0.05)
            decibels -= 40;
        const double gain = draw() < 0.01 ? 0 : 32768 * std::pow(10, decibels / 20);

        std::array<double, 2> state{};
        for (size_t n = 0; n < speech.size(); ++n) {
            const double filtered = speech[n] + state[0];
            state = {state[1] + zeros[0] * speech[n] - poles[0] * filtered, zeros[1] * speech[n] - poles[1] * filtered};
            // Pieces fade in and out over a frame, or each joint would click.
            const double fade = std::min(1.0, static_cast<double>(std::min(n, speech.size() - 1 - n)) / frameSamples);
            speech[n] = static_cast<float>(filtered * gain * fade);
        }
    }

    /// The decoder's own filter is driven by the right excitation plus Laplace noise, so that the network learns to
    /// recover from its own wrong draws.
    TrainingFrame analyse(std::span<const float> speech, double noise)
    {
        TrainingFrame frame{m_analyser.next(speech)};
        frame.pitchRow = static_cast<int>(std::lround(100 * frame.features.pitch + 200)) / 2;
        const Lpc lpc = lpcFromCepstrum(frame.features.cepstrum);
        // The middle of the window from which the cepstrum came.
        const std::span clean = m_analyser.signal().last(frameSamples + frameSamples / 2).first(frameSamples);
        const auto byte = [](int code) { return static_cast<std::uint8_t>(code); };
        for (int n = 0; n < frameSamples; ++n) {
            const float prediction = m_filter.predict(lpc);
            const Codes inputs = m_filter.codes(prediction);
            const auto wanted = static_cast<float>(std::clamp(std::round(clean[n]), -32767.0, 32767.0));
            const int target = muLawCode(wanted - prediction);
            frame.samples[n] = {byte(inputs.signal), byte(inputs.prediction), byte(inputs.excitation), byte(target)};
            const double first = draw();
            const auto slip = static_cast<int>(std::lround(0.707 * noise * std::log(first / draw())));
            m_filter.advance(prediction, std::clamp(target + slip, 0, codeCount - 1));
        }
        return frame;
    }

    std::mt19937 m_random;
    Analyser m_analyser;
    SynthesisFilter m_filter;
};

} // namespace

int main(int argc, char **argv)
{
    try {
        unsigned seed = 0;
        if (argc != 3 || !(std::istringstream(argv[1]) >> seed))
            throw std::runtime_error("Usage: clwb-training-frames SEED OUT < PIECES");
        FrameMaker maker(seed);
        std::ofstream out(argv[2], std::ios::binary);
        for (std::string line; out && std::getline(std::cin, line);) {
            const std::vector<TrainingFrame> frames = maker.framesOf(readPiece(parsePiece(line)));
            out.write(reinterpret_cast<const char *>(frames.data()), std::ssize(std::as_bytes(std::span(frames))));
        }
        if (!out.flush())
            throw std::runtime_error(std::string(argv[2]) + " cannot be written.");
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
    return 0;
}
