// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/programrun.h"

#include "engine/base/files.h"
#include "engine/base/formatversion.h"
#include "engine/base/storedfile.h"
#include "engine/tools/programs/installation.h"
#include "engine/tools/programs/journalfile.h"
#include "engine/tools/programs/processes.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QSysInfo>
#include <QTemporaryDir>
#include <chrono>

namespace clwb {
namespace {

constexpr int signalBase = 128;

QString manifestIn(const QString &recording)
{
    return recording + "/program.json";
}

/// So that the recording can be read even if we are killed. Two copies that start together may choose one folder.
void beginRecording(const ProgramRun &run, const QString &recording)
{
    if (!QDir().mkpath(recording))
        throw InputError(Tr::tr("Cannot make the folder %1.").arg(recording));
    const StoredFileLock lock(manifestIn(recording));
    if (ProgramRun::isIn(recording))
        throw InputError(Tr::tr("Another program is writing %1.").arg(recording));
    run.save(recording);
}

QString executableOf(const ProgramRun &run)
{
    const QString name = run.command.value(0);
    if (name.isEmpty())
        throw InputError(Tr::tr("Name the program to run."));
    if (!QFileInfo(run.folder).isDir())
        throw InputError(Tr::tr("There is no folder %1 to run the program in.").arg(run.folder));
    const QFileInfo here(QDir(run.folder), name);
    if (!QDir::fromNativeSeparators(name).contains(u'/')) {
        if (QString found = QStandardPaths::findExecutable(name); !found.isEmpty())
            return found;
        throw InputError(here.isFile()
                             ? Tr::tr("%1 is not on the PATH. For the file of that name here, write ./%1.").arg(name)
                             : Tr::tr("%1 is not on the PATH.").arg(name));
    }
    if (!here.exists())
        throw InputError(Tr::tr("There is no program %1.").arg(name));
    if (!here.isFile() || !here.isExecutable())
        throw InputError(Tr::tr("%1 is not executable. For a script, name its interpreter first.").arg(name));
    return here.absoluteFilePath();
}

/// The line that names a Python exception, or else the last.
QString lastErrorIn(const QByteArray &errors)
{
    static const QRegularExpression exception(R"([\w.]*(Error|Exception)\b.*)");
    const QStringList lines = QString::fromLocal8Bit(errors).trimmed().split(u'\n');
    const qsizetype named = lines.lastIndexOf(exception);
    return lines[named < 0 ? lines.size() - 1 : named].trimmed().left(500);
}

/// Follows a program until it ends.
class Watch
{
public:
    Watch(QProcess &process, ProgramRun &run, QString recording, ProgramStreams streams, const Control &control)
        : m_process(process), m_run(run), m_recording(std::move(recording)), m_streams(streams), m_control(control)
    {}

    void untilEnd(const std::function<bool()> &serve)
    {
        // Often at first, to see the loader of a program that does not last.
        for (int waitMs = 2; !m_process.waitForFinished(waitMs) && m_process.state() != QProcess::NotRunning;
             waitMs = std::min(waitMs + 1, 50)) {
            lookForLoader();
            relay();
            if (serve && serve())
                waitMs = 0;
            if (m_nextNews.hasExpired())
                tell();
            if (m_control.stop.stop_requested())
                stop();
        }
        m_run.wallNs = monotonicNs() - m_run.startedNs;
        m_run.stopped = m_control.stop.stop_requested();
        relay();
        tell();
        m_run.lastError = m_process.exitCode() == 0 ? QString() : lastErrorIn(m_errors);
        for (const qint64 member : std::as_const(m_stopping)) // It may have left them behind.
            endProcess(member, true);
    }

private:
    void lookForLoader()
    {
        m_recorded = m_recorded || !journalsIn(m_recording).isEmpty();
        if (m_recorded || !m_run.silentLoader.isEmpty())
            return;
        for (const qint64 member : familyOf(m_process.processId())) {
            if (m_run.silentLoader.isEmpty())
                m_run.silentLoader = loaderInUse(member);
        }
    }

    void relay()
    {
        constexpr qsizetype mostKept = 64 << 10;
        if (m_streams == ProgramStreams::Ours)
            return;
        const QByteArray errors = m_process.readAllStandardError();
        const QByteArray both = m_process.readAllStandardOutput() + errors;
        m_errors = QByteArray(m_errors + errors).right(mostKept);
        if (m_streams == ProgramStreams::OutputToErrors)
            std::fwrite(both.constData(), 1, both.size(), stderr);
        else
            m_untold = QByteArray(m_untold + both).right(mostKept);
    }

    void tell()
    {
        constexpr int newsMs = 200;
        m_nextNews.setRemainingTime(newsMs);
        const QByteArray output = std::exchange(m_untold, {});
        if (!m_control.onProgress)
            return;
        double calls = 0;
        for (const QString &path : journalsIn(m_recording)) {
            layer::JournalHeader header{};
            if (QFile file(path); file.open(QIODevice::ReadOnly))
                file.read(reinterpret_cast<char *>(&header), sizeof header);
            calls += static_cast<double>(header.calls);
        }
        m_control.onProgress({calls, 0, ProgramOutput{output}});
    }

    /// In a terminal the program has had the same Ctrl+C as we, so it gets a moment to end in its own way.
    void stop()
    {
        constexpr int patienceMs = 1000;
        if (!m_nextStep.hasExpired())
            return;
        m_nextStep.setRemainingTime(patienceMs);
        if (m_steps++ == 0 && m_process.inputChannelMode() == QProcess::ForwardedInputChannel)
            return;
        const bool force = !m_stopping.isEmpty();
        m_stopping += familyOf(m_process.processId());
        for (const qint64 member : std::as_const(m_stopping))
            endProcess(member, force);
    }

    QProcess &m_process;
    ProgramRun &m_run;
    QString m_recording;
    ProgramStreams m_streams;
    const Control &m_control;
    QByteArray m_errors;
    QByteArray m_untold;
    bool m_recorded = false;
    QDeadlineTimer m_nextNews;
    QDeadlineTimer m_nextStep;
    int m_steps = 0;
    QList<qint64> m_stopping;
};

} // namespace

qint64 monotonicNs()
{
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void prepareToRecord(QProcess &process, const ProgramRun &run, const QString &recording, const QString &spare)
{
    const QString library =
        QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/clworkbench/" CLWB_LAYER_NAME);
    if (!QFileInfo::exists(library))
        throw InputError(Tr::tr("%1 is missing. Build or install CL Workbench again.").arg(library));
    if (library.contains(QDir::listSeparator()))
        throw InputError(Tr::tr("OpenCL cannot load a layer from %1, as the path has a colon.").arg(library));
    QStringList captures;
    for (const WantedLaunch &wanted : run.captures)
        captures.append(wanted.kernel + u':' + QString::number(wanted.launch));

    const QString loaded = preload(library, process, spare);
    QProcessEnvironment environment = process.processEnvironment();
    // The last layer is the one nearest to the program.
    QStringList layers = environment.value("OPENCL_LAYERS").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    environment.insert("OPENCL_LAYERS", (layers << loaded).join(QDir::listSeparator()));
    environment.insert(layer::folderVariable, QFileInfo(recording).absoluteFilePath());
    environment.insert(layer::captureVariable, captures.join(u' '));
    environment.insert(layer::checkerVariable, QString::number(run.check ? QCoreApplication::applicationPid() : 0));
    environment.insert(layer::replacementsVariable, run.replacements);
    // From its second run on, a script would otherwise load its kernels as binaries, which have no source to look at.
    environment.insert("PYOPENCL_NO_CACHE", "1");
    process.setProcessEnvironment(environment);
}

WantedLaunch WantedLaunch::parse(const QString &text)
{
    static const QRegularExpression form(R"(^([^\s:]+)(?::0*([1-9]\d{0,11}))?$)");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch())
        throw InputError(
            Tr::tr("“%1” is not a launch. Write KERNEL, or KERNEL:NUMBER with a number from 1.").arg(text));
    return {match.captured(1), std::max<qint64>(match.captured(2).toLongLong(), 1)};
}

int ProgramRun::faultSignal() const
{
    const int code = exitCode > signalBase ? exitCode - signalBase : std::min(exitCode, 0);
    return isFault(code) ? code : 0;
}

QString ProgramRun::programName() const
{
    qsizetype index = command.value(0) == "env" ? 1 : 0;
    while (index > 0 && command.value(index).contains(u'='))
        ++index;
    return QFileInfo(command.value(command.value(index, "-").startsWith(u'-') ? 0 : index)).fileName();
}

QString ProgramRun::commandText() const
{
    static const QRegularExpression needsQuotes(R"(^$|\s)");
    QStringList words;
    for (QString word : command) {
        word.replace(u'"', R"(""")"); // As QProcess::splitCommand() reads it.
        words.append(word.contains(needsQuotes) ? u'"' + word + u'"' : word);
    }
    return words.join(u' ');
}

bool ProgramRun::isIn(const QString &folder)
{
    return QFileInfo::exists(manifestIn(folder));
}

void ProgramRun::save(const QString &recording) const
{
    writeFile(manifestIn(recording), QJsonDocument(toCbor(*this).toMap().toJsonObject()).toJson());
}

ProgramRun ProgramRun::load(const QString &recording)
{
    const QString path = manifestIn(recording);
    const QJsonObject json = QJsonDocument::fromJson(readTextFile(path).toUtf8()).object();
    const int version = json["clwbRecording"].toInt();
    requireKnownVersion(path, version, formatVersion);
    auto run = fromCbor<ProgramRun>(QCborMap::fromJsonObject(json));
    if (version < 1 || run.command.isEmpty())
        throw InputError(Tr::tr("%1 does not describe a recording.").arg(path));
    for (qint64 *ns : {&run.startedNs, &run.wallNs})
        *ns = std::clamp<qint64>(*ns, 0, qint64{1} << 60);
    return run;
}

void recordProgram(ProgramRun run, const QString &recording, ProgramStreams streams, const Control &control,
                   const std::function<bool()> &serve)
{
    run = {.command = run.command,
           .folder = QDir(run.folder).absolutePath(),
           .captures = run.captures,
           .check = run.check,
           .replacements = run.replacements};
    const QString executable = executableOf(run);
    const QTemporaryDir spare;
    QProcess process;
    process.setProcessEnvironment(QProcessEnvironment::systemEnvironment());
    prepareToRecord(process, run, recording, spare.path());
    process.setWorkingDirectory(run.folder);
    if (streams == ProgramStreams::Ours || streams == ProgramStreams::OutputToErrors)
        process.setInputChannelMode(QProcess::ForwardedInputChannel);
    else
        process.setStandardInputFile(QProcess::nullDevice());
    if (streams == ProgramStreams::Ours)
        process.setProcessChannelMode(QProcess::ForwardedChannels);
    if (streams == ProgramStreams::Kept)
        process.setStandardOutputFile(keptOutputIn(recording));

    run.host = QSysInfo::machineHostName();
    describeSystem(run);
    run.startedMs = QDateTime::currentMSecsSinceEpoch();
    run.startedNs = monotonicNs();
    beginRecording(run, recording);
    const QString checkerFile = QDir(recording).filePath(layer::checkerFile);
    const auto stopAnswering = qScopeGuard([&] { QFile::remove(checkerFile); });
    if (run.check)
        writeScratchFile(checkerFile, {});

    run.startedNs = monotonicNs();
    process.start(run.command.first(), run.command.mid(1));
    if (!process.waitForStarted(-1)) {
        for (const QString &file : {manifestIn(recording), checkerFile, keptOutputIn(recording)})
            QFile::remove(file);
        QDir().rmdir(recording);
        throw InputError(Tr::tr("Cannot start %1: %2").arg(run.command.first(), process.errorString()));
    }
    Watch(process, run, recording, streams, control).untilEnd(serve);

    // After a crash Qt gives the signal's number, or Windows' negative code, as the exit code.
    run.ended = true;
    run.signal = process.exitStatus() == QProcess::CrashExit ? process.exitCode() : 0;
    run.exitCode = run.signal > 0 ? signalBase + run.signal : process.exitCode();
    if (!journalsIn(recording).isEmpty())
        run.silentLoader.clear();
    else if (run.silentLoader.isEmpty())
        run.silentLoader = loaderLinkedTo(executable);
    run.silentLoaderHasLayers = !run.silentLoader.isEmpty() && hasLayers(run.silentLoader);
    run.save(recording);
}

} // namespace clwb
