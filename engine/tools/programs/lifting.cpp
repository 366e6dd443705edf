// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/lifting.h"

#include "engine/base/files.h"
#include "engine/base/findingtext.h"
#include "engine/base/outputfolder.h"
#include "engine/base/storedfile.h"
#include "engine/source/buildoptions.h"
#include "engine/tools/doctor/listing.h"
#include "engine/tools/programs/macros.h"
#include "engine/tools/programs/process.h"

#include <QDir>

namespace clwb {
namespace {

struct CaptureImpossible {
    QString kernel;
    qint64 launch = 0, count = 0;
    QStringList kernels;
    QString text;
    CLWB_FINDING("capture-impossible", Warning, kernels, count, text, kernel, launch)
    CLWB_CASE(asBinary, "binary",
              Findings::tr("{kernel} cannot be captured: its program was linked from binaries, has specialisation "
                           "constants, or is built into the device."),
              Findings::tr("If the program keeps a cache of binaries, empty it or switch it off."))
    CLWB_CASE(asNotLaunched, "not-launched",
              Findings::tr("{kernel} was not captured: the program launched no kernel of that name."),
              Findings::tr("Choose one of: {kernels}."))
    CLWB_CASE(asNoLaunch, "no-launch", Findings::tr("{kernel} was not captured: no launch was recorded."))
    CLWB_CASE(asTooFew, "too-few",
              Findings::tr("Launch {launch} of {kernel} was not captured. Launches of this kernel: {count}."),
              Findings::tr("Choose an earlier launch. Launches are counted separately in each process."))
    CLWB_CASE(asWouldBlock, "would-block",
              Findings::tr("Launch {launch} of {kernel} cannot be captured: it was made in a callback, or while a user "
                           "event was not yet set. Waiting for its buffers could hang the program."),
              Findings::tr("Capture another launch of it."))
    CLWB_CASE(
        asUnreadable, "unreadable",
        Findings::tr(
            "Launch {launch} of {kernel} cannot be captured: the memory of one of its arguments could not be read."))
    CLWB_CASE(asUnwritable, "unwritable", Findings::tr("Launch {launch} of {kernel} could not be saved."),
              Findings::tr("Free some space on the disk."))
    CLWB_CASE(asImport, "import", Findings::tr("Launch {launch} of {kernel} cannot become an experiment. {text}"))
};

Finding whyNotReached(const WantedLaunch &which, const Recording &recording)
{
    QStringList names;
    for (const KernelTotals &kernel : recording.kernels) {
        if (kernel.name == which.kernel)
            return CaptureImpossible{which.kernel, which.launch, kernel.launches}.asTooFew();
        if (names.size() < 30)
            names.append(kernel.name);
    }
    const CaptureImpossible refusal{.kernel = which.kernel, .kernels = names};
    return names.isEmpty() ? refusal.asNoLaunch() : refusal.asNotLaunched();
}

void addParameters(const QString &path)
{
    Experiment experiment = Experiment::load(path);
    QString source = readTextFile(experiment.sourcePath());
    liftMacros(experiment, source);
    writeFile(experiment.sourcePath(), source.toUtf8());
    writeFile(path, formatExperiment(experiment).toUtf8());
}

QString originBeside(const QString &file)
{
    return QFileInfo(file).dir().filePath(CaptureOrigin::fileName);
}

} // namespace

std::optional<CaptureOrigin> CaptureOrigin::of(const Experiment &experiment)
{
    const QCborMap stored = readStoredFile(originBeside(experiment.path), formatVersion);
    return stored.isEmpty() ? std::nullopt : std::optional(fromCbor<CaptureOrigin>(stored));
}

QString optionsToRebuild(const RecordedProgram &program)
{
    BuildOptions given(program.options);
    QStringList folders = given.takeIncludeFolders();
    QString options = given.text();
    for (const QString &folder : folders << ".") // Drivers look in the working folder too.
        options += QString(R"( -I "%1")").arg(QDir::cleanPath(QDir(program.folder).absoluteFilePath(folder)));
    return options;
}

void completeCapture(const RecordedCapture &capture)
{
    const RecordedProgram &program = *capture.program;
    OutputFiles files = {{"buildOptions.txt", optionsToRebuild(program).toUtf8()}};
    if (program.binary)
        files["program.bin"] = program.code;
    else
        files["kernel.cl"] = program.source.toUtf8();
    for (const qsizetype argument : capture.unwritten)
        files.insert(QString("Unwritten%1.txt").arg(argument), {});
    for (auto header = program.headers.begin(); header != program.headers.end(); ++header) {
        const QString name = QDir::cleanPath(header.key());
        if (!name.startsWith("..") && !QDir::isAbsolutePath(name) && !files.contains(name))
            files[name] = header->toUtf8();
    }
    writeFolder(capture.folder, files, true);
}

Device deviceCalled(Session &session, const QString &name, const QString &wanted, const Control &control)
{
    const DeviceList list = listDevices(session, control);
    for (const Device &device : wanted.isEmpty() ? list.devices() : QList<Device>()) {
        if (device.name == name)
            return device;
    }
    return session.chooseDevice(list, wanted, control);
}

ImportedCaptures liftCaptures(Session &session, const Recording &recording, const QString &parent,
                              const QString &wantedDevice, const Control &control)
{
    ImportedCaptures lifted;
    for (const WantedLaunch &which : recording.run.captures) {
        CaptureImpossible refusal{which.kernel, which.launch};
        const auto capture = std::ranges::find(recording.captures, which, &RecordedCapture::which);
        if (capture == recording.captures.end()) {
            lifted.findings.append(whyNotReached(which, recording));
        } else if (capture->program->binary ? capture->program->code.isEmpty() : capture->program->source.isEmpty()) {
            lifted.findings.append(refusal.asBinary());
        } else if (capture->state != layer::CaptureState::Saved) {
            lifted.findings.append(capture->state == layer::CaptureState::WouldBlock   ? refusal.asWouldBlock()
                                   : capture->state == layer::CaptureState::Unreadable ? refusal.asUnreadable()
                                                                                       : refusal.asUnwritable());
        } else {
            const QString name =
                plainName(which.launch == 1 ? which.kernel : which.kernel + u'_' + QString::number(which.launch));
            const Outcome outcome = attempt([&] {
                completeCapture(*capture);
                const ImportedCaptures one =
                    importCaptures(session, deviceCalled(session, capture->device, wantedDevice, control),
                                   {capture->folder}, unusedFolder(parent, name), false, control);
                if (!capture->program->binary)
                    addParameters(one.experiments.first());
                writeStoredFile(
                    originBeside(one.experiments.first()), CaptureOrigin::formatVersion,
                    toCbor(CaptureOrigin{recording.run.command, recording.run.folder, capture->shape}).toMap());
                lifted.experiments += one.experiments;
                lifted.findings += one.findings;
            });
            if (outcome.status == Status::Cancelled)
                throw Failure(outcome);
            if (!outcome.ok()) {
                refusal.text = describe(outcome.findings.value(0)).message.remove(capture->folder + ": ");
                lifted.findings.append(refusal.asImport());
            }
        }
    }
    return lifted;
}

} // namespace clwb
