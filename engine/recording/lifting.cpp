// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/recording/lifting.h"

#include "engine/data/files.h"
#include "engine/diagnosis/findingtext.h"
#include "engine/exchange/outputfolder.h"
#include "engine/experiment/sources.h"
#include "engine/recording/macros.h"
#include "engine/recording/process.h"

#include <QDir>

namespace clwb {
namespace {

Finding refusal(const WantedLaunch &which, const char *reason, QCborMap about = {})
{
    about.insert(QString("case"), QLatin1StringView(reason));
    about.insert(QString("kernel"), which.kernel);
    about.insert(QString("launch"), which.launch);
    return {"capture-impossible", about, Severity::Warning};
}

Finding whyNotReached(const WantedLaunch &which, const Recording &recording)
{
    QCborArray names;
    for (const KernelTotals &kernel : recording.kernels) {
        if (kernel.name == which.kernel)
            return refusal(which, "too-few", {{"count", kernel.launches}});
        if (names.size() < 30)
            names.append(kernel.name);
    }
    return names.isEmpty() ? refusal(which, "no-launch") : refusal(which, "not-launched", {{"kernels", names}});
}

/// Adds what the layer leaves to the journal: the source, its headers and its options.
void completeCapture(const RecordedCapture &capture)
{
    const RecordedProgram &program = *capture.program;
    QString options = program.options;
    QStringList folders = takeIncludeFolders(options);
    for (const QString &folder : folders << ".") // Drivers look in the working folder too.
        options += QString(R"( -I "%1")").arg(QDir::cleanPath(QDir(program.folder).absoluteFilePath(folder)));

    OutputFiles files = {{"kernel.cl", program.source.toUtf8()}, {"buildOptions.txt", options.toUtf8()}};
    for (auto header = program.headers.begin(); header != program.headers.end(); ++header) {
        const QString name = QDir::cleanPath(header.key());
        if (!name.startsWith("..") && !QDir::isAbsolutePath(name) && !files.contains(name))
            files[name] = header->toUtf8();
    }
    writeFolder(capture.folder, files, true);
}

void addParameters(const QString &path)
{
    Experiment experiment = Experiment::load(path);
    QString source = readTextFile(experiment.sourcePath());
    liftMacros(experiment, source);
    writeFile(experiment.sourcePath(), source.toUtf8());
    writeFile(path, formatExperiment(experiment).toUtf8());
}

Device deviceFor(Session &session, const RecordedCapture &capture, const QString &wanted, const Control &control)
{
    const DeviceList list = session.devices(control);
    for (const Device &device : wanted.isEmpty() ? list.devices() : QList<Device>()) {
        if (device.name == capture.device)
            return device;
    }
    return session.chooseDevice(list, wanted, control);
}

} // namespace

ImportedCaptures liftCaptures(Session &session, const Recording &recording, const QString &parent,
                              const QString &wantedDevice, const Control &control)
{
    ImportedCaptures lifted;
    for (const WantedLaunch &which : recording.run.captures) {
        const auto capture = std::ranges::find(recording.captures, which, &RecordedCapture::which);
        if (capture == recording.captures.end()) {
            lifted.findings.append(whyNotReached(which, recording));
        } else if (capture->program->binary || capture->program->source.isEmpty()) {
            lifted.findings.append(refusal(which, "binary"));
        } else if (capture->state != layer::CaptureState::Saved) {
            lifted.findings.append(capture->state == layer::CaptureState::WouldBlock   ? refusal(which, "would-block")
                                   : capture->state == layer::CaptureState::Unreadable ? refusal(which, "unreadable")
                                                                                       : refusal(which, "unwritable"));
        } else {
            const QString name =
                plainName(which.launch == 1 ? which.kernel : which.kernel + u'_' + QString::number(which.launch));
            const Outcome outcome = attempt([&] {
                completeCapture(*capture);
                const ImportedCaptures one =
                    importCaptures(session, deviceFor(session, *capture, wantedDevice, control), {capture->folder},
                                   unusedFolder(parent, name), false, control);
                addParameters(one.experiments.first());
                lifted.experiments += one.experiments;
                lifted.findings += one.findings;
            });
            if (outcome.status == Status::Cancelled)
                throw Failure(outcome);
            if (!outcome.ok()) {
                const QString text = describe(outcome.findings.value(0)).message.remove(capture->folder + ": ");
                lifted.findings.append(refusal(which, "import", {{"text", text}}));
            }
        }
    }
    return lifted;
}

} // namespace clwb
