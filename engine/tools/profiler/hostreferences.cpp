// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/profiler/hostreferences.h"

#include "engine/base/inputerror.h"
#include "engine/base/paths.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <cmath>
#include <numeric>

namespace clwb {
namespace {

using Floats = std::vector<float>;

struct HostReference {
    int dimensions; ///< of its data, each N long
    int loops;      ///< nested, each N long
    void (*run)(const Floats &a, const Floats &b, Floats &c, size_t n);
};

void addVectors(const Floats &a, const Floats &b, Floats &c, size_t n)
{
    for (size_t i = 0; i < n; ++i)
        c[i] = a[i] + b[i];
}

void addUp(const Floats &a, const Floats &, Floats &c, size_t)
{
    const auto addBits = [](quint32 sum, float value) {
        return sum + std::bit_cast<quint32>(value);
    }; // The example adds integers.
    c[0] = static_cast<float>(std::accumulate(a.begin(), a.end(), quint32{0}, addBits));
}

void multiplyMatrices(const Floats &a, const Floats &b, Floats &c, size_t n)
{
    std::ranges::fill(c, 0.0F);
    for (size_t row = 0; row < n; ++row) {
        for (size_t k = 0; k < n; ++k) {
            for (size_t column = 0; column < n; ++column)
                c[row * n + column] += a[row * n + k] * b[k * n + column];
        }
    }
}

std::optional<HostReference> referenceFor(const Experiment &experiment)
{
    static const QMap<QString, HostReference> references = {{"vector_add", {1, 1, addVectors}},
                                                            {"reduction", {1, 1, addUp}},
                                                            {"matmul_naive", {2, 3, multiplyMatrices}},
                                                            {"matmul_tiled", {2, 3, multiplyMatrices}}};
    const QString name = QFileInfo(experiment.path).completeBaseName();
    // Only the title tells a copy of an example from another kernel of that name.
    const bool isExample =
        references.contains(name) &&
        experiment.title == Experiment::load(bundledPath("kernels/examples/" + name + ".clwb")).title;
    return isExample && experiment.parameters.contains("N") ? std::optional(references[name]) : std::nullopt;
}

} // namespace

bool hasHostReference(const Experiment &experiment)
{
    return referenceFor(experiment).has_value();
}

Samples timeHostReference(const Experiment &experiment)
{
    // It runs in this process, where Stop has to wait for it.
    constexpr double mostSteps = 0x1p31;
    constexpr double mostElements = 0x1p28;
    const HostReference reference = referenceFor(experiment).value();
    const auto n = static_cast<double>(evaluateInteger("N", experiment.scope()));
    const double steps = std::pow(n, reference.loops);
    if (n < 1 || steps > mostSteps || std::pow(n, reference.dimensions) > mostElements)
        throw InputError(Tr::tr("The C++ reference is not run at this size."));
    const Floats a(static_cast<size_t>(std::pow(n, reference.dimensions)), 0.5F);
    const Floats b(a.size(), 0.25F);
    Floats c(a.size());
    // Short loops are timed in batches, to rise above the clock's own cost.
    const auto batch = static_cast<qint64>(std::max(1e5 / steps, 1.0));
    void (*volatile run)(const Floats &, const Floats &, Floats &, size_t) = reference.run;
    Samples samples;
    QElapsedTimer all;
    all.start();
    while (samples.values.size() < 7 && (samples.isEmpty() || !all.hasExpired(300))) {
        QElapsedTimer clock;
        clock.start();
        for (qint64 call = 0; call < batch; ++call)
            run(a, b, c, static_cast<size_t>(n));
        samples.values.append(clock.nsecsElapsed() / batch);
    }
    return samples;
}

} // namespace clwb
