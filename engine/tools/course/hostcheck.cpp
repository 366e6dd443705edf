// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/hostcheck.h"

#include "engine/base/childprocess.h"
#include "engine/base/files.h"
#include "engine/base/paths.h"
#include "engine/model/workerfindings.h"
#include "engine/source/buildfaults.h"
#include "engine/source/buildlog.h"

#include <QDeadlineTimer>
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
    for (auto buffer = trial.initial.begin(); buffer != trial.initial.end(); ++buffer) {
        writeAfresh(m_folder.filePath(buffer.key() + ".in"), buffer->bytes);
        QFile::remove(m_folder.filePath(buffer.key() + ".out"));
    }
    const int status = execute({m_folder.filePath("host")}, startingSeconds + m_lesson.experiment.timeout);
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
        if (file.isSymLink() || !file.isFile() || file.size() != result->bytes.size()) {
            throw Failure(Status::WrongResult,
                          LessonHost{.name = result.key(), .count = result->shape.count}.asResult());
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
    const ChildResult ended =
        runChild({spec.command, seconds, m_folder.path(), spec.environment, true, mostPrintedBytes}, m_control.stop);
    if (!ended.startError.isEmpty())
        throw InputError(Tr::tr("Cannot start %1: %2").arg(spec.command[0], ended.startError));
    m_output = QString::fromUtf8(ended.output);
    if (ended.timedOut)
        throw Failure(Status::TimedOut, LessonTimedOut{seconds});
    return ended.exitCode;
}

} // namespace clwb::course
