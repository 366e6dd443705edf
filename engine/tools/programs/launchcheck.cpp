// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/launchcheck.h"

#include "engine/base/files.h"
#include "engine/base/findingtext.h"
#include "engine/base/outputfolder.h"
#include "engine/experiment/spec.h"
#include "engine/tools/check/check.h"
#include "engine/tools/check/faults.h"
#include "engine/tools/programs/accessflags.h"
#include "engine/tools/programs/failures.h"
#include "engine/tools/programs/lifting.h"
#include "engine/tools/programs/process.h"

#include <QDirIterator>
#include <QScopeGuard>

#include <span>

namespace clwb {
namespace {

struct InLaunch {
    QString kernel;
    qint64 launch = 0;
    CLWB_FINDING("launch-number", Note, kernel, launch)
    CLWB_WORDING(Findings::tr("This was first seen in launch {launch} of {kernel}."))
};

struct LaunchSkipped {
    QString kernel;
    CLWB_FINDING("launch-skipped", Warning, kernel)
    CLWB_WORDING(
        Findings::tr("The launches of {kernel} that go out of bounds were left out, as they could damage the program "
                     "or the GPU."),
        "",
        Findings::tr(
            "The program's results are therefore wrong, and unwritten memory was not looked for from then on."))
};

struct LaunchesUnchecked {
    QString kernel, text;
    qint64 checked = 0, launches = 0;
    CLWB_FINDING("check-incomplete/program", Warning, kernel, text, checked, launches)
    CLWB_WORDING(
        Findings::tr("Only {checked} of the program's {launches} launches were checked."), "",
        Findings::tr(
            "A launch in a callback, while a user event is unset, or on the program's own memory cannot be checked."))
    CLWB_CASE(asNone, "check-incomplete/no-launch",
              Findings::tr("The program launched no kernel, so nothing was checked."))
    CLWB_CASE(
        asBinary, "check-incomplete/binary",
        Findings::tr(
            "{kernel} was not checked: its program was made from a binary or from SPIR-V, so there is no source."),
        Findings::tr("If the program keeps a cache of binaries, empty it or switch it off."))
    CLWB_CASE(asFailed, "check-incomplete/failed", Findings::tr("{kernel} was not checked. {text}"))
};

struct ReadsUnchecked {
    qint64 count = 0;
    CLWB_FINDING("check-incomplete/reads", Warning, count)
    CLWB_WORDING(Findings::tr("Reads by the host that were not checked for unwritten memory: {count}."), "",
                 Findings::tr("A read in a callback, or while a user event is unset, cannot be checked."))
};

struct ImageUnwritten {
    QString kernel, image;
    CLWB_FINDING("value-uninitialised/image", Error, kernel, image)
    CLWB_WORDING(Findings::tr("{kernel} reads the image {image}, which nothing has written since it was created."),
                 Findings::tr("Fill the image first, or let a kernel write it."))
};

struct ImagePartlyWritten {
    QString kernel, image;
    CLWB_FINDING("check-incomplete/image", Warning, kernel, image)
    CLWB_WORDING(Findings::tr("{kernel} reads the image {image}, of which only a part has been written. Check cannot "
                              "tell whether it keeps to that part."),
                 Findings::tr("Fill the image when it is created."))
};

struct ProgramChecked {
    qint64 launches = 0;
    CLWB_FINDING("check-coverage/program", Note, launches)
    CLWB_WORDING(
        Findings::tr(
            "Check watched every work-item of every launch, with the program's own data (launches: {launches})."),
        "",
        Findings::tr("The times of this recording include the checks' waits. The host's reads of shared virtual "
                     "memory, or of a buffer that is mapped for writing too, are not seen."))
};

/// Answers the layer, which holds the program before each launch.
class LaunchChecker
{
public:
    LaunchChecker(Session &session, QString recording, QString wantedDevice, const Control &control)
        : m_session(session), m_recording(std::move(recording)), m_wantedDevice(std::move(wantedDevice)),
          m_control{control.stop}
    {}

    ProgramCheck result;

    /// Returns whether a launch was waiting.
    bool serve()
    {
        bool served = false;
        for (const QFileInfo &entry :
             QDir(m_recording).entryInfoList({layer::heldFolderPrefix + QString("*")}, QDir::Dirs)) {
            const QDir folder(entry.absoluteFilePath());
            if (!folder.exists(layer::heldFile))
                continue;
            served = true;
            if (!m_control.stop.stop_requested() && !letsPass(folder))
                attempt([&] { writeScratchFile(folder.filePath(layer::skipFile), {}); });
            QFile::remove(folder.filePath(layer::heldFile));
        }
        return served;
    }

private:
    /// What the journal says of a launch. It is read only for the first with each build and set of flags.
    RecordedCapture describeLaunch(const QDir &folder)
    {
        const QByteArray key = readFile(folder.filePath(layer::heldFile)) +
                               readFile(folder.filePath("kernelName.txt")) +
                               readFile(folder.filePath(layer::flagsFile));
        if (!m_known.contains(key)) {
            const Recording recording = readRecording(m_recording, m_control);
            const auto found = std::ranges::find(recording.held, folder.absolutePath(), &RecordedCapture::folder);
            if (found == recording.held.end())
                throw InputError(Tr::tr("The recording does not have this launch."));
            m_known[key] = *found;
        }
        RecordedCapture launch = m_known[key];
        launch.folder = folder.absolutePath();
        launch.which.launch = readFile(folder.filePath(layer::numberFile)).toLongLong();
        return launch;
    }

    /// Of all that a check depends on.
    static size_t fingerprintOf(const QDir &folder)
    {
        size_t sum = 0;
        for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (const QFileInfo file = files.nextFileInfo(); file.fileName() != QLatin1StringView(layer::numberFile))
                sum += qHash(readFile(file.filePath()), qHash(file.fileName()));
        }
        return sum;
    }

    bool letsPass(const QDir &folder)
    {
        QString kernel;
        bool passes = true;
        const Outcome outcome = attempt([&] {
            kernel = readTextFile(folder.filePath("kernelName.txt"));
            const RecordedCapture launch = describeLaunch(folder);
            if (launch.program->binary)
                return add(LaunchesUnchecked{kernel}.asBinary());
            // A benchmark repeats a launch on the same data.
            const size_t fingerprint = fingerprintOf(folder);
            if (!m_passes.contains(fingerprint))
                m_passes[fingerprint] = check(launch);
            passes = m_passes[fingerprint];
            ++result.checked;
        });
        if (!outcome.ok() && outcome.status != Status::Cancelled)
            add(LaunchesUnchecked{kernel, describe(outcome.findings.value(0)).message.remove(folder.path() + ": ")}
                    .asFailed());
        if (!passes)
            add(LaunchSkipped{kernel});
        return passes;
    }

    /// False if the launch would do harm.
    bool check(const RecordedCapture &launch)
    {
        if (!m_devices.contains(launch.device))
            m_devices[launch.device] = deviceCalled(m_session, launch.device, m_wantedDevice, m_control);
        completeCapture(launch);
        const QString folder = unusedFolder(m_recording + "/faulty", plainName(launch.which.kernel));
        auto discard = qScopeGuard([&] {
            QDir(folder).removeRecursively();
            QDir(m_recording).rmdir("faulty");
        });
        const Device &device = m_devices[launch.device];
        Job job{Experiment::load(
                    importCaptures(m_session, device, {launch.folder}, folder, false, m_control).experiments.first()),
                device};
        job.unwrittenMark = layer::unwrittenMark;
        if (!contains<LaunchSkipped>(result.outcome.findings))
            job.experiment.unwritten = buffersWithMarks(job.experiment);

        const RunRecord record = checkExperiment(m_session, job, m_control);
        const Status status = record.outcome.status;
        if (status != Status::Ok && status != Status::CheckFailed && status != Status::CheckIncomplete)
            throw Failure(record.outcome);
        QList<Finding> findings = record.outcome.findings;
        // What the text of the source suggests is about all its kernels, and this launch has been seen.
        findings.removeIf([&](const Finding &finding) {
            return finding.severity == Severity::Note ||
                   std::ranges::any_of(record.build.outcome.findings,
                                       [&](const Finding &guess) { return toCbor(guess) == toCbor(finding); });
        });
        if (status != Status::CheckIncomplete)
            findings += findBrokenFlags(m_session, job, record.build, launch, m_control);
        if (!contains<LaunchSkipped>(result.outcome.findings))
            findings += findUnwrittenImages(job.experiment, record.build);
        if (status == Status::CheckIncomplete || contains<ImagePartlyWritten>(findings))
            result.outcome.status = Status::CheckIncomplete;
        for (Finding finding : std::as_const(findings)) {
            if (!isNew(launch.which.kernel, finding))
                continue;
            discard.dismiss(); // The finding points into it, and the debugger can open it.
            finding.file = finding.file.isEmpty() ? QString() : QDir(m_recording).relativeFilePath(finding.file);
            finding.addSentence(InLaunch{launch.which.kernel, launch.which.launch});
            result.outcome.findings.append(finding);
        }
        return std::ranges::none_of(
            findings, [](const Finding &finding) { return isError(finding) && finding.hasIdOf<BadAccess>(); });
    }

    static QStringList buffersWithMarks(const Experiment &experiment)
    {
        QStringList names;
        for (auto buffer = experiment.buffers.begin(); buffer != experiment.buffers.end(); ++buffer) {
            const QString file = BufferSpec::parse(*buffer).file.path;
            const QByteArray bytes = file.endsWith(".bin") ? readFile(experiment.absolute(file)) : QByteArray();
            if (marksIn(bytes) > 0)
                names.append(buffer.key());
        }
        return names;
    }

    static qsizetype marksIn(const QByteArray &bytes)
    {
        const std::span words(reinterpret_cast<const quint32 *>(bytes.constData()), bytes.size() / sizeof(quint32));
        return std::ranges::count(words, layer::unwrittenMark);
    }

    /// Check does not follow which pixels have been written, so this goes by the image as a whole.
    static QList<Finding> findUnwrittenImages(const Experiment &experiment, const BuildResult &build)
    {
        const Step &step = experiment.steps[0];
        const Node *kernel = kernelIn(build, step.kernel);
        QList<Finding> findings;
        for (const Node *parameter : kernel ? kernel->parameters() : QList<const Node *>()) {
            if (!parameter->type->isReadOnly ||
                !kernel->has([&](const Node &node) { return node.declaration == parameter; }))
                continue;
            const QString file = BufferSpec::parse(experiment.buffers.value(step.bufferOf(parameter->name))).file.path;
            const QByteArray bytes = readFile(experiment.absolute(file));
            const qsizetype marked = marksIn(bytes) * qsizetype{sizeof(quint32)};
            constexpr qsizetype npyHeaderBytes = 128;
            if (marked > 0 && marked + npyHeaderBytes + qsizetype{sizeof(quint32)} > bytes.size())
                findings.append(ImageUnwritten{step.kernel, parameter->name});
            else if (marked > 0)
                findings.append(ImagePartlyWritten{step.kernel, parameter->name});
        }
        return findings;
    }

    /// Each fault of a kernel is told once, for its first launch.
    bool isNew(const QString &kernel, const Finding &finding)
    {
        const qsizetype before = m_told.size();
        m_told.insert(QStringList{kernel, finding.id, finding.wordingCase(), QFileInfo(finding.file).fileName(),
                                  QString::number(finding.line)}
                          .join(u' '));
        return m_told.size() > before;
    }

    void add(const Finding &finding)
    {
        if (isNew(finding.as<InLaunch>().kernel, finding))
            result.outcome.findings.append(finding);
    }

    Session &m_session;
    QString m_recording;
    QString m_wantedDevice;
    Control m_control;
    QHash<QByteArray, RecordedCapture> m_known;
    QHash<QString, Device> m_devices;
    QHash<size_t, bool> m_passes;
    QSet<QString> m_told;
};

} // namespace

void checkProgram(Session &session, ProgramRun run, const QString &recording, ProgramStreams streams,
                  const QString &wantedDevice, const Control &control)
{
    LaunchChecker checker(session, QFileInfo(recording).absoluteFilePath(), wantedDevice, control);
    run.check.emplace();
    recordProgram(run, recording, streams, control, [&] { return checker.serve(); });
    run = ProgramRun::load(recording);
    run.check = checker.result;
    run.save(recording);
}

void addCheck(Recording &recording)
{
    const ProgramCheck check = recording.run.check.value_or(ProgramCheck());
    Outcome &outcome = recording.record.outcome;
    const auto isUnwrittenRead = [](const Finding &finding) { return finding.hasIdOf<HostReadsUnwritten>(); };
    if (contains<LaunchSkipped>(check.outcome.findings))
        outcome.findings.removeIf(isUnwrittenRead);
    const bool hasFault =
        std::ranges::any_of(check.outcome.findings, isError) || std::ranges::any_of(outcome.findings, isUnwrittenRead);
    QList<Finding> findings = check.outcome.findings;
    for (Finding &finding : findings)
        finding.file = finding.file.isEmpty() ? QString() : QDir(recording.folder).filePath(finding.file);

    qint64 launches = 0;
    for (const KernelTotals &kernel : std::as_const(recording.kernels))
        launches += kernel.launches;
    const LaunchesUnchecked gap{.checked = check.checked,
                                .launches = std::max<qint64>(launches, recording.held.size())};
    const bool sawLaunches = gap.launches > 0 && gap.checked >= gap.launches;
    if (!sawLaunches)
        findings.append(gap.launches == 0 ? gap.asNone() : gap);
    if (!recording.reads.isEmpty())
        findings.append(ReadsUnchecked{recording.reads.size()});
    const bool isWhole =
        sawLaunches && recording.reads.isEmpty() && check.outcome.ok() && !contains<RecordingCutOff>(outcome.findings);
    if (isWhole)
        findings.append(ProgramChecked{launches});
    outcome.findings = findings + outcome.findings;
    if (hasFault && outcome.status != Status::Cancelled)
        outcome.status = Status::CheckFailed;
    else if (outcome.ok() && !isWhole)
        outcome.status = Status::CheckIncomplete;
}

} // namespace clwb
