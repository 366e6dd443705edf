// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/accessflags.h"

#include "engine/tools/check/counting.h"

namespace clwb {
namespace {

/// One for each argument, among the accesses that `happens` accepts.
QList<Finding> breachesIn(const BuildResult &build, const RecordedCapture &launch,
                          const std::function<bool(const Node &)> &happens)
{
    const Node &kernel = *kernelIn(build, launch.which.kernel);
    const MemoryUse use(*build.view->tree(), {&kernel});
    QList<Finding> findings;
    for (const qsizetype index : launch.readOnly + launch.writeOnly) {
        if (index >= kernel.parameters().size())
            continue;
        const bool isReadOnly = launch.readOnly.contains(index);
        // An access through a pointer that may lead to several buffers is certain to break a flag only if all have it.
        QSet<int> barred;
        for (const qsizetype other : isReadOnly ? launch.readOnly : launch.writeOnly)
            barred.insert(other < kernel.parameters().size() ? use.argumentOf(kernel[other]) : MemoryUse::anywhere - 1);
        const auto breach = std::ranges::find_if(use.accesses(), [&](const MemoryAccess &access) {
            return access.targets.contains(use.argumentOf(kernel[index])) &&
                   std::ranges::all_of(access.targets, [&](int target) { return barred.contains(target); }) &&
                   access.touch != (isReadOnly ? Touch::Read : Touch::Write) && happens(*access.node);
        });
        const AccessFlagBroken broken{launch.which.kernel, kernel[index].name};
        if (breach != use.accesses().end())
            findings.append(build.view->at(*breach->node, isReadOnly ? broken.asWritten() : broken.asRead()));
    }
    return findings;
}

} // namespace

QList<Finding> findBrokenFlags(Session &session, const Job &job, const BuildResult &build,
                               const RecordedCapture &launch, const Control &control)
{
    if (!kernelIn(build, launch.which.kernel) || breachesIn(build, launch, [](const Node &) { return true; }).isEmpty())
        return {};
    const CountedRun counted(session, job, control);
    return breachesIn(counted.run().build(), launch, [&](const Node &node) { return counted.timesOf(node) > 0; });
}

} // namespace clwb
