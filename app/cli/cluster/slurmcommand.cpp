// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/cluster/commands.h"
#include "engine/base/inputerror.h"
#include "engine/session/ssh.h"
#include "engine/tools/cluster/jobarray.h"

namespace clwb::cli {
namespace {

struct SlurmOptions {
    JobArray job;
    QString shards;
};

void writeJobArray(Invocation &invocation, const SlurmOptions &options)
{
    JobArray job = options.job;
    job.shards = static_cast<int>(integerOption("--shards", options.shards, 1, rc5::Shard::most));
    if (job.folder.isEmpty())
        throw InputError(Tr::tr("--out takes the name of a folder."));
    if (job.program.isEmpty())
        job.program = QCoreApplication::applicationFilePath();
    if (!invocation.wantedDevice.isEmpty())
        job.arguments << "--device" << invocation.wantedDevice;
    // A mistake should show now, and not after hours in the queue.
    checkCommandLine(job.argumentsOf(1));

    const QString path = job.write();
    const QString submit = shellWords({"sbatch", path});
    Report &report = invocation.report;
    report.json = {{"script", path}, {"submit", submit}, {"merge", job.mergeCommand()}};
    report.say(Tr::tr("Submit the job array with: %1").arg(submit));
    report.say(Tr::tr("Collect the results with: %1").arg(job.mergeCommand()));
}

} // namespace

Command slurmCommand()
{
    auto options = std::make_shared<SlurmOptions>();
    JobArray &job = options->job;
    return {"slurm",
            Tr::tr("Write the Slurm job array that spreads a tuning or an RC5 search over a cluster"),
            {{"--shards", "N", Tr::tr("How many tasks"), &options->shards, true},
             {"--out", "FOLDER", Tr::tr("The folder for the script, results and logs; the nodes must share it"),
              &job.folder, true},
             {"--sbatch", "NAME=VALUE", Tr::tr("An option for sbatch, such as gres=gpu:1"), &job.directives},
             {"--clwb", "PATH", Tr::tr("The path of clwb on the nodes; by default the same as here"), &job.program},
             {"COMMAND", {}, Tr::tr("After --: tune or rc5 search, with its options"), &job.arguments}},
            {{"script", QJsonValue()}, {"submit", QJsonValue()}, {"merge", QJsonValue()}},
            [options](Invocation &invocation) { writeJobArray(invocation, *options); }};
}

} // namespace clwb::cli
