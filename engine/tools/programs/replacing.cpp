// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/replacing.h"

#include "engine/base/files.h"
#include "engine/base/outputfolder.h"
#include "engine/experiment/sources.h"
#include "engine/model/comparison.h"
#include "engine/model/errors/errorcodes.h"
#include "engine/source/buildoptions.h"
#include "engine/tools/profiler/baseline.h"
#include "engine/tools/programs/lifting.h"
#include "engine/tools/programs/macros.h"
#include "engine/tools/programs/process.h"
#include "engine/tools/programs/recordingviews.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace clwb {
namespace {

struct NotReplaced {
    QString kernel, name;
    qint64 count = 0;
    CLWB_FINDING("replacement-unused", Warning, kernel, name, count)
    CLWB_CASE(asSizes, "sizes",
              Findings::tr(
                  "Launches of {kernel} that kept the old kernel, as the new sizes do not scale to theirs: {count}."),
              Findings::tr("Choose a group size that divides every launch."))
    CLWB_CASE(
        asError, "error",
        Findings::tr("Launches of {kernel} that kept the old kernel, as the new one failed with {name}: {count}."),
        Findings::tr("Keep the kernel's arguments as they are."))
};

struct ReadsDiffer {
    qint64 read = 0, before = 0, after = 0;
    CLWB_FINDING("wrong-result/program", Error, read, before, after)
    CLWB_WORDING(Findings::tr("With the replacement, the program reads other data from the device: {after} reads in "
                              "place of {before}, or reads of other sizes."))
    CLWB_CASE(asWhere, "wrong-result/read",
              Findings::tr("That is in the program's read number {read}, against its run with its own kernel."))
};

struct ProgramNotCompared {
    QString kernel;
    CLWB_FINDING("comparison-weak", Warning, kernel)
    CLWB_CASE(asNoResults, "no-results",
              Findings::tr("The comparison proves nothing about {kernel}: the program reads none of its results, or "
                           "only NaN and infinity."),
              Findings::tr("Run the program with inputs for which it reads numbers that this kernel has computed."))
    CLWB_CASE(asSomeOld, "some-old",
              Findings::tr("The results are the same, but some launches still ran the old kernel."))
    CLWB_CASE(asCutOff, "cut-off", Findings::tr("Some results were not compared, because the recording ends early."))
    CLWB_CASE(
        asVaries, "varies",
        Findings::tr("The results cannot be compared, because they differ between two runs of the unchanged program."),
        Findings::tr("Give its random numbers a fixed seed."))
    CLWB_CASE(asNoReads, "no-reads",
              Findings::tr("The results cannot be compared, because the program reads or maps no buffer or image."))
    CLWB_CASE(
        asShared, "shared",
        Findings::tr("Some results were not compared: the program also gets data through shared memory or OpenGL."))
    CLWB_CASE(asUnsaved, "unsaved",
              Findings::tr("Some results were not compared: the program reads more than 1 GiB, in a callback, or while "
                           "a user event is unset."))
};

/// A program may repeat a kernel, so that its rounding errors add up.
constexpr double leastRelativeTolerance = 1e-3;

QString lineOf(const QList<qint64> &numbers)
{
    QStringList words;
    std::ranges::transform(numbers, std::back_inserter(words), [](qint64 number) { return QString::number(number); });
    return words.join(u' ') + u'\n';
}

class Trier
{
public:
    Trier(Session &session, ProgramRun run, QString parent, const Control &control)
        : m_session(session), m_run(std::move(run)), m_parent(std::move(parent)), m_control(control)
    {
        if (!m_kernels.isValid() || !m_none.isValid())
            throw InputError(Tr::tr("Cannot make a temporary folder: %1").arg(m_kernels.errorString()));
    }

    ~Trier()
    {
        for (const QString &file : std::as_const(m_reads))
            QFile::remove(file);
    }
    Q_DISABLE_COPY_MOVE(Trier)

    Recording record(bool replaced)
    {
        const QString folder = unusedFolder(m_parent, "recording");
        m_run.replacements = (replaced ? m_kernels : m_none).path();
        recordProgram(m_run, folder, ProgramStreams::Kept, m_control);
        Recording recording = readRecording(folder);
        std::ranges::transform(recording.reads, std::back_inserter(m_reads), &RecordedRead::file);
        m_reads.removeAll(QString());
        if (m_control.stop.stop_requested())
            throw Failure(Outcome{Status::Cancelled});
        return recording;
    }

    /// Leaves the replacement where the layer will find it.
    ProgramChange prepare(const Replacement &replacement, const Recording &before, const Device &device)
    {
        const auto own = std::ranges::find(before.kernels, replacement.kernel, &KernelTotals::name);
        if (own == before.kernels.end() || !own->program)
            throw InputError(Tr::tr("The program launched no kernel “%1”.").arg(replacement.kernel));
        const RecordedProgram &program = *own->program;
        Job job{replacement.experiment, device, replacement.unsaved};
        Experiment &experiment = job.experiment;
        if (experiment.isBare())
            experiment.options = optionsToRebuild(program) + u' ' + experiment.options;
        const BuildResult build = m_session.build(job, m_control);
        if (!build.outcome.ok())
            throw Failure(build.outcome);
        if (!build.kernel(replacement.kernel))
            throw InputError(Tr::tr("%1 has no kernel “%2”.").arg(experiment.path, replacement.kernel));
        m_signatures[replacement.kernel] = build.kernel(replacement.kernel)->arguments;
        m_tolerance.relative = std::max(m_tolerance.relative, experiment.reference.tolerance.relative);
        if (experiment.reference.tolerance.absolute > 0)
            m_tolerance.absolute = experiment.reference.tolerance.absolute;

        const std::optional<CaptureOrigin> origin = experiment.isBare() ? std::nullopt : CaptureOrigin::of(experiment);
        ProgramChange change{.kernel = replacement.kernel,
                             .before = origin && origin->launch.kernel == own->name ? origin->launch : own->shape};
        change.after = change.before;
        const QString sizes = experiment.isBare() ? QString() : planSizes(job, change);
        const Sources sources = gatherSources(experiment, experiment.sourcePath(), job.unsaved);
        sources.requireOpenClC();
        const QString folder = m_kernels.filePath(replacement.kernel);
        OutputFiles files = {
            {"source.cl", sources.program.text.toUtf8()},
            {"options.txt", QString(sources.program.options +
                                    (sources.program.headers.isEmpty() ? QString() : " -I " + folder + "/include"))
                                .toUtf8()},
            {"launch.txt", sizes.toUtf8()}};
        for (auto header = sources.program.headers.begin(); header != sources.program.headers.end(); ++header)
            files["include/" + header.key()] = header->toUtf8();
        writeFolder(folder, files, true);

        const QString text = sources.texts.value(experiment.sourcePath());
        // A capture has commented these out.
        static const QRegularExpression lineDirective(R"((?m)^// ([ \t]*#[ \t]*(?:line[ \t]+)?\d+\b))");
        const QString lowered = lowerMacros(experiment, text).replace(lineDirective, "\\1");
        change.patch = patchFor(before.run, program.source, lowered, {experiment.sourcePath()}, m_control.stop);
        change.options = optionsAdded(program, sources.program.options, lowered);
        return change;
    }

    /// Nothing if the host got the same data in both, as far as that was saved.
    std::optional<Finding> firstDifference(const Recording &before, const Recording &after) const
    {
        const ReadsDiffer other{0, before.reads.size(), after.reads.size()};
        if (other.before != other.after)
            return other;
        for (qsizetype index = 0; index < before.reads.size(); ++index) {
            const RecordedRead &read = before.reads[index];
            if (read.file.isEmpty() || after.reads[index].file.isEmpty())
                continue;
            const QByteArray expected = readFile(read.file);
            const QByteArray actual = readFile(after.reads[index].file);
            if (actual.size() != expected.size())
                return other;
            const KernelArgument argument = argumentOf(read);
            const bool isTyped = hasElementsOf(argument, read, expected);
            if (std::optional<Finding> wrong =
                    compareContents(argument.name.isEmpty() ? QString("bytes") : argument.name,
                                    isTyped ? argument.type : DataType::vector(Scalar::UChar), actual, expected,
                                    isTyped ? m_tolerance : Tolerance())) {
                wrong->addSentence(ReadsDiffer{index + 1}.asWhere());
                return wrong;
            }
        }
        return std::nullopt;
    }

    /// Whether the host read a number that the kernel's replacement may have had a part in.
    bool showsResults(const Recording &after, const QString &kernel) const
    {
        return std::ranges::any_of(after.reads, [&](const RecordedRead &read) {
            if (!read.reachedBy.contains(kernel))
                return false;
            const KernelArgument argument = argumentOf(read);
            const QByteArray bytes = readFile(read.file);
            return !hasElementsOf(argument, read, bytes) || !hasNoFiniteNumber(argument.type, bytes);
        });
    }

private:
    KernelArgument argumentOf(const RecordedRead &read) const
    {
        return m_signatures.value(read.kernel).value(read.index, read.argument);
    }

    static bool hasElementsOf(const KernelArgument &argument, const RecordedRead &read, QByteArrayView bytes)
    {
        const qint64 size = argument.type.size;
        return argument.type.isValid() && !argument.isImage() && read.offset % size == 0 && bytes.size() % size == 0;
    }

    /// Returns the text of launch.txt.
    QString planSizes(const Job &job, ProgramChange &change) const
    {
        RunRecord unused;
        const QList<PlannedLaunch> launches = m_session.plan(job, unused, m_control).plan.pipeline.launches;
        const auto launch = std::ranges::find(launches, change.kernel, &PlannedLaunch::kernel);
        if (launch == launches.end())
            throw InputError(Tr::tr("%1 does not launch “%2”.").arg(job.experiment.path, change.kernel));
        change.after = {change.kernel, launch->global, launch->local};
        QList<qint64> localBytes;
        for (qsizetype index = 0; index < launch->arguments.size(); ++index) {
            if (launch->arguments[index].kind == ArgumentKind::Local)
                localBytes << index << launch->arguments[index].bytes;
        }
        return lineOf(change.after == change.before ? QList<qint64>() : change.before.global) + lineOf(launch->global) +
               lineOf(launch->local) + lineOf(localBytes);
    }

    /// Those of `options` that the program does not give, and that `source` does not define.
    static QString optionsAdded(const RecordedProgram &program, const QString &options, const QString &source)
    {
        const BuildOptions had(program.options);
        const BuildOptions wanted(options);
        QStringList added;
        for (const BuildOptions::Option &option : wanted.all()) {
            const bool isThere = std::ranges::any_of(had.all(), [&](const BuildOptions::Option &old) {
                return old.flag == option.flag && old.value == option.value;
            });
            const bool isDefined = !option.macro().isEmpty() && !had.valueOf(option.macro()) &&
                                   source.contains("#define " + option.macro() + u' ' + option.macroValue() + u'\n');
            if (!isThere && !isDefined)
                added.append(option.text);
        }
        return added.join(u' ');
    }

    Session &m_session;
    ProgramRun m_run;
    QString m_parent;
    const Control &m_control;
    QTemporaryDir m_kernels;
    QTemporaryDir m_none;
    QStringList m_reads;
    QHash<QString, QList<KernelArgument>> m_signatures;
    Tolerance m_tolerance{.relative = leastRelativeTolerance};
};

/// It fails if some replacement never ran.
Outcome useOfReplacements(const Recording &after)
{
    Outcome outcome;
    for (const KernelTotals &kernel : after.kernels) {
        const bool ran = kernel.replacements.contains(0);
        for (auto each = kernel.replacements.begin(); each != kernel.replacements.end(); ++each) {
            const NotReplaced kept{kernel.name, errorName(each.key()), *each};
            if (each.key() != 0)
                outcome.findings.append(
                    withSeverity(ran ? Severity::Warning : Severity::Error,
                                 each.key() == layer::sizesDoNotFit ? kept.asSizes() : kept.asError()));
        }
        if (!ran && !kernel.replacements.isEmpty())
            outcome.status = Status::InvalidLaunch;
    }
    return outcome;
}

bool sharesMemory(const CallTotals &call)
{
    return call.name.contains("SVM") || call.name.contains("MemAlloc") || call.name.contains("GLObjects") ||
           call.name.contains("ImportMemory");
}

void judge(ReplacementTrial &trial, Trier &trier)
{
    const auto isUnsaved = [](const RecordedRead &read) { return read.file.isEmpty(); };
    const auto isUnseen = [&](const ProgramChange &change) { return !trier.showsResults(trial.after, change.kernel); };
    const std::optional<Finding> difference = trier.firstDifference(trial.before, trial.after);
    if (difference && trier.firstDifference(trial.before, trier.record(false))) {
        trial.outcome.findings.append(ProgramNotCompared{}.asVaries());
    } else if (difference) {
        trial.verdict = Verdict::Wrong;
        trial.outcome = {Status::WrongResult, QList{*difference} + trial.outcome.findings};
    } else if (std::ranges::any_of(trial.before.calls, sharesMemory)) {
        trial.outcome.findings.append(ProgramNotCompared{}.asShared());
    } else if (trial.before.reads.isEmpty()) {
        trial.outcome.findings.append(ProgramNotCompared{}.asNoReads());
    } else if (std::ranges::any_of(trial.before.reads + trial.after.reads, isUnsaved)) {
        trial.outcome.findings.append(ProgramNotCompared{}.asUnsaved());
    } else if (contains<RecordingCutOff>(trial.before.record.outcome.findings + trial.after.record.outcome.findings)) {
        trial.outcome.findings.append(ProgramNotCompared{}.asCutOff());
    } else if (const auto unseen = std::ranges::find_if(trial.changes, isUnseen); unseen != trial.changes.end()) {
        trial.outcome.findings.append(ProgramNotCompared{unseen->kernel}.asNoResults());
    } else if (contains<NotReplaced>(trial.outcome.findings)) {
        trial.outcome.findings.append(ProgramNotCompared{}.asSomeOld());
    } else {
        trial.verdict = Verdict::Correct;
    }
}

QString outputOf(const Recording &recording)
{
    constexpr qint64 mostBytes = 1 << 20;
    QFile file(keptOutputIn(recording.folder));
    return file.open(QIODevice::ReadOnly) ? QString::fromLocal8Bit(file.read(mostBytes)) : QString();
}

} // namespace

ReplacementTrial tryReplacements(Session &session, const ProgramRun &run, const QList<Replacement> &replacements,
                                 const QString &parent, const QString &wantedDevice, const Control &control)
{
    Trier trier(session, run, parent, control);
    ReplacementTrial trial{.before = trier.record(false)};
    if (!trial.before.record.outcome.ok())
        throw Failure(trial.before.record.outcome);
    const Device device = deviceCalled(session, trial.before.device.name, wantedDevice, control);
    for (const Replacement &replacement : replacements)
        trial.changes.append(trier.prepare(replacement, trial.before, device));
    session.release();

    trial.after = trier.record(true);
    trial.outputDiff = diffOf(Tr::tr("output"), outputOf(trial.before), outputOf(trial.after));
    trial.outcome = useOfReplacements(trial.after);
    if (trial.outcome.ok())
        judge(trial, trier);
    if (const Outcome &ending = trial.after.record.outcome; !ending.ok()) {
        trial.outcome = {trial.outcome.ok() ? ending.status : trial.outcome.status,
                         trial.outcome.findings + ending.findings};
        trial.verdict = trial.verdict == Verdict::Correct ? Verdict::Unchecked : trial.verdict;
    }
    return trial;
}

Article articleOf(const ReplacementTrial &trial)
{
    Article article;
    article.heading(trial.verdict == Verdict::Correct
                        ? Tr::tr("With the replacement, the program gets the same results.")
                    : trial.verdict == Verdict::Wrong ? Tr::tr("With the replacement, the program gets other results.")
                                                      : Tr::tr("The replacement's results were not compared."));
    article.table(comparisonRows(trial.before, trial.after));
    article.text(
        Tr::tr("The program ran once each way, so a change in the machine's load also shows as a difference."));
    if (!trial.outputDiff.isEmpty())
        article.subheading(Tr::tr("What the program prints differs")).code(trial.outputDiff.left(4000));
    for (const ProgramChange &change : trial.outcome.ok() ? trial.changes : QList<ProgramChange>()) {
        article.subheading(Tr::tr("To keep this %1 in the program").arg(change.kernel));
        if (change.after != change.before)
            article.table(sizeRows(change.before, change.after));
        if (!change.options.isEmpty())
            article.labelled(Tr::tr("Build with"), change.options);
        if (!change.patch.diff.isEmpty())
            article
                .text(
                    change.patch.file.isEmpty()
                        ? Tr::tr("The file with the kernel's source was not found. This is the change to that source:")
                        : Tr::tr("Apply this patch to %1:").arg(change.patch.file))
                .command(change.patch.diff);
    }
    return article;
}

} // namespace clwb
