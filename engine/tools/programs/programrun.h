// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/control.h"

namespace clwb {

/// A launch to capture.
struct WantedLaunch {
    QString kernel;
    qint64 launch = 1; ///< among the launches of that kernel in one process

    CLWB_FIELDS(kernel, launch)
    bool operator==(const WantedLaunch &) const = default;

    /// "KERNEL" or "KERNEL:NUMBER". Throws InputError.
    static WantedLaunch parse(const QString &text);
};

/// What to run, and how it went. It is kept beside the journals as program.json.
struct ProgramRun {
    static constexpr int formatVersion = 1;

    int clwbRecording = formatVersion;
    QStringList command; ///< never handed to a shell
    QString folder;      ///< to run in; by default ours
    QList<WantedLaunch> captures;

    qint64 startedMs = 0; ///< since 1970
    qint64 startedNs = 0; ///< by the journals' clock
    qint64 wallNs = 0;
    bool ended = false;
    bool stopped = false; ///< by us
    int exitCode = 0;     ///< as a shell gives it: 128 and the signal, if one ended it
    int signal = 0;

    QString host;
    QString systemLoader;
    QStringList systemDrivers;
    QString silentLoader; ///< one that the program had, where nothing was recorded
    bool silentLoaderHasLayers = false;

    CLWB_FIELDS(clwbRecording, command, folder, captures, startedMs, startedNs, wallNs, ended, stopped, exitCode,
                signal, host, systemLoader, systemDrivers, silentLoader, silentLoaderHasLayers)

    /// Of a bad access or an abort, also where a script has passed it on as its exit status; else 0.
    int faultSignal() const;
    /// The file's name, past any "env NAME=VALUE".
    QString programName() const;
    /// The command as a user would type it.
    QString commandText() const;

    /// From a recording's folder. Throws InputError.
    static ProgramRun load(const QString &recording);
    static bool isIn(const QString &folder);
};

/// Where the program's standard streams lead.
enum class ProgramStreams {
    Ours,
    OutputToErrors, ///< as ours, but its output goes to our standard error
    Progress,       ///< it has no input, and what it prints comes as the news of the progress
};

struct ProgramOutput {
    static constexpr char payloadName[] = "programs/output";
    QByteArray bytes;
    CLWB_FIELDS(bytes)
};

/// Runs the program under the layer, and leaves the recording in `recording`, which it makes. Progress counts the
/// calls. A stop ends the program and what it has started; the recording is then whole too. Throws InputError.
void recordProgram(ProgramRun run, const QString &recording, ProgramStreams streams, const Control &control = {});

} // namespace clwb
