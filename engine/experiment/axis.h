// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"

namespace clwb {

/// Something that a sweep or the tuner varies: a parameter; a setting, which is @memory, @queues, @local, @repeat or
/// @options; or a compiler flag such as -cl-mad-enable, which is on (1) or off (0).
struct Axis {
    static constexpr qsizetype maxValues = 10'000;

    QString name;
    QStringList values;
    CLWB_FIELDS(name, values)

    /// Values are separated by commas. "FROM..TO*FACTOR" and "FROM..TO+STEP" stand for rows of them, and a local size
    /// has an x between its sides. Throws InputError.
    static Axis parse(const QString &name, const QString &values);

    /// Its values, if they are all numbers.
    std::optional<QList<double>> numbers() const;
    /// Whether it varies the build options, and not by a macro.
    bool isFlag() const { return name.startsWith(u'-') || name == "@options"; }
    /// The build options that a value of it stands for.
    QStringList flagsOf(const QString &value) const;
    /// @local is that of the step with this index. The flags of its other values are taken out.
    void apply(const QString &value, Experiment &experiment, qsizetype step = 0) const;
};

/// The parameter that sets the size of the problem: the largest that a buffer's or the launch's size depends on.
QString sizeParameterOf(const Experiment &experiment);

} // namespace clwb
