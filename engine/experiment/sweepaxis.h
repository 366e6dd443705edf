// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"

namespace clwb {

/// Something that a sweep varies: a parameter or, by a name with an @, a setting: @memory, @queues, @local or @repeat.
struct SweepAxis {
    static constexpr qsizetype maxValues = 10'000;

    QString name;
    QStringList values;
    CLWB_FIELDS(name, values)

    /// Values are separated by commas. "FROM..TO*FACTOR" and "FROM..TO+STEP" stand for rows of them, and a local size
    /// has an x between its sides. Throws InputError.
    static SweepAxis parse(const QString &name, const QString &values);

    /// Its values, if they are all numbers.
    std::optional<QList<double>> numbers() const;
    void apply(const QString &value, Experiment &experiment) const;
};

/// The parameter that sets the size of the problem: the largest that a buffer's or the launch's size depends on.
QString sizeParameterOf(const Experiment &experiment);

} // namespace clwb
