// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/experimentoptions.h"
#include "engine/model/tr.h"

namespace clwb::cli {
namespace {

void build(Invocation &invocation, const ExperimentOptions &options)
{
    const BuildResult result = invocation.session.build({options.load(), invocation.device()}, invocation.control);
    reportBuild(invocation.report, result);
    invocation.report.add(result.outcome);
    for (const KernelInfo &kernel : result.kernels) {
        QStringList arguments;
        for (const KernelArgument &argument : kernel.arguments)
            arguments.append(argument.declaration() + u' ' + argument.name);
        invocation.report.say(QString("__kernel %1(%2)").arg(kernel.name, arguments.join(", ")));
    }
    if (result.outcome.ok())
        invocation.report.say(Tr::tr("The program builds."));
}

} // namespace

Command buildCommand()
{
    auto options = std::make_shared<ExperimentOptions>();
    return {"build", Tr::tr("Build a program, and show its errors and kernels"), options->forBuilding(), buildKeys(),
            [options](Invocation &invocation) { build(invocation, *options); }};
}

} // namespace clwb::cli
