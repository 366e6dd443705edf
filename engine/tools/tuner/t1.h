// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/tuner/search.h"

#include <QJsonObject>

namespace clwb {

/// A tuning problem in the T1 format, as Kernel Tuner or KTT reads it. Everything throws InputError.
class T1Problem
{
public:
    explicit T1Problem(const QString &path);
    static bool isNamedLikeOne(const QString &path) { return path.endsWith(".json", Qt::CaseInsensitive); }

    /// Without the arguments: T1 lists them by position, so they wait for a build.
    const Experiment &experiment() const { return m_experiment; }
    /// The space of a CUDA kernel can be counted and replayed, but not run.
    void requireOpenCl() const;
    /// Returns notes on what was left out.
    QList<Finding> bindArguments(Experiment &experiment, const BuildResult &build) const;
    /// Sets the strategy and the budgets that the file names.
    void applyTo(TuningPlan &plan, const SearchSpace &space) const;

private:
    void readSpace();
    void readKernel();
    void readSizes(Step &step);
    /// Kernel Tuner's dialect has a ProblemSize, and ignores GlobalSize and LocalSize.
    bool isKernelTuners() const { return m_kernel.contains(QString("ProblemSize")); }
    QString expressionOf(const QJsonValue &value) const;
    QString bufferSpecOf(const QJsonObject &argument) const;
    QList<Finding> bindReferences(Experiment &experiment, const Entries &bufferNames) const;

    QJsonObject m_document;
    QJsonObject m_kernel;
    Experiment m_experiment;
};

} // namespace clwb
