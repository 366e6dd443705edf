// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/strategy.h"

#include "engine/base/inputerror.h"

namespace clwb::lpcnet {
namespace {

struct StrategyRow {
    const char *name;
    const char *options;
    const char *title;
    const char *explanation;
};

const StrategyRow strategyRows[] = {
    {"device", "", QT_TRANSLATE_NOOP("Strategies", "Many frames per launch"),
     QT_TRANSLATE_NOOP("Strategies", "The loop over samples is inside the kernel, whose shape suits the device.")},
    {"host", "", QT_TRANSLATE_NOOP("Strategies", "The host alone"),
     QT_TRANSLATE_NOOP("Strategies", "C++ with SIMD on one core, and no OpenCL. It is the reference for the others.")},
    {"copying", "-DLADDER", QT_TRANSLATE_NOOP("Strategies", "Products, copying the weights"),
     QT_TRANSLATE_NOOP("Strategies", "Only the matrix products are on the device. Each sends its weights and its "
                                     "input, and waits for its output: four round trips per sample.")},
    {"resident", "-DLADDER", QT_TRANSLATE_NOOP("Strategies", "Products, resident weights"),
     QT_TRANSLATE_NOOP("Strategies", "The weights are sent once. The four round trips per sample remain.")},
    {"svm", "-DLADDER", QT_TRANSLATE_NOOP("Strategies", "Products, shared memory"),
     QT_TRANSLATE_NOOP("Strategies", "Inputs and outputs are in shared virtual memory, so nothing is copied. Each "
                                     "product is still launched and waited for.")},
    {"per-sample", "-DLADDER", QT_TRANSLATE_NOOP("Strategies", "One launch per sample"),
     QT_TRANSLATE_NOOP(
         "Strategies",
         "The whole network is one kernel. The host still picks each sample, so there is one round trip per sample.")},
    {"streams", "", QT_TRANSLATE_NOOP("Strategies", "Many streams"),
     QT_TRANSLATE_NOOP("Strategies", "One stream occupies one compute unit. This decodes enough copies to fill them "
                                     "all.")},
    {"portable", "-DPORTABLE", QT_TRANSLATE_NOOP("Strategies", "Portable kernel"),
     QT_TRANSLATE_NOOP("Strategies", "The plain kernel, which runs on any device.")},
    {"half", "", QT_TRANSLATE_NOOP("Strategies", "16-bit weights"),
     QT_TRANSLATE_NOOP("Strategies", "The same as the default: the large matrices are stored in half precision, so a "
                                     "sample reads half the bytes.")},
    {"registers", "-DIN_REGISTERS", QT_TRANSLATE_NOOP("Strategies", "Weights in registers"),
     QT_TRANSLATE_NOOP(
         "Strategies",
         "The kernel for NVIDIA's tensor cores, which holds the weights in registers. On other devices it is slow.")},
    {"float", "", QT_TRANSLATE_NOOP("Strategies", "32-bit weights"),
     QT_TRANSLATE_NOOP("Strategies", "The weights keep their full precision, so a sample reads twice the bytes.")},
};

const StrategyRow &rowOf(Strategy strategy)
{
    return strategyRows[std::min(static_cast<size_t>(strategy), std::size(strategyRows) - 1)];
}

} // namespace

QStringList strategyNames()
{
    QStringList names;
    for (const StrategyRow &row : strategyRows)
        names.append(QLatin1StringView(row.name));
    return names;
}

QString nameOf(Strategy strategy)
{
    return QLatin1StringView(rowOf(strategy).name);
}

Strategy strategyNamed(const QString &name)
{
    const qsizetype index = strategyNames().indexOf(name);
    if (index < 0)
        throw InputError(Tr::tr("There is no strategy “%1”. There are: %2.").arg(name, strategyNames().join(", ")));
    return static_cast<Strategy>(index);
}

QString titleOf(Strategy strategy)
{
    return QCoreApplication::translate("Strategies", rowOf(strategy).title);
}

QString explain(Strategy strategy)
{
    return QCoreApplication::translate("Strategies", rowOf(strategy).explanation);
}

bool makesRoundTrips(Strategy strategy)
{
    return strategy >= Strategy::Copying && strategy <= Strategy::PerSample;
}

bool halvesWeights(Strategy strategy)
{
    return !makesRoundTrips(strategy) && strategy != Strategy::Float;
}

QString buildOptionsOf(Strategy strategy)
{
    return QString::fromLatin1(rowOf(strategy).options) +
           QLatin1StringView(halvesWeights(strategy) ? " -DHALF_WEIGHTS" : "");
}

} // namespace clwb::lpcnet
