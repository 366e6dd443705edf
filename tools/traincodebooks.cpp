// SPDX-License-Identifier: GPL-3.0-or-later

// Trains LPCNet codebooks: `clwb-train-codebooks OUT.f32 FOLDER...`. Each folder of sound files gives the same
// number of frames, however much it holds. tools/train-lpcnet-codebooks is the recipe of the bundled ones.

#include "engine/base/files.h"
#include "engine/model/datafiles/audio.h"
#include "engine/workloads/lpcnet/shared/analysis.h"
#include "engine/workloads/lpcnet/shared/codebooks.h"
#include "engine/workloads/lpcnet/shared/spectrum.h"

#include <QDirIterator>

#include <Eigen/Core>

#include <algorithm>
#include <iostream>

using namespace clwb;
using namespace clwb::lpcnet;

namespace {

constexpr size_t framesPerFolder = 300'000;
constexpr int iterations = 8;
/// The last stage spends all its entries on the bands up to 2.8 kHz, which matter most.
constexpr int lastStageBands = 12;

double uniform(std::mt19937 &random, double from, double to)
{
    return from + (to - from) * static_cast<double>(random()) / std::mt19937::max();
}

double fromDecibels(double level)
{
    return std::pow(10, level / 20);
}

/// Another voice, microphone, level and room each time, so that the codebooks fit speakers they have never met.
std::vector<float> augmented(Audio audio, std::mt19937 &random)
{
    audio.rate = static_cast<int>(audio.rate / uniform(random, 0.95, 1.3));
    std::vector<float> speech = toMono(audio, sampleRate);

    const auto coefficient = [&] { return uniform(random, -0.375, 0.375); };
    const std::array zeros = {coefficient(), coefficient()};
    const std::array poles = {coefficient(), coefficient()};
    std::array<double, 2> state{};
    float peak = 1e-6F;
    for (float &sample : speech) {
        const double filtered = sample + state[0];
        state = {state[1] + zeros[0] * sample - poles[0] * filtered, zeros[1] * sample - poles[1] * filtered};
        sample = static_cast<float>(filtered);
        peak = std::max(peak, std::abs(sample));
    }

    const double level = 32767 * fromDecibels(uniform(random, -26, 0));
    const double noiseLevel = level * fromDecibels(uniform(random, -90, -45));
    const double noiseColour = uniform(random, 0, 0.95);
    double noise = 0;
    for (float &sample : speech) {
        noise = noiseColour * noise + uniform(random, -noiseLevel, noiseLevel);
        sample = static_cast<float>(std::round(sample * level / peak + noise));
    }
    return speech;
}

/// Keeps few of the pauses, which would otherwise take most of the entries.
void appendLevels(std::span<const float> speech, std::vector<Bands> &frames, std::mt19937 &random)
{
    Analyser analyser;
    std::vector<Bands> cepstra;
    float loudest = std::numeric_limits<float>::lowest();
    for (; speech.size() >= frameSamples; speech = speech.subspan(frameSamples))
        loudest = std::max(loudest, cepstra.emplace_back(analyser.nextCepstrum(speech))[0]);

    const double pauseLevel = loudest - 2.5 * std::sqrt(bandCount); // 25 dB down, in the mean of all bands
    for (const Bands &cepstrum : cepstra) {
        if (cepstrum[0] > pauseLevel || uniform(random, 0, 1) < 0.3)
            frames.push_back(levelsFromCepstrum(cepstrum));
    }
}

void appendFolder(const QString &folder, std::vector<Bands> &frames, std::mt19937 &random)
{
    QStringList files;
    for (QDirIterator file(folder, {"*.wav", "*.ogg", "*.flac"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();)
        files.append(file.next());
    files.sort();

    const size_t wanted = frames.size() + framesPerFolder;
    for (qsizetype fruitless = 0; frames.size() < wanted;) {
        if (fruitless >= 10 * files.size())
            throw InputError(Tr::tr("%1 holds no speech in WAV, Ogg or FLAC files.").arg(folder));
        const size_t before = frames.size();
        const Audio audio = readAudio(files[static_cast<qsizetype>(random() % files.size())]);
        appendLevels(augmented(audio, random), frames, random);
        fruitless = frames.size() == before ? fruitless + 1 : 0;
    }
}

/// For each column of `points`, the nearest column of `centres`.
std::vector<Eigen::Index> nearestCentres(const Eigen::MatrixXf &points, const Eigen::MatrixXf &centres)
{
    constexpr Eigen::Index batch = 64;
    const Eigen::VectorXf halfNorms = centres.colwise().squaredNorm() / 2;
    std::vector<Eigen::Index> nearest;
    Eigen::MatrixXf costs;
    for (Eigen::Index first = 0; first < points.cols(); first += batch) {
        costs = halfNorms.replicate(1, std::min(batch, points.cols() - first));
        costs.noalias() -= centres.transpose() * points.middleCols(first, costs.cols());
        for (const auto &column : costs.colwise())
            nearest.push_back(std::find(column.begin(), column.end(), column.minCoeff()) - column.begin());
    }
    return nearest;
}

/// Lloyd's algorithm. A centre that no point chooses starts again at a random point.
Eigen::MatrixXf kMeans(const Eigen::MatrixXf &points, std::mt19937 &random)
{
    const auto anyPoint = [&] { return points.col(static_cast<Eigen::Index>(random() % points.cols())); };
    Eigen::MatrixXf centres(points.rows(), codebookEntries);
    for (auto centre : centres.colwise())
        centre = anyPoint();
    for (int iteration = 0; iteration < iterations; ++iteration) {
        const std::vector<Eigen::Index> nearest = nearestCentres(points, centres);
        std::vector<float> counts(codebookEntries);
        centres.setZero();
        for (Eigen::Index point = 0; point < points.cols(); ++point) {
            centres.col(nearest[point]) += points.col(point);
            ++counts[nearest[point]];
        }
        for (int entry = 0; entry < codebookEntries; ++entry) {
            if (counts[entry] > 0)
                centres.col(entry) /= counts[entry];
            else
                centres.col(entry) = anyPoint();
        }
    }
    return centres;
}

/// Each stage learns what the stages before it leave over.
Codebooks train(const std::vector<Bands> &frames, std::mt19937 &random)
{
    Eigen::MatrixXf residuals = Eigen::MatrixXf::Map(frames.front().data(), bandCount, std::ssize(frames));
    Codebooks codebooks;
    for (int stage = 0; stage < codebookStages; ++stage) {
        const int bands = stage + 1 < codebookStages ? bandCount : lastStageBands;
        const Eigen::MatrixXf points = residuals.topRows(bands);
        const Eigen::MatrixXf centres = kMeans(points, random);
        residuals.topRows(bands) -= centres(Eigen::all, nearestCentres(points, centres));
        for (int entry = 0; entry < codebookEntries; ++entry)
            std::copy_n(centres.col(entry).data(), bands, codebooks.entries[stage * codebookEntries + entry].begin());
        std::cout << "Stage " << stage + 1 << " leaves " << std::sqrt(residuals.array().square().mean()) << " dB RMS\n"
                  << std::flush;
    }
    return codebooks;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        if (arguments.size() < 3)
            throw InputError(Tr::tr("Usage: clwb-train-codebooks OUT.f32 FOLDER..."));
        std::mt19937 random;
        std::vector<Bands> frames;
        for (const QString &folder : arguments.mid(2))
            appendFolder(folder, frames, random);
        writeFile(arguments[1], train(frames, random).toBytes());
    } catch (const InputError &error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
    return 0;
}
