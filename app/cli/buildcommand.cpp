// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/experimentoptions.h"
#include "app/cli/isa/listing.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/tools/isa/devicecode.h"

namespace clwb::cli {
namespace {

struct BuildCommandOptions : ExperimentOptions {
    bool resources = false;
    bool assembly = false;
    QString binary;
};

QJsonObject resourcesJson(const KernelInfo &kernel, const Inspection &inspection)
{
    const RegisterUse use = inspection.registers.value(kernel.name);
    const auto ifTold = [&](qint64 value) {
        return inspection.registers.contains(kernel.name) ? QJsonValue(value) : QJsonValue();
    };
    return {{"private_bytes", inspection.compiled.tellsPrivateMemory ? kernel.privateBytes : QJsonValue()},
            {"local_bytes", inspection.compiled.tellsLocalMemory ? kernel.localBytes : QJsonValue()},
            {"max_group_size", kernel.maxGroupSize},
            {"group_multiple", kernel.groupMultiple},
            {"registers", ifTold(use.registers)},
            {"stack_bytes", ifTold(use.stackBytes)},
            {"spill_store_bytes", ifTold(use.spillStoreBytes)},
            {"spill_load_bytes", ifTold(use.spillLoadBytes)}};
}

void reportInspection(Report &report, const BuildResult &build, const Inspection &inspection)
{
    QJsonObject resources;
    for (const KernelInfo &kernel : build.kernels) {
        resources[kernel.name] = resourcesJson(kernel, inspection);
        report.say(describeResources(kernel, inspection));
    }
    if (inspection.registers.isEmpty())
        report.say(Tr::tr("This driver does not report registers or spills."));
    const CompiledProgram &compiled = inspection.compiled;
    report.say(describeLoading(compiled));
    report.json["resources"] = resources;
    report.json["binary"] = QJsonObject{{"bytes", compiled.binary.size()},
                                        {"build_ns", compiled.buildNs},
                                        {"get_ns", compiled.binaryNs},
                                        {"load_ns", compiled.loadNs > 0 ? QJsonValue(compiled.loadNs) : QJsonValue()}};
}

void reportAssembly(Report &report, const isa::DeviceCode &code)
{
    QJsonArray kernels;
    for (const isa::KernelCode &kernel : code.kernels) {
        kernels.append(QJsonObject{{"name", kernel.name}, {"instructions", instructionsJson(kernel)}});
        report.say(Article().heading(kernel.name));
        sayListing(report, code.sources, kernel);
    }
    const Assembly &assembly = code.inspection.assembly;
    if (!assembly.text.isEmpty())
        report.json["assembly"] =
            QJsonObject{{"language", assembly.language}, {"text", assembly.text}, {"kernels", kernels}};
    if (const QString text = assembly.text + assembly.whyNone; kernels.isEmpty() && !text.isEmpty())
        report.say(u'\n' + text);
}

void build(Invocation &invocation, const BuildCommandOptions &options)
{
    const Job job = invocation.jobFor(options.load());
    const BuildResult result = invocation.session.build(job, invocation.control);
    reportBuild(invocation.report, result);
    invocation.report.add(result.outcome);
    for (const KernelInfo &kernel : result.kernels) {
        QStringList arguments;
        for (const KernelArgument &argument : kernel.arguments)
            arguments.append(argument.declaration() + u' ' + argument.name);
        invocation.report.say(QString("__kernel %1(%2)").arg(kernel.name, arguments.join(", ")));
    }
    if (!result.outcome.ok())
        return;
    invocation.report.say(Tr::tr("The program builds."));
    if (!options.resources && !options.assembly && options.binary.isEmpty())
        return;

    const isa::DeviceCode code = options.assembly
                                     ? isa::codeOnDevice(invocation.session, job, invocation.control)
                                     : isa::DeviceCode{inspect(invocation.session, job, false, invocation.control)};
    const Inspection &inspection = code.inspection;
    reportInspection(invocation.report, result, inspection);
    reportAssembly(invocation.report, code);
    if (options.binary.isEmpty())
        return;
    if (inspection.compiled.binary.isEmpty())
        throw InputError(Tr::tr("The driver gives no binary for this program."));
    invocation.willRead(job.experiment.files() + result.sources.keys());
    saveBinary(options.binary, inspection.compiled.binary);
}

} // namespace

Command buildCommand()
{
    auto options = std::make_shared<BuildCommandOptions>();
    const QList<Command::Option> inspecting = {
        {"--resources",
         {},
         Tr::tr("Show each kernel's memory and registers, and time loading the binary"),
         &options->resources},
        {"--assembly", {}, Tr::tr("Also show the PTX or assembly"), &options->assembly},
        {"--binary", "PATH", Tr::tr("Also save the driver's binary"), &options->binary}};
    QJsonObject keys = buildKeys();
    for (const char *key : {"resources", "binary", "assembly"})
        keys.insert(QLatin1StringView(key), QJsonValue());
    return {"build", Tr::tr("Build a program, and show its errors and kernels"), options->forBuilding() + inspecting,
            keys, [options](Invocation &invocation) { build(invocation, *options); }};
}

} // namespace clwb::cli
