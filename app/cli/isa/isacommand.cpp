// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/experimentoptions.h"
#include "app/cli/isa/listing.h"
#include "engine/base/tr.h"
#include "engine/tools/isa/offlinebuild.h"

namespace clwb::cli {
namespace {

using namespace isa;

struct IsaOptions : ExperimentOptions {
    QString targets;
};

QJsonObject toJson(const Target &target, const KernelCode &kernel, const GroupNeeds &needs)
{
    using enum Instruction::Kind;
    const Occupancy occupancy = occupancyOf(target, kernel, needs.size, needs.localBytes);
    const auto ifKnown = [&](const QJsonValue &value) { return kernel.missing.isEmpty() ? value : QJsonValue(); };
    return {{"name", kernel.name},
            {"target", target.name},
            {"registers", ifKnown(kernel.registers)},
            {"spill_bytes", ifKnown(kernel.spillBytes)},
            {"private_bytes", ifKnown(kernel.privateBytes)},
            {"local_bytes", kernel.localBytes + needs.localBytes},
            {"warp", kernel.width},
            {"group_size", needs.size},
            {"occupancy", ifKnown(occupancy.share)},
            {"limited_by", ifKnown(occupancy.limitKey())},
            {"mix", QJsonObject{{"vector", kernel.countOf(Vector)},
                                {"scalar", kernel.countOf(Scalar)},
                                {"global_memory", kernel.countOf(GlobalMemory)},
                                {"local_memory", kernel.countOf(LocalMemory)},
                                {"control", kernel.countOf(Control)}}},
            {"instructions", instructionsJson(kernel)}};
}

void showCode(Invocation &invocation, const IsaOptions &options)
{
    QList<const Target *> targets;
    for (const QString &name : options.targets.isEmpty() ? usualTargets() : splitList(options.targets))
        targets.append(&targetNamed(name));
    Job job{options.load()};
    // With a device, defaults and the sizes of __local arguments are known too.
    if (attempt([&] { job.device = invocation.device(); }).ok()) {
        if (const BuildResult build = invocation.session.build(job, invocation.control); build.outcome.ok())
            options.applyArguments(job.experiment, build);
    }
    const QMap<QString, GroupNeeds> needs = groupNeedsOf(invocation.session, job, invocation.control);

    Report &report = invocation.report;
    QList<OfflineBuild> builds;
    QStringList names;
    QJsonArray kernels;
    for (const Target *target : std::as_const(targets)) {
        const OfflineBuild &build =
            builds.emplace_back(buildOffline(job.experiment, {}, *target, invocation.control.stop));
        // Of the usual targets, later ones need a maker's tool or a newer Clang. The table says so, and that will do.
        if (!options.targets.isEmpty() || target == targets.first() || build.outcome.ok())
            report.add(build.outcome);
        for (const KernelCode &kernel : build.kernels) {
            if (!options.kernel.isEmpty() && kernel.name != options.kernel)
                continue;
            names.append(kernel.name);
            kernels.append(toJson(*target, kernel, needs.value(kernel.name, needs.value({}))));
        }
    }
    if (names.isEmpty() && report.outcome.ok())
        throw InputError(options.kernel.isEmpty() ? Tr::tr("The file has no kernel.")
                                                  : Tr::tr("The file has no kernel “%1”.").arg(options.kernel));
    names.removeDuplicates();
    report.json["kernels"] = kernels;
    for (const QString &name : std::as_const(names)) {
        report.say(Article().heading(name).table(compareTargets(builds, name, needs.value(name, needs.value({})))));
        if (builds.size() == 1)
            sayListing(report, builds[0].sources, *builds[0].kernel(name));
    }
}

} // namespace

Command isaCommand()
{
    auto options = std::make_shared<IsaOptions>();
    return {"isa",
            Tr::tr("Show a kernel's assembly, registers and occupancy on a GPU that need not be here"),
            options->forRunning()
                << Command::Option{"--target", "NAME[,NAME]...",
                                   Tr::tr("Such as gfx1030, sm_90 or acm-g10; by default several are compared"),
                                   &options->targets},
            {{"kernels", QJsonArray()}},
            [options](Invocation &invocation) { showCode(invocation, *options); }};
}

} // namespace clwb::cli
