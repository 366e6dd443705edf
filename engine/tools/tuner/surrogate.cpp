// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/surrogate.h"

#include <Eigen/Cholesky>

#include <bit>
#include <numeric>

namespace clwb {
namespace {

constexpr double usualNoise = 0.02;
/// How far, as a logarithm, a weight strays from the usual one without good evidence.
constexpr double weightDoubt = 1;
constexpr int fittingSteps = 4;

auto distances(const Eigen::Ref<const Eigen::ArrayXXf> &points, Eigen::Index feature, float coordinate)
{
    return (points.col(feature) - coordinate).square().min(1.0F);
}

/// Stretched from 0 to 1; empty if they are all the same.
std::vector<float> stretched(const QList<double> &numbers, const std::function<double(double)> &measure)
{
    std::vector<double> measured;
    std::ranges::transform(numbers, std::back_inserter(measured), measure);
    const auto [least, most] = std::ranges::minmax(measured);
    std::vector<float> coordinates;
    for (size_t index = 0; least < most && index < measured.size(); ++index)
        coordinates.push_back(static_cast<float>((measured[index] - least) / (most - least)));
    return coordinates;
}

} // namespace

Surrogate::Surrogate(const QList<Axis> &axes)
{
    for (qsizetype index = 0; index < axes.size(); ++index)
        addFeatures(index, axes[index]);
    const auto varying = std::ranges::count_if(axes, [](const Axis &axis) { return axis.values.size() > 1; });
    // With many parameters, any two points would otherwise have nothing in common.
    const double share = 1.0 / static_cast<double>(std::max<qsizetype>(varying, 1));
    m_usualLogWeights.setConstant(std::ssize(m_features) + 1, std::log(usualNoise));
    for (qsizetype index = 0; index < std::ssize(m_features); ++index)
        m_usualLogWeights[index] = std::log(share * m_features[index].usualWeight);
    m_logWeights = m_usualLogWeights;
    m_weights = m_logWeights.exp().cast<float>();
}

void Surrogate::addFeatures(size_t index, const Axis &axis)
{
    const auto add = [&](std::vector<float> coordinates, double usualWeight) {
        if (coordinates.size() > 1 && usualWeight > 0)
            m_features.push_back({index, std::move(coordinates), usualWeight});
    };
    const QList<double> numbers = axis.numbers().value_or(QList<double>());
    const bool ordered =
        numbers.size() > 2 && std::ranges::all_of(numbers, [](double x) { return std::abs(x) < 1e18; });
    std::vector<float> places(axis.values.size());
    std::iota(places.begin(), places.end(), 0.0F);
    add(places, ordered ? 0.1 : 1);
    if (!ordered)
        return;
    // Sizes act by their ratios.
    const double least = std::ranges::min(numbers);
    add(stretched(numbers, [least](double x) { return least > 0 ? std::log(x) : std::asinh(x); }), 2);
    if (std::ranges::any_of(numbers, [](double x) { return x < 0 || x != std::floor(x); }))
        return;
    // Hardware comes in powers of two.
    const auto isPower = [](double x) { return x == 0 || std::has_single_bit(static_cast<quint64>(x)); };
    if (std::ranges::all_of(numbers, isPower))
        return;
    add(stretched(numbers, isPower), 0.35);
    add(stretched(numbers, [](double x) { return x == 0 ? 0 : std::countr_zero(static_cast<quint64>(x)); }), 0.35);
}

Eigen::ArrayXXf Surrogate::coordinatesOf(const std::vector<Point> &points) const
{
    Eigen::ArrayXXf all(points.size(), m_features.size());
    for (Eigen::Index column = 0; column < all.cols(); ++column) {
        const Feature &feature = m_features[column];
        for (Eigen::Index row = 0; row < all.rows(); ++row)
            all(row, column) = feature.coordinates[points[row][feature.axis]];
    }
    return all;
}

Eigen::VectorXf Surrogate::likeness(const Eigen::Ref<const Eigen::ArrayXXf> &points, const Eigen::ArrayXXf &others,
                                    Eigen::Index row) const
{
    Eigen::ArrayXf distance = Eigen::ArrayXf::Zero(points.rows());
    for (Eigen::Index feature = 0; feature < points.cols(); ++feature)
        distance += m_weights[feature] * distances(points, feature, others(row, feature));
    // The bound keeps out denormal numbers, which are slow.
    return (-distance.min(15.0F)).exp();
}

double Surrogate::noise() const
{
    return 1e-3 + m_weights[m_weights.size() - 1];
}

/// Of the logarithm of how likely the weights are, with the scores' level and scale at their likeliest.
Eigen::ArrayXd Surrogate::slopes(const Eigen::ArrayXXf &points, const Eigen::VectorXd &scores) const
{
    const Eigen::Index count = points.rows();
    Eigen::MatrixXf alike(count, count);
    for (Eigen::Index column = 0; column < count; ++column)
        alike.col(column) = likeness(points, points, column);
    Eigen::MatrixXf inverse = Eigen::MatrixXf::Identity(count, count);
    Eigen::LLT<Eigen::MatrixXf>(alike + static_cast<float>(noise()) * inverse).solveInPlace(inverse);
    const Eigen::VectorXf sums = inverse.rowwise().sum();
    Eigen::VectorXf residuals = scores.cast<float>();
    residuals.array() -= sums.dot(residuals) / sums.sum();
    const Eigen::VectorXf pulls = inverse * residuals;
    const float variance = std::max(pulls.dot(residuals) / static_cast<float>(count), 1e-12F);

    Eigen::ArrayXd slope = Eigen::ArrayXd::Zero(m_logWeights.size());
    for (Eigen::Index column = 0; column < count; ++column) {
        Eigen::ArrayXf surprise = pulls * (pulls[column] / variance) - inverse.col(column);
        slope[points.cols()] += surprise[column];
        surprise *= alike.col(column).array();
        for (Eigen::Index feature = 0; feature < points.cols(); ++feature)
            slope[feature] -= (surprise * distances(points, feature, points(column, feature))).sum();
    }
    return 0.5 * slope * m_logWeights.exp() - (m_logWeights - m_usualLogWeights) / std::pow(weightDoubt, 2);
}

void Surrogate::fit(const std::vector<Point> &points, const std::vector<double> &scores)
{
    const Eigen::ArrayXXf coordinates = coordinatesOf(points);
    const Eigen::VectorXd wanted = Eigen::VectorXd::Map(scores.data(), std::ssize(scores));
    // Resilient backpropagation: only a slope's sign counts, and a stride shrinks when that turns.
    Eigen::ArrayXd strides = Eigen::ArrayXd::Constant(m_logWeights.size(), 0.3);
    Eigen::ArrayXd before = Eigen::ArrayXd::Zero(m_logWeights.size());
    for (int step = 0; step < fittingSteps; ++step) {
        const Eigen::ArrayXd slope = slopes(coordinates, wanted);
        if (!slope.allFinite())
            return;
        strides = (slope * before < 0).select(0.5 * strides, 1.2 * strides);
        m_logWeights += strides * slope.sign();
        m_weights = m_logWeights.exp().cast<float>();
        before = slope;
    }
}

void Surrogate::restart(const std::vector<Point> &pool)
{
    m_count = 0;
    m_points.resize(capacity, std::ssize(m_features));
    m_factor.setZero(capacity, capacity);
    m_pool = coordinatesOf(pool);
    m_poolTerms.resize(m_pool.rows(), capacity);
    m_poolVariance.setOnes(m_pool.rows());
}

void Surrogate::add(const Point &point)
{
    const Eigen::Index n = m_count++;
    m_points.row(n) = coordinatesOf({point});
    Eigen::VectorXf terms = likeness(m_points.topRows(n), m_points, n);
    m_factor.topLeftCorner(n, n).triangularView<Eigen::Lower>().solveInPlace(terms);
    const auto own = static_cast<float>(std::sqrt(std::max(1.0 - terms.squaredNorm(), 0.0) + noise()));
    m_factor.row(n).head(n) = terms;
    m_factor(n, n) = own;
    m_poolTerms.col(n) = (likeness(m_pool, m_points, n) - m_poolTerms.leftCols(n) * terms) / own;
    m_poolVariance -= m_poolTerms.col(n).array().square();
}

void Surrogate::setScores(const std::vector<std::optional<double>> &scores)
{
    Eigen::VectorXf levelTerms = Eigen::VectorXf::Zero(m_count);
    m_scoreTerms.setZero(m_count);
    for (Eigen::Index n = 0; n < m_count; ++n) {
        if (const std::optional<double> &score = scores[n]) {
            const Eigen::VectorXf row = m_factor.row(n).head(n);
            m_scoreTerms[n] = (static_cast<float>(*score) - row.dot(m_scoreTerms.head(n))) / m_factor(n, n);
            levelTerms[n] = (1 - row.dot(levelTerms.head(n))) / m_factor(n, n);
        }
    }
    // Not the plain mean, which the many tries near the best point would raise.
    m_level = levelTerms.dot(m_scoreTerms) / levelTerms.squaredNorm();
    m_scoreTerms -= m_level * levelTerms;
    m_scale = std::max(m_scoreTerms.norm() / std::sqrt(static_cast<float>(m_count)), 1e-6F);
}

Surrogate::Forecast Surrogate::forecastPool() const
{
    const Eigen::VectorXf rise = m_poolTerms.leftCols(m_count) * m_scoreTerms;
    return {m_level + rise.array(), m_scale * m_poolVariance.max(1e-6F).sqrt()};
}

Surrogate::Forecast Surrogate::forecast(const std::vector<Point> &points) const
{
    const Eigen::ArrayXXf coordinates = coordinatesOf(points);
    Eigen::MatrixXf terms(m_count, coordinates.rows());
    for (Eigen::Index index = 0; index < coordinates.rows(); ++index)
        terms.col(index) = likeness(m_points.topRows(m_count), coordinates, index);
    m_factor.topLeftCorner(m_count, m_count).triangularView<Eigen::Lower>().solveInPlace(terms);
    const Eigen::VectorXf rise = terms.transpose() * m_scoreTerms;
    const Eigen::ArrayXf explained = terms.colwise().squaredNorm().transpose();
    return {m_level + rise.array(), m_scale * (1 - explained).max(1e-6F).sqrt()};
}

Eigen::ArrayXf Surrogate::crowding(const std::vector<Point> &points, const std::vector<Point> &others) const
{
    const Eigen::ArrayXXf coordinates = coordinatesOf(points);
    const Eigen::ArrayXXf around = coordinatesOf(others);
    Eigen::ArrayXf sum = Eigen::ArrayXf::Zero(coordinates.rows());
    for (Eigen::Index row = 0; row < around.rows(); ++row)
        sum += likeness(coordinates, around, row).array();
    return sum;
}

} // namespace clwb
