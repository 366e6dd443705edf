// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/profiler/inspection.h"

#include "engine/base/outputguard.h"
#include "engine/base/tr.h"
#include "engine/model/statistics/units.h"

#include <QRegularExpression>

namespace clwb {

QMap<QString, RegisterUse> registerUseIn(const QString &log)
{
    // Each kernel's lines follow its name, and may have those of functions that it calls among them.
    static const QRegularExpression used(R"(Used (\d+) registers)");
    QMap<QString, RegisterUse> uses;
    for (const QString &part : log.split("Compiling entry function '").mid(1)) {
        const QString name = part.section(u'\'', 0, 0);
        const QRegularExpression frame("Function properties for " + QRegularExpression::escape(name) +
                                       R"(\s\D*(\d+) bytes stack frame, (\d+) bytes spill stores, (\d+) bytes spill)");
        const QRegularExpressionMatch sizes = frame.match(part);
        if (const QRegularExpressionMatch count = used.match(part); count.hasMatch()) {
            uses[name] = {count.captured(1).toLongLong(), sizes.captured(1).toLongLong(),
                          sizes.captured(2).toLongLong(), sizes.captured(3).toLongLong()};
        }
    }
    return uses;
}

Inspection inspect(Session &session, const Job &job, bool withAssembly, const Control &control)
{
    // NVIDIA's driver has no verbose log for PTX that it has seen before, however the source and the options differ.
    // Its cache can be turned off only for a whole process.
    WorkerSpec spec = session.spec();
    spec.environment.insert("CUDA_CACHE_DISABLE", "1");
    Session uncached(spec);
    Inspection inspection{
        (job.device.hasExtension("cl_nv_compiler_options") ? uncached : session).compile(job, control)};
    inspection.registers = registerUseIn(inspection.compiled.log);
    if (withAssembly)
        inspection.assembly = assemblyOf(inspection.compiled.binary, control.stop);
    return inspection;
}

QString describeResources(const KernelInfo &kernel, const Inspection &inspection)
{
    const auto bytesIf = [](bool told, qint64 bytes) { return told ? formatBytes(bytes) : Tr::tr("not reported"); };
    QString text = Tr::tr("%1: private memory %2, local memory %3, groups of up to %4, best in multiples of %5")
                       .arg(kernel.name, bytesIf(inspection.compiled.tellsPrivateMemory, kernel.privateBytes),
                            bytesIf(inspection.compiled.tellsLocalMemory, kernel.localBytes))
                       .arg(kernel.maxGroupSize)
                       .arg(kernel.groupMultiple);
    if (!inspection.registers.contains(kernel.name))
        return text;
    const RegisterUse use = inspection.registers[kernel.name];
    if (use.spillStoreBytes + use.spillLoadBytes == 0)
        return Tr::tr("%1, %2 registers, no spills").arg(text).arg(use.registers);
    return Tr::tr("%1, %2 registers, spills that store %3 and load %4")
        .arg(text, QString::number(use.registers), formatBytes(use.spillStoreBytes), formatBytes(use.spillLoadBytes));
}

QString describeLoading(const CompiledProgram &compiled)
{
    const auto time = [](qint64 ns) { return formatTime(static_cast<double>(ns)); };
    if (compiled.loadNs <= 0) {
        return Tr::tr("Building took %1, once, by the host's clock. The driver gives no binary that it can load again.")
            .arg(time(compiled.buildNs));
    }
    return Tr::tr("Building took %1, and getting the binary of %2 another %3. Loading that took %4. Each was timed "
                  "once, by the host's clock.")
        .arg(time(compiled.buildNs), formatBytes(compiled.binary.size()), time(compiled.binaryNs),
             time(compiled.loadNs));
}

void saveBinary(const QString &path, const QByteArray &binary)
{
    // Each driver has a format of its own, and NVIDIA's is text. The first 20 bytes of an ELF file name its machine.
    const auto isOfThisDriver = [&](const QByteArray &head) {
        return binary.startsWith("//") ? head.contains("\n.target ")
                                       : head.startsWith(binary.left(binary.startsWith("\177ELF") ? 20 : 4));
    };
    writeOutput(path, eitherKind(rawFiles(path), isOfThisDriver), binary);
}

} // namespace clwb
