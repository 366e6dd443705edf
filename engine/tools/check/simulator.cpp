// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/simulator.h"

#include "engine/base/findingtext.h"
#include "engine/base/inputerror.h"
#include "engine/model/workerfindings.h"

#include <QDir>
#include <QStandardPaths>
#include <QSysInfo>
#include <QTemporaryDir>

namespace clwb {
namespace {

/// The simulation of a few groups may take so many times the experiment's limit for a launch.
constexpr double simulatorPatience = 6;
constexpr qint64 mostLogBytes = 32 << 20;
constexpr qint64 mostPluginBytes = 256 << 20;

QString oclgrindProgram()
{
    // On Windows its installer leaves the PATH alone.
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (qEnvironmentVariableIsSet("ProgramFiles"))
        folders.append(qEnvironmentVariable("ProgramFiles") + "/Oclgrind/bin");
    return QStandardPaths::findExecutable("oclgrind", folders);
}

QStringList limitsOf(const Device &device)
{
    QStringList options;
    const auto follow = [&](const QString &option, const char *property) {
        // Oclgrind reads 32 bits of each.
        if (const qint64 value = device.number(property); value > 0)
            options << option << QString::number(std::min<qint64>(value, std::numeric_limits<qint32>::max()));
    };
    follow("--max-wgsize", "CL_DEVICE_MAX_WORK_GROUP_SIZE");
    follow("--local-mem-size", "CL_DEVICE_LOCAL_MEM_SIZE");
    follow("--constant-mem-size", "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE");
    follow("--global-mem-size", "CL_DEVICE_GLOBAL_MEM_SIZE");
    follow("--compute-units", "CL_DEVICE_MAX_COMPUTE_UNITS");
    return options;
}

WorkerSpec underOclgrind(WorkerSpec spec, const QStringList &options)
{
    // Such as OCLGRIND_QUICK, which would make the account of what was covered untrue.
    for (const QString &name : spec.environment.keys()) {
        if (name.startsWith("OCLGRIND_") && name != "OCLGRIND_PCH_DIR")
            spec.environment.remove(name);
    }
    spec.environment.insert("LC_ALL", "C.UTF-8"); // Counts are printed in the locale's way.
    spec.command = QStringList{oclgrindProgram()} + options + spec.command;
    // The wrapper preloads this library, but the worker looks its calls up by library and so must be told.
    return spec.withDriver(QSysInfo::kernelType() == "winnt" ? QString("oclgrind-rt.dll")
                                                             : QString("liboclgrind-rt.so"));
}

} // namespace

QString Simulation::complaint() const
{
    static const QRegularExpression fatal(R"(^OCLGRIND FATAL ERROR.*\n\s*(.*))", QRegularExpression::MultilineOption);
    static const QRegularExpression compiler("error: .*");
    if (const QRegularExpressionMatch match = fatal.match(log); match.hasMatch())
        return match.captured(1);
    if (outcome.ok() || outcome.status == Status::TimedOut)
        return {};
    if (outcome.status == Status::Crashed || outcome.findings.isEmpty())
        return describe(outcome.status);
    const QString message = describe(outcome.findings[0]).message;
    const QRegularExpressionMatch match = compiler.match(message);
    return match.hasMatch() ? match.captured() : message;
}

bool hasOclgrind()
{
    return !oclgrindProgram().isEmpty();
}

qint64 bufferBytes(const RunPlan &plan)
{
    qint64 bytes = 0;
    for (const PlannedBuffer &buffer : plan.buffers)
        bytes += buffer.shape.bytes();
    return bytes;
}

Job plainJob(Job job)
{
    job.experiment.memory.clear();
    job.experiment.queues.clear();
    job.experiment.reference = {};
    return job;
}

RunRequest planPlainly(Session &session, const Job &job, RunRecord &record, const Control &control)
{
    if (!job.experiment.workload.isEmpty()) {
        throw InputError(Tr::tr("A workload chooses its own launches, so it cannot be simulated. Running it compares "
                                "its kernels with its reference."));
    }
    RunRequest request = session.plan(plainJob(job), record, control);
    request.repeats = 0;
    return request;
}

Simulation simulate(const Session &session, const Job &job, RunRequest request, const QStringList &options,
                    const Control &control, const Entries &environment)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return {{Status::RunFailed, {BuildFolderFailed{folder.errorString()}}}};
    QFile log(folder.filePath("log"));
    const QStringList logging = {"--log", log.fileName(), "--max-errors", QString::number(mostReports)};
    WorkerSpec spec = underOclgrind(session.spec(), options + logging + limitsOf(job.device));
    for (auto variable = environment.begin(); variable != environment.end(); ++variable)
        spec.environment.insert(variable.key(), variable.value());
    Session simulator(spec);
    const WorkerClient &worker = simulator.worker();
    request.device = "0:0";

    Simulation simulation;
    simulation.outcome = attempt([&] {
        const RunRecord reply = simulator.execute(request, simulatorPatience * job.experiment.timeout, {control.stop});
        for (const Command &command : reply.commands.unpack())
            simulation.seconds +=
                command.kind == CommandKind::Kernel ? static_cast<double>(command.duration()) / 1e9 : 0;
    });
    if (simulation.outcome.status == Status::Cancelled)
        throw Failure(simulation.outcome);
    simulation.output = QString::fromUtf8(worker.output());
    if (log.open(QIODevice::ReadOnly))
        simulation.log = QString::fromUtf8(log.read(mostLogBytes));
    if (QFile file(log.fileName() + ".plugin"); file.size() <= mostPluginBytes && file.open(QIODevice::ReadOnly))
        simulation.pluginLog = file.readAll();
    // It fails to create a kernel that it cannot run, and says why on standard error.
    if (!simulation.outcome.ok())
        simulation.log += u'\n' + worker.lastWords();
    return simulation;
}

} // namespace clwb
