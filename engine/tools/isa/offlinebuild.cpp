// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/isa/offlinebuild.h"

#include "engine/base/files.h"
#include "engine/base/findingtext.h"
#include "engine/base/paths.h"
#include "engine/base/tr.h"
#include "engine/experiment/sources.h"
#include "engine/model/statistics/units.h"
#include "engine/model/workgroups.h"
#include "engine/tools/isa/listings.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace clwb::isa {

namespace {

struct OfflineFailed {
    QString target, text;
    CLWB_FINDING("isa-failed", Error, target, text)
    CLWB_WORDING(Findings::tr("The kernel does not compile for {target}: {text}"),
                 Findings::tr("If the compiler does not know that GPU, install a newer one."))
};

struct OfflineIncomplete {
    QString kernel;
    QStringList functions;
    CLWB_FINDING("isa-incomplete", Warning, kernel, functions)
    CLWB_WORDING(
        Findings::tr("libclc lacks {functions}, so the registers and the occupancy of {kernel} are not known."))
    CLWB_CASE(asTarget, "target",
              Findings::tr("libclc lacks {functions}, so the file cannot be compiled for {kernel}."))
};

struct OnlyPtx {
    CLWB_FINDING("isa-only-ptx", Note)
    CLWB_WORDING(Findings::tr("The instructions are PTX, since NVIDIA's nvdisasm was not found."),
                 Findings::tr("Put it on the PATH to see the machine code."))
};

QString findNvidiaTool(const QString &name)
{
    const QString onPath = QStandardPaths::findExecutable(name);
    return !onPath.isEmpty()
               ? onPath
               : QStandardPaths::findExecutable(name, {qEnvironmentVariable("CUDA_PATH", "/usr/local/cuda") + "/bin"});
}

class OfflineCompiler
{
public:
    OfflineCompiler(const Sources &sources, const Target &target, const std::stop_token &stop)
        : m_target(target), m_stop(stop), m_flags(Clang::harmlessFlags(sources.program.options))
    {
        if (!m_folder.isValid())
            throw Failure(Status::RunFailed, OfflineFailed{target.name, m_folder.errorString()});
        Entries files = sources.program.headers;
        files["input.cl"] = sources.program.text;
        m_mayUseImages = files.values().join(u'\n').contains("_image");
        for (auto file = files.begin(); file != files.end(); ++file)
            writeScratchFile(m_folder.filePath(file.key()), file->toUtf8());
    }

    QList<KernelCode> forAmd() const
    {
        return readAmdAssembly(throughClang(
            "amdgcn--amdhsa.bc", {"-target", "amdgcn-amd-amdhsa", "-mcpu=" + m_target.name, "-gline-tables-only"}));
    }

    QList<KernelCode> forNvidia(Outcome &outcome) const
    {
        const QString ptxas = findNvidiaTool("ptxas");
        if (ptxas.isEmpty())
            throw Failure(Status::RunFailed, OfflineToolMissing{}.asNvidia());
        // PTX for an old GPU serves all later ones, whether or not Clang knows them.
        const QString ptx =
            throughClang("nvptx64--nvidiacl.bc", {"-target", "nvptx64-unknown-nvidiacl", "-march=sm_50",
                                                  "-gline-directives-only", "-fno-dwarf-directory-asm"});
        if (const QStringList missing = missingInPtx(ptx); !missing.isEmpty())
            throw Failure(Status::BuildFailed,
                          withSeverity(Severity::Error, OfflineIncomplete{m_target.name, missing}.asTarget()));
        writeScratchFile(m_folder.filePath("clwb+code.ptx"), ptx.toUtf8());
        const QString log = QString::fromUtf8(
            run({{ptxas, "-v", "-lineinfo", "-arch", m_target.name, "clwb+code.ptx", "-o", "clwb+code.cubin"}}).errors);
        const QString disassembler = findNvidiaTool("nvdisasm");
        if (disassembler.isEmpty())
            outcome.findings.append(OnlyPtx{});
        return readNvidiaListing(
            disassembler.isEmpty()
                ? ptx
                : QString::fromUtf8(run({{disassembler, "-g", "-c", "clwb+code.cubin"}}).output).remove(u'\r'),
            log);
    }

    QList<KernelCode> forIntel() const
    {
        const QString ocloc = QStandardPaths::findExecutable("ocloc");
        if (ocloc.isEmpty())
            throw Failure(Status::RunFailed, OfflineToolMissing{}.asIntel());
        const QDir dump(m_folder.filePath("clwb+dump"));
        dump.mkpath(".");
        // It splits its options at spaces, so the macros go into a file.
        QString prelude;
        QStringList options = {"-g", "-I", "."};
        for (const QString &flag : m_flags) {
            const QString name = flag.sliced(2).section(u'=', 0, 0);
            if (flag.startsWith("-cl-"))
                options.append(flag);
            else
                prelude += "#undef " + name.section(u'(', 0, 0) +
                           (flag.startsWith("-U") ? QString()
                                                  : "\n#define " + name + u' ' +
                                                        (flag.contains(u'=') ? flag.section(u'=', 1) : QString("1"))) +
                           u'\n';
        }
        writeScratchFile(m_folder.filePath("clwb+main.cl"), QString(prelude + "#include \"input.cl\"\n").toUtf8());
        Child child{{ocloc, "compile", "-q", "-file", "clwb+main.cl", "-device", m_target.name, "-options",
                     options.join(u' '), "-out_dir", dump.path()}};
        child.environment.insert("IGC_ShaderDumpEnable", "1");
        child.environment.insert("IGC_DumpToCustomDir", dump.path());
        run(child);

        // After a spill it tries again, and the files of a later try have its number.
        static const QRegularExpression name(R"((?:_(\d+))?_simd(\d+)_entry)");
        QMap<QString, std::pair<int, KernelCode>> latest;
        for (const QFileInfo &file : dump.entryInfoList({"*_simd*.asm"}, QDir::Files, QDir::Name)) {
            const QRegularExpressionMatch parts = name.match(file.fileName());
            const QString tokens = dump.filePath(file.completeBaseName() + ".cos");
            const KernelCode kernel =
                readIntelDump(readTextFile(file.filePath()), QFile::exists(tokens) ? readTextFile(tokens) : QString(),
                              std::max(parts.captured(2).toInt(), 1));
            const int rank = (QFile::exists(tokens) ? 1000 : 0) + parts.captured(1).toInt();
            if (rank >= latest[kernel.name].first)
                latest[kernel.name] = {rank, kernel};
        }
        QList<KernelCode> kernels;
        for (const auto &[rank, kernel] : std::as_const(latest))
            kernels.append(kernel);
        return kernels;
    }

private:
    ChildResult run(Child child) const
    {
        child.folder = m_folder.path();
        child.seconds = 120;
        ChildResult result = runChild(child, m_stop);
        if (result.ok())
            return result;
        static const QRegularExpression error(R"((?:error|fatal)\s*: (.*))");
        const QString text = result.startError + QString::fromUtf8(result.errors + result.output.right(4096));
        throw Failure(
            result.timedOut ? Status::TimedOut : Status::BuildFailed,
            OfflineFailed{m_target.name,
                          (text.contains(error) ? error.match(text).captured(1) : text).simplified().left(300)});
    }

    QString throughClang(const QString &library, const QStringList &flags) const
    {
        const QStringList folders =
            qEnvironmentVariableIsSet("CLWB_LIBCLC")
                ? QStringList{qEnvironmentVariable("CLWB_LIBCLC")}
                : QStringList{QCoreApplication::applicationDirPath() + "/../lib/clworkbench/system/clc", "/usr/lib/clc",
                              "/usr/lib64/clc", "/usr/share/clc"};
        const auto folder =
            std::ranges::find_if(folders, [&](const QString &each) { return QDir(each).exists(library); });
        if (folder == folders.end() || Clang::find().isEmpty())
            throw Failure(Status::RunFailed, OfflineToolMissing{}.asLibrary());
        QStringList command = QStringList{Clang::find(), "-x", "cl", "-O3", "-w", "-nogpulib"} + flags;
        QStringList libraries = {QDir(*folder).absoluteFilePath(library)};
        if (m_mayUseImages) {
            libraries.prepend("clwb+images.bc");
            run({command + QStringList{"-g0", "-Xclang", "-cl-ext=+cl_khr_3d_image_writes", "-c", "-emit-llvm",
                                       bundledPath("isa/images.cl"), "-o", libraries[0]}});
        }
        for (const QString &each : std::as_const(libraries))
            command += {"-Xclang", "-mlink-builtin-bitcode", "-Xclang", each};
        return QString::fromUtf8(run({command + m_flags + QStringList{"-S", "-I.", "input.cl", "-o", "-"}}).output)
            .remove(u'\r');
    }

    const Target &m_target;
    std::stop_token m_stop;
    QStringList m_flags;
    bool m_mayUseImages = false;
    QTemporaryDir m_folder;
};

} // namespace

const KernelCode *OfflineBuild::kernel(const QString &name) const
{
    const auto found = std::ranges::find(kernels, name, &KernelCode::name);
    return found == kernels.end() ? nullptr : &*found;
}

OfflineBuild buildOffline(const Experiment &experiment, const Entries &unsaved, const Target &target,
                          const std::stop_token &stop)
{
    OfflineBuild build{&target};
    const Outcome outcome = attempt([&] {
        const Sources sources = gatherSources(experiment, experiment.sourcePath(), unsaved);
        sources.requireOpenClC();
        const OfflineCompiler compiler(sources, target, stop);
        build.sources = sources.texts;
        build.kernels = target.maker == Maker::Amd      ? compiler.forAmd()
                        : target.maker == Maker::Nvidia ? compiler.forNvidia(build.outcome)
                                                        : compiler.forIntel();
        Entries paths = sources.headerPaths;
        paths["input.cl"] = sources.mainPath;
        for (KernelCode &kernel : build.kernels) {
            for (Instruction &instruction : kernel.instructions) {
                const QString path = paths.value(QFileInfo(instruction.place.file).fileName());
                instruction.place = {path, path.isEmpty() ? 0 : instruction.place.line};
            }
            if (!kernel.missing.isEmpty())
                build.outcome.findings.append(OfflineIncomplete{kernel.name, kernel.missing});
        }
    });
    if (outcome.status == Status::Cancelled)
        throw Failure(outcome);
    build.outcome = outcome.ok() ? build.outcome : outcome;
    return build;
}

QMap<QString, GroupNeeds> groupNeedsOf(Session &session, const Job &job, const Control &control)
{
    QMap<QString, GroupNeeds> needs;
    for (const Step &step : job.experiment.steps) {
        attempt([&] {
            qint64 size = 1;
            for (const QString &side : splitList(step.local))
                size *= std::clamp<qint64>(evaluateInteger(side, job.experiment.scope()), 1, 1 << 16);
            if (!step.local.isEmpty())
                needs[step.kernel].size = size;
        });
    }
    RunRecord record;
    RunPlan plan;
    if (!job.device.id.isEmpty() &&
        attempt([&] { plan = session.plan(job, record, control).plan; }).status == Status::Cancelled)
        throw Failure(Outcome{Status::Cancelled});
    for (const PlannedLaunch &launch : std::as_const(plan.pipeline.launches)) {
        GroupNeeds &own = needs[launch.kernel] = {};
        own.size = launch.local.isEmpty() ? own.size : volumeOf(padded(launch.local, 1));
        for (const PlannedArgument &argument : launch.arguments)
            own.localBytes += argument.kind == ArgumentKind::Local ? argument.bytes : 0;
    }
    return needs;
}

QList<QStringList> compareTargets(const QList<OfflineBuild> &builds, const QString &kernel, const GroupNeeds &needs)
{
    using enum Instruction::Kind;
    QList<QStringList> rows = {{Tr::tr("Target"), Tr::tr("Registers"), Tr::tr("Spilled"), Tr::tr("Private"),
                                Tr::tr("Local"), Tr::tr("Vector"), Tr::tr("Scalar"), Tr::tr("Memory"),
                                Tr::tr("Control"), Tr::tr("Occupancy in groups of %1").arg(needs.size)}};
    for (const OfflineBuild &build : builds) {
        QStringList &row = rows.emplace_back(QStringList(rows[0].size(), QString()));
        row[0] = build.target->name;
        const KernelCode *code = build.kernel(kernel);
        if (!code || !code->missing.isEmpty()) {
            row.last() = describe(build.outcome.findings.value(0)).message;
            continue;
        }
        const Occupancy occupancy = occupancyOf(*build.target, *code, needs.size, needs.localBytes);
        const QString share = QString::number(qRound(100 * occupancy.share));
        row = {row[0],
               QString::number(code->registers),
               formatBytes(code->spillBytes),
               formatBytes(code->privateBytes),
               formatBytes(code->localBytes + needs.localBytes),
               QString::number(code->countOf(Vector)),
               QString::number(code->countOf(Scalar)),
               QString::number(code->countOf(GlobalMemory) + code->countOf(LocalMemory)),
               QString::number(code->countOf(Control)),
               occupancy.limit == Occupancy::Limit::None
                   ? Tr::tr("%1 %").arg(share)
                   : Tr::tr("%1 %, limited by %2").arg(share, occupancy.limitText())};
    }
    return rows;
}

} // namespace clwb::isa
