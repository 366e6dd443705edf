// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/exchange/captureimport.h"
#include "engine/tools/programs/recording.h"

namespace clwb {

/// Where a captured launch came from. It is kept beside its experiment.
struct CaptureOrigin {
    static constexpr int formatVersion = 1;
    static constexpr char fileName[] = "captured-from.json";

    QStringList command;
    QString folder;
    LaunchShape launch;
    CLWB_FIELDS(command, folder, launch)

    /// Nothing if the experiment is not in the folder of a capture. Throws InputError.
    static std::optional<CaptureOrigin> of(const Experiment &experiment);
};

/// The program's build options, with include folders that hold from anywhere.
QString optionsToRebuild(const RecordedProgram &program);
/// Adds what the layer leaves to the journal: the source, its headers and its options. Throws InputError.
void completeCapture(const RecordedCapture &capture);
/// Our device of that name, unless another is `wanted` or there is none such. Throws a Failure.
Device deviceCalled(Session &session, const QString &name, const QString &wanted, const Control &control);

/// Makes an experiment of each launch that the recording has captured, in a new folder within `parent`, and says of
/// each other wanted launch why it has none. The kernels are built, but not run: on the device that `wantedDevice`
/// names, or else on the one that the program used if that is here. Throws a Failure if it is stopped.
ImportedCaptures liftCaptures(Session &session, const Recording &recording, const QString &parent,
                              const QString &wantedDevice = {}, const Control &control = {});

} // namespace clwb
