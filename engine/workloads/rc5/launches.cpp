// SPDX-License-Identifier: GPL-3.0-or-later
// What Check runs of RC5: each core on a few rows, one of which has the key.

#include "engine/tools/check/instrumentedrun.h"
#include "engine/workloads/rc5/shared/cipher.h"
#include "engine/workloads/rc5/shared/messages.h"

namespace clwb::rc5 {

const WorkloadLaunches checkedLaunches(workloadName, "", [](Experiment &experiment, const BuildResult &build) {
    const Block plain{1, 2};
    const Block cipher = Cipher(firstKeyOf(5)).encrypt(plain);
    const QStringList values = {"0", QString("%1, %2").arg(plain.a).arg(plain.b),
                                QString("%1, %2").arg(cipher.a).arg(cipher.b), "hits"};
    experiment.buffers["hits"] = QString("%1:zero").arg(maxHits + 1);
    for (const KernelInfo &kernel : build.kernels) {
        Step step{.kernel = kernel.name, .local = QString::number(kernel.requiredGroupSize.value(0, 64))};
        step.global = "2 * " + step.local;
        for (qsizetype index = 0; index < std::min(values.size(), kernel.arguments.size()); ++index)
            step.arguments[kernel.arguments[index].name] = values[index];
        experiment.steps.append(step);
    }
    return QMap<QString, QByteArray>();
});

} // namespace clwb::rc5
