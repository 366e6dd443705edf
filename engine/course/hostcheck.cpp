// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/course/hostcheck.h"

#include "engine/data/files.h"
#include "engine/diagnosis/buildlog.h"
#include "engine/model/paths.h"

#include <QDeadlineTimer>
#include <QStandardPaths>

namespace clwb::course {
namespace {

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
        throw Failure(Status::RunFailed, {"build-folder", {{"reason", m_folder.errorString()}}});
}

void HostAnswer::compile(const Answer &answer)
{
    if (!hasCompiler())
        throw Failure(Status::BuildFailed, {"lesson-no-compiler"});
    writeFile(m_folder.filePath("host.c"), answer.text.toUtf8());
    writeFile(m_folder.filePath("lab.h"), readFile(labHeaderPath(m_lesson)));
    writeFile(m_folder.filePath("kernel.cl"), readFile(m_lesson.experiment.sourcePath()));
    // The loader is linked by its full name, which needs no development package.
    if (execute({compilerPath(), "-std=c11", "-Werror=implicit-function-declaration", "-Werror=int-conversion",
                 "-Werror=incompatible-pointer-types", "host.c", "-o", "host", "-l:libOpenCL.so.1", "-lm"},
                compilerSeconds) == 0)
        return;
    if (m_output.contains(QRegularExpression("CL/cl.h.*(No such file|not found)|cannot find -l:libOpenCL")))
        throw Failure(Status::BuildFailed, {"lesson-no-compiler", {{"case", "headers"}}});
    Outcome outcome{Status::BuildFailed};
    for (const Diagnostic &diagnostic : parseBuildLog(m_output, answer.path, {{"host.c", answer.path}})) {
        if (diagnostic.severity == Severity::Error) {
            outcome.findings.append({"build-failed",
                                     {{"case", "host"}, {"text", diagnostic.message}},
                                     Severity::Error,
                                     diagnostic.file,
                                     diagnostic.line});
        }
    }
    if (outcome.findings.isEmpty())
        outcome.findings.append({"build-failed", {{"case", "host"}, {"text", m_output.simplified()}}});
    throw Failure(outcome);
}

Buffers HostAnswer::run(const Trial &trial)
{
    for (auto buffer = trial.initial.begin(); buffer != trial.initial.end(); ++buffer) {
        writeAfresh(m_folder.filePath(buffer.key() + ".in"), buffer->bytes);
        QFile::remove(m_folder.filePath(buffer.key() + ".out"));
    }
    const int status = execute({m_folder.filePath("host")}, startingSeconds + m_lesson.experiment.timeout);
    // Bubblewrap reports a signal as 128 and its number.
    if (status < 0 || status > 128)
        throw Failure(Status::Crashed, {"lesson-host", {{"case", "crashed"}, {"at", caseText(trial.at)}}});
    if (status != 0) {
        throw Failure(
            Status::RunFailed,
            {"lesson-host",
             {{"case", "failed"}, {"at", caseText(trial.at)}, {"text", m_output.trimmed().section(u'\n', -1)}}});
    }
    Buffers results = trial.expected;
    for (auto result = results.begin(); result != results.end(); ++result) {
        const QFileInfo file(m_folder.filePath(result.key() + ".out"));
        if (file.isSymLink() || !file.isFile() || file.size() != result->bytes.size()) {
            throw Failure(
                Status::WrongResult,
                {"lesson-host", {{"case", "result"}, {"name", result.key()}, {"count", result->shape.count}}});
        }
        result->bytes = readFile(file.filePath(), file.size());
    }
    return results;
}

int HostAnswer::execute(const QStringList &command, double seconds)
{
    WorkerSpec spec{command};
    spec.environment.insert("LAB_DEVICE", m_device.name);
    spec.environment.insert("LC_ALL", "C");
    spec = m_sandbox.around(spec, m_folder.path());
    QProcess process;
    process.setProcessEnvironment(spec.environment);
    process.setWorkingDirectory(m_folder.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(spec.command[0], spec.command.mid(1));
    process.closeWriteChannel();
    if (!process.waitForStarted())
        throw InputError(Tr::tr("Cannot start %1: %2").arg(spec.command[0], process.errorString()));
    QByteArray printed;
    const QDeadlineTimer deadline(qRound64(seconds * 1000));
    for (bool running = true; running;) {
        process.waitForFinished(20);
        running = process.state() != QProcess::NotRunning;
        printed = (printed + process.readAll()).right(mostPrintedBytes);
        m_output = QString::fromUtf8(printed);
        if (running && (m_control.stop.stop_requested() || deadline.hasExpired())) {
            process.kill();
            process.waitForFinished();
            throw deadline.hasExpired() ? Failure(Status::TimedOut, {"lesson-timed-out", {{"seconds", seconds}}})
                                        : Failure(Outcome{Status::Cancelled});
        }
    }
    return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
}

} // namespace clwb::course
