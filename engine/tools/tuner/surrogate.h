// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/tuner/space.h"

#include <Eigen/Core>

namespace clwb {

/// A Gaussian process: from the scores of the points tried, it gives a likely score and a doubt for any other. Points
/// are alike as far as their values are equal, near, and alike in how they divide by two. fit() learns how much each of
/// these counts for each parameter.
class Surrogate
{
public:
    static constexpr int capacity = 320;

    struct Forecast {
        Eigen::ArrayXf mean;
        Eigen::ArrayXf deviation;
    };

    explicit Surrogate(const QList<Axis> &axes);

    /// Moves the weights toward those that explain these scores best. Call restart() afterwards.
    void fit(const std::vector<Point> &points, const std::vector<double> &scores);
    /// Forgets all points. Forecasts for those of `pool` are kept up as points are added, which makes them cheap.
    void restart(const std::vector<Point> &pool);
    /// Up to the capacity.
    void add(const Point &point);
    /// One for each point added. A point with none yet is taken to score as forecast, so that the next proposal goes
    /// elsewhere.
    void setScores(const std::vector<std::optional<double>> &scores);

    Forecast forecastPool() const;
    Forecast forecast(const std::vector<Point> &points) const;
    /// For each of `points`, the sum of its likeness to `others`, which is 1 for an equal point.
    Eigen::ArrayXf crowding(const std::vector<Point> &points, const std::vector<Point> &others) const;

private:
    /// Two values are as far apart as the square of their coordinates' difference, and at most 1.
    struct Feature {
        size_t axis = 0;
        std::vector<float> coordinates;
        double usualWeight = 1;
    };

    void addFeatures(size_t index, const Axis &axis);
    /// A row for each point, and a column for each feature.
    Eigen::ArrayXXf coordinatesOf(const std::vector<Point> &points) const;
    /// Of each row of `points` with one row of `others`.
    Eigen::VectorXf likeness(const Eigen::Ref<const Eigen::ArrayXXf> &points, const Eigen::ArrayXXf &others,
                             Eigen::Index row) const;
    Eigen::ArrayXd slopes(const Eigen::ArrayXXf &points, const Eigen::VectorXd &scores) const;
    double noise() const;

    std::vector<Feature> m_features;
    Eigen::ArrayXd m_usualLogWeights;
    Eigen::ArrayXd m_logWeights; ///< of the features, and last of the noise
    Eigen::ArrayXf m_weights;

    Eigen::Index m_count = 0;
    Eigen::ArrayXXf m_points;
    Eigen::MatrixXf m_factor; ///< Cholesky's, of the points' likeness
    Eigen::ArrayXXf m_pool;
    Eigen::MatrixXf m_poolTerms; ///< the pool's likeness to the points, divided by that factor
    Eigen::ArrayXf m_poolVariance;
    Eigen::VectorXf m_scoreTerms; ///< the scores less their level, likewise
    float m_level = 0;
    float m_scale = 1;
};

} // namespace clwb
