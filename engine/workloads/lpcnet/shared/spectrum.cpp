// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/spectrum.h"

#include <unsupported/Eigen/FFT>

#include <algorithm>
#include <map>
#include <numbers>

namespace clwb::lpcnet {
namespace {

using std::numbers::pi;
using BandVector = Eigen::Vector<double, bandCount>;

constexpr int binCount = windowSamples / 2;
constexpr double firstCoefficientOffset = 4;

/// The orthonormal DCT-II.
const auto &dct()
{
    static const Eigen::Matrix<double, bandCount, bandCount> matrix =
        Eigen::MatrixXd::NullaryExpr(bandCount, bandCount, [](Eigen::Index k, Eigen::Index band) {
            return std::sqrt((k == 0 ? 1.0 : 2.0) / bandCount) * std::cos(pi * k * (band + 0.5) / bandCount);
        });
    return matrix;
}

/// Each band's share of each 50 Hz bin: triangles that reach from one band's centre to the next.
const Eigen::MatrixXd &bandShares()
{
    static const Eigen::MatrixXd shares = [] {
        constexpr std::array centres = {0, 4, 8, 12, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96, 112, 136, 160};
        Eigen::MatrixXd matrix = Eigen::MatrixXd::Zero(bandCount, binCount);
        for (int band = 0; band + 1 < bandCount; ++band) {
            for (int bin = centres[band]; bin < centres[band + 1]; ++bin) {
                const double along = static_cast<double>(bin - centres[band]) / (centres[band + 1] - centres[band]);
                matrix(band, bin) = 1 - along;
                matrix(band + 1, bin) = along;
            }
        }
        return matrix;
    }();
    return shares;
}

BandVector toVector(const Bands &bands)
{
    return Eigen::Vector<float, bandCount>::Map(bands.data()).cast<double>();
}

Bands toBands(const BandVector &vector)
{
    Bands bands;
    Eigen::Vector<float, bandCount>::Map(bands.data()) = vector.cast<float>();
    return bands;
}

} // namespace

double dot(std::span<const double> one, std::span<const double> other)
{
    return Eigen::VectorXd::Map(one.data(), std::ssize(one)).dot(Eigen::VectorXd::Map(other.data(), std::ssize(one)));
}

std::vector<double> powerSpectrum(std::vector<double> signal, int size)
{
    thread_local Eigen::FFT<double> fft({}, Eigen::FFT<double>::HalfSpectrum);
    signal.resize(size);
    std::vector<std::complex<double>> bins;
    fft.fwd(bins, signal);
    for (int bin = 0; bin <= size / 2; ++bin)
        signal[bin] = signal[(size - bin) % size] = std::norm(bins[bin]);
    return signal;
}

std::vector<double> hannWindowed(std::span<const double> signal)
{
    thread_local std::map<size_t, std::vector<double>> windows;
    std::vector<double> &window = windows[signal.size()];
    while (window.size() < signal.size())
        window.push_back(0.5 - 0.5 * std::cos(2 * pi * window.size() / (signal.size() - 1)));
    std::vector<double> windowed(signal.size());
    std::ranges::transform(signal, window, windowed.begin(), std::multiplies());
    return windowed;
}

Bands cepstrumOf(std::span<const double> signal)
{
    static const Eigen::VectorXd window = Eigen::VectorXd::NullaryExpr(windowSamples, [](Eigen::Index n) {
        return std::sin(pi / 2 * std::pow(std::sin(pi * (n + 0.5) / windowSamples), 2)) / windowSamples;
    });
    std::vector<double> windowed(windowSamples);
    for (int n = 0; n < windowSamples; ++n)
        windowed[n] = signal[n] * window[n];
    const std::vector<double> power = powerSpectrum(std::move(windowed), windowSamples);

    BandVector energy = bandShares() * Eigen::VectorXd::Map(power.data(), binCount);
    // The outer bands have only half a triangle.
    energy[0] *= 2;
    energy[bandCount - 1] *= 2;

    // A band may lie at most 80 dB under the loudest so far, and 25 dB under its lower neighbour.
    BandVector levels;
    double loudest = -2;
    double previous = -2;
    for (int band = 0; band < bandCount; ++band) {
        levels[band] = previous = std::max({std::log10(energy[band] + 0.01), loudest - 8, previous - 2.5});
        loudest = std::max(loudest, previous);
    }
    BandVector cepstrum = dct() * levels;
    cepstrum[0] -= firstCoefficientOffset;
    return toBands(cepstrum);
}

Bands levelsFromCepstrum(const Bands &cepstrum)
{
    return toBands(dct().transpose() * toVector(cepstrum) * 10);
}

Bands cepstrumFromLevels(const Bands &levels)
{
    return toBands(dct() * toVector(levels) / 10);
}

std::vector<double> solveLpc(std::span<const double> autocorrelation)
{
    std::vector<double> lpc(autocorrelation.size() - 1);
    double residual = autocorrelation[0];
    for (size_t order = 0; order < lpc.size() && residual > 0.001 * autocorrelation[0]; ++order) {
        double sum = autocorrelation[order + 1];
        for (size_t i = 0; i < order; ++i)
            sum += lpc[i] * autocorrelation[order - i];
        const double reflection = -sum / residual;
        for (size_t low = 0; 2 * low < order; ++low) {
            const size_t high = order - 1 - low;
            std::tie(lpc[low], lpc[high]) =
                std::pair(lpc[low] + reflection * lpc[high], lpc[high] + reflection * lpc[low]);
        }
        lpc[order] = reflection;
        residual *= 1 - reflection * reflection;
    }
    return lpc;
}

Lpc lpcFromCepstrum(const Bands &cepstrum)
{
    static const Eigen::Matrix<double, lpcOrder + 1, bandCount> autocorrelationOfBands =
        Eigen::MatrixXd::NullaryExpr(lpcOrder + 1, binCount, [](Eigen::Index lag, Eigen::Index bin) {
            return bin == 0 ? 1 : 2 * std::cos(2 * pi * bin * lag / windowSamples);
        }).lazyProduct(bandShares().transpose());

    BandVector coefficients = toVector(cepstrum);
    coefficients[0] += firstCoefficientOffset;
    const BandVector energy = (dct().transpose() * coefficients * std::numbers::ln10).array().exp();
    Eigen::Vector<double, lpcOrder + 1> autocorrelation = autocorrelationOfBands.lazyProduct(energy);

    // A noise floor and a lag window keep the filter well away from instability.
    autocorrelation[0] = 1.0001 * autocorrelation[0] + 26.0 / 38;
    for (int lag = 1; lag <= lpcOrder; ++lag)
        autocorrelation[lag] *= 1 - 6e-5 * lag * lag;

    Lpc lpc;
    std::ranges::transform(solveLpc({autocorrelation.data(), lpcOrder + 1}), lpc.begin(),
                           [](double value) { return static_cast<float>(value); });
    return lpc;
}

} // namespace clwb::lpcnet
