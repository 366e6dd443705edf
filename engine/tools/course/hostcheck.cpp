// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/hostcheck.h"

#include "engine/base/childprocess.h"
#include "engine/base/files.h"
#include "engine/base/outputfolder.h"
#include "engine/base/paths.h"
#include "engine/model/workerfindings.h"
#include "engine/source/buildfaults.h"
#include "engine/source/buildlog.h"
#include "engine/source/signatures.h"
#include "engine/tools/course/mismatch.h"
#include "engine/tools/programs/accessflags.h"
#include "engine/tools/programs/journalfile.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace clwb::course {
namespace {

struct LessonHost {
    QString at, text, name;
    qint64 count = 0;
    CLWB_FINDING("lesson-host", Error, at, text, name, count)
    CLWB_CASE(
        asCrashed, "crashed", Findings::tr("The program crashed. Test case: {at}."),
        Findings::tr("Look for a handle that is passed instead of its address, and for sizes that are too large."))
    CLWB_CASE(asFailed, "failed", Findings::tr("Test case: {at}. The program ended with an error: {text}"))
    CLWB_CASE(asResult, "result", Findings::tr("The program did not output {name}, with {count} elements."),
              Findings::tr("Keep the starter's call of lab_result."))
    CLWB_CASE(asNoLaunch, "no-launch",
              Findings::tr("The results are right, but the program never launches the kernel {name}."),
              Findings::tr("The task is to have the device compute them."))
    CLWB_CASE(asOnHost, "on-host",
              Findings::tr(
                  "The results are right, but do not come from the device: they stay right when {name} does nothing."),
              Findings::tr("Output what you read back from the kernel's buffer."))
};

constexpr double compilerSeconds = 60;
/// A program also starts a driver and builds its kernel.
constexpr double startingSeconds = 20;
constexpr qsizetype mostPrintedBytes = 4000;

QString compilerPath()
{
    const QString chosen = qEnvironmentVariable("CC");
    for (const QString &name : chosen.isEmpty() ? QStringList{"cc", "gcc", "clang"} : QStringList{chosen}) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    }
    return {};
}

/// Not a link or a pipe, with which a program could have us read something else or wait for ever.
bool isPlainFile(const QString &path, qint64 mostBytes)
{
    const QFileInfo file(path);
    return !file.isSymLink() && file.isFile() && file.size() <= mostBytes;
}

/// The program may have left a link in the file's place.
void writeAfresh(const QString &path, QByteArrayView bytes)
{
    QFile::remove(path);
    writeFile(path, bytes);
}

} // namespace

bool hasCompiler()
{
    return !compilerPath().isEmpty();
}

QString labHeaderPath(const Lesson &lesson)
{
    return QFileInfo::exists(lesson.file("lab.h")) ? lesson.file("lab.h") : bundledPath("kernels/lessons/lab.h");
}

HostAnswer::HostAnswer(const Lesson &lesson, const Device &device, const Sandbox &sandbox, const Control &control)
    : m_lesson(lesson), m_device(device), m_sandbox(sandbox), m_control(control)
{
    if (!m_folder.isValid())
        throw Failure(Status::RunFailed, BuildFolderFailed{m_folder.errorString()});
}

void HostAnswer::compile(const Answer &answer)
{
    if (!hasCompiler())
        throw Failure(Status::BuildFailed, LessonNoCompiler{});
    writeFile(m_folder.filePath("host.c"), answer.text.toUtf8());
    writeFile(m_folder.filePath("lab.h"), readFile(labHeaderPath(m_lesson)));
    writeFile(m_folder.filePath("kernel.cl"), readFile(m_lesson.experiment.sourcePath()));
    // The loader is linked by its full name, which needs no development package.
    if (execute({compilerPath(), "-std=c11", "-Werror=implicit-function-declaration", "-Werror=int-conversion",
                 "-Werror=incompatible-pointer-types", "host.c", "-o", "host", "-l:libOpenCL.so.1", "-lm"},
                compilerSeconds) == 0)
        return;
    if (m_output.contains(QRegularExpression("CL/cl.h.*(No such file|not found)|cannot find -l:libOpenCL")))
        throw Failure(Status::BuildFailed, LessonNoCompiler{}.asHeaders());
    Outcome outcome{Status::BuildFailed};
    for (const Diagnostic &diagnostic : parseBuildLog(m_output, answer.path, {{"host.c", answer.path}})) {
        if (diagnostic.severity == Severity::Error) {
            outcome.findings.append(located(BuildError{diagnostic.message}.asHost(), diagnostic.file, diagnostic.line));
        }
    }
    if (outcome.findings.isEmpty())
        outcome.findings.append(BuildError{m_output.simplified()}.asHost());
    throw Failure(outcome);
}

Buffers HostAnswer::run(const Trial &trial)
{
    return runWith(trial, {});
}

void HostAnswer::requireDeviceWork(const Trial &trial, const KernelInfo &kernel)
{
    const auto launched = std::ranges::find(m_recording.kernels, kernel.name, &KernelTotals::name);
    if (launched == m_recording.kernels.end())
        throw Failure(Status::CheckFailed, LessonHost{.name = kernel.name}.asNoLaunch());
    for (qsizetype index = 0; index < kernel.arguments.size(); ++index) {
        const AccessFlagBroken broken{kernel.name, kernel.arguments[index].name};
        if (kernel.arguments[index].readOnly && launched->writeOnly.contains(index))
            throw Failure(Status::CheckFailed, broken.asRead());
        if (trial.expected.contains(broken.argument) && launched->readOnly.contains(index))
            throw Failure(Status::CheckFailed, broken.asWritten());
    }

    // The program may have left anything in its folder, so this one has a name that it cannot know.
    const QTemporaryDir replacements(m_folder.filePath("XXXXXXXX"));
    writeFolder(replacements.filePath(kernel.name),
                {{"source.cl", declarationsOf({kernel}).replace(u';', " {}").toUtf8()},
                 {"options.txt", {}},
                 {"launch.txt", {}}},
                false);
    const auto kept = std::tuple(m_output, m_recording, m_labCalls);
    Buffers results;
    const Outcome idle = attempt([&] { results = runWith(trial, replacements.path()); });
    std::tie(m_output, m_recording, m_labCalls) = kept;
    if (idle.status == Status::Cancelled)
        throw Failure(idle);
    if (idle.ok() && trial.agreesWith(results, m_lesson.experiment.reference.tolerance))
        throw Failure(Status::CheckFailed, LessonHost{.name = kernel.name}.asOnHost());
}

std::optional<Number> HostAnswer::fact(const QString &name) const
{
    if (name == "early_reads")
        return m_recording.earlyReads;
    if (!name.startsWith("calls("))
        return std::nullopt;
    const QString function = name.section(u'(', 1).chopped(1);
    const auto found = std::ranges::find(m_recording.calls, function, &CallTotals::name);
    return found == m_recording.calls.end() ? qint64{m_labCalls.count(function)} : found->count;
}

/// From copies in a folder of our own, since reading a recording also writes there.
void HostAnswer::readJournals(const ProgramRun &run)
{
    constexpr qint64 mostBytes = 64 << 20;
    constexpr qsizetype mostJournals = 8;
    const QTemporaryDir copy;
    for (const QString &path : journalsIn(m_folder.path())) {
        if (isPlainFile(path, mostBytes) && QDir(copy.path()).count() < mostJournals)
            QFile::copy(path, copy.filePath(QFileInfo(path).fileName()));
        QFile::remove(path);
    }
    run.save(copy.path());
    m_recording = readRecording(copy.path(), {m_control.stop});
    const QString calls = m_folder.filePath("calls.txt");
    m_labCalls = isPlainFile(calls, maxTextFileBytes) ? readTextFile(calls).split(u'\n') : QStringList();
    QFile::remove(calls);
}

Buffers HostAnswer::runWith(const Trial &trial, const QString &replacements)
{
    for (auto buffer = trial.initial.begin(); buffer != trial.initial.end(); ++buffer) {
        writeAfresh(m_folder.filePath(buffer.key() + ".in"), buffer->bytes);
        QFile::remove(m_folder.filePath(buffer.key() + ".out"));
    }
    ProgramRun run{.command = {m_folder.filePath("host")}, .folder = m_folder.path(), .replacements = replacements};
    const int status =
        execute(run.command, startingSeconds + m_lesson.experiment.timeout, m_lesson.watchesEveryCase ? &run : nullptr);
    // Bubblewrap reports a signal as 128 and its number.
    if (status < 0 || status > 128)
        throw Failure(Status::Crashed, LessonHost{caseText(trial.at)}.asCrashed());
    if (status != 0) {
        throw Failure(Status::RunFailed,
                      LessonHost{caseText(trial.at), m_output.trimmed().section(u'\n', -1)}.asFailed());
    }
    Buffers results = trial.expected;
    for (auto result = results.begin(); result != results.end(); ++result) {
        const QFileInfo file(m_folder.filePath(result.key() + ".out"));
        if (!isPlainFile(file.filePath(), result->bytes.size()) || file.size() != result->bytes.size()) {
            throw Failure(Status::WrongResult,
                          LessonHost{.name = result.key(), .count = result->shape.count}.asResult());
        }
        result->bytes = readFile(file.filePath(), file.size());
    }
    return results;
}

int HostAnswer::execute(const QStringList &command, double seconds, ProgramRun *recorded)
{
    WorkerSpec spec{command};
    spec.environment.insert("LAB_DEVICE", m_device.name);
    spec.environment.insert("LC_ALL", "C");
    spec = m_sandbox.around(spec, m_folder.path());
    const QTemporaryDir spare;
    if (recorded) {
        QProcess pattern;
        pattern.setProcessEnvironment(spec.environment);
        prepareToRecord(pattern, *recorded, m_folder.path(), spare.path());
        spec.environment = pattern.processEnvironment();
        recorded->startedMs = QDateTime::currentMSecsSinceEpoch();
        recorded->startedNs = monotonicNs();
    }
    const ChildResult ended =
        runChild({spec.command, seconds, m_folder.path(), spec.environment, true, mostPrintedBytes}, m_control.stop);
    if (!ended.startError.isEmpty())
        throw InputError(Tr::tr("Cannot start %1: %2").arg(spec.command[0], ended.startError));
    m_output = QString::fromUtf8(ended.output);
    if (ended.timedOut)
        throw Failure(Status::TimedOut, LessonTimedOut{seconds});
    if (recorded) {
        recorded->wallNs = monotonicNs() - recorded->startedNs;
        recorded->ended = true;
        recorded->exitCode = ended.exitCode;
        readJournals(*recorded);
    }
    return ended.exitCode;
}

Recording runHostAnswer(Session &trusted, const Lesson &lesson, const Answer &answer, const Device &device,
                        const Control &control)
{
    Lesson recorded = lesson;
    recorded.watchesEveryCase = true;
    const Sandbox none;
    HostAnswer program(recorded, device, none, control);
    Verdict verdict = Verdict::Unchecked;
    const Outcome outcome = attempt([&] {
        program.compile(answer);
        const Trial trial = Trial::prepare(trusted, lesson, lesson.experiment.parameters, device, 0, control);
        const Buffers results = program.run(trial);
        for (const QString &name : results.keys()) {
            if (const auto mismatch =
                    Mismatch::find(name, results[name], trial, lesson.experiment.reference.tolerance, 0))
                throw Failure(Status::WrongResult, mismatch->finding);
        }
        verdict = Verdict::Correct;
    });
    Recording recording = program.recording();
    RunRecord &record = recording.record;
    record.outcome = {outcome.status, outcome.findings + program.faults()};
    record.verdict = outcome.status == Status::WrongResult ? Verdict::Wrong : verdict;
    record.output = program.output();
    return recording;
}

QList<Finding> HostAnswer::faults() const
{
    QList<Finding> findings;
    for (const FailedCall &call : m_recording.failedCalls)
        findings.append(located(call.finding, {}, 0));
    return findings;
}

} // namespace clwb::course
