// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/control.h"

class QProcess;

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

/// What Check made of a program's launches.
struct ProgramCheck {
    qint64 checked = 0;
    Outcome outcome; ///< its files are relative to the recording
    CLWB_FIELDS(checked, outcome)
};

/// What to run, and how it went. It is kept beside the journals as program.json.
struct ProgramRun {
    static constexpr int formatVersion = 1;

    int clwbRecording = formatVersion;
    QStringList command; ///< never handed to a shell
    QString folder;      ///< to run in; by default ours
    QList<WantedLaunch> captures;
    std::optional<ProgramCheck> check; ///< if its launches are checked; see checkProgram()
    QString replacements;              ///< see engine/layer/replacement.h. It is not stored.

    qint64 startedMs = 0; ///< since 1970
    qint64 startedNs = 0; ///< by the journals' clock
    qint64 wallNs = 0;
    bool ended = false;
    bool stopped = false; ///< by us
    int exitCode = 0;     ///< as a shell gives it: 128 and the signal, if one ended it
    int signal = 0;
    QString lastError; ///< of what it printed to standard error, if it failed and that passed through us

    QString host;
    QString systemLoader;
    QStringList systemDrivers;
    QString silentLoader; ///< one that the program had, where nothing was recorded
    bool silentLoaderHasLayers = false;
    bool elevated = false; ///< as an administrator, on Windows

    CLWB_FIELDS(clwbRecording, command, folder, captures, startedMs, startedNs, wallNs, ended, stopped, exitCode,
                signal, host, systemLoader, systemDrivers, silentLoader, silentLoaderHasLayers, check, lastError,
                elevated)

    /// Of a bad access or an abort, also where a script has passed it on as its exit status; else 0.
    int faultSignal() const;
    /// The file's name, past any "env NAME=VALUE".
    QString programName() const;
    /// The command as a user would type it.
    QString commandText() const;

    /// From a recording's folder. Throws InputError.
    static ProgramRun load(const QString &recording);
    static bool isIn(const QString &folder);
    void save(const QString &recording) const;
};

/// Where the program's standard streams lead.
enum class ProgramStreams {
    Ours,
    OutputToErrors, ///< as ours, but its output goes to our standard error
    Progress,       ///< it has no input, and what it prints comes as the news of the progress
    Kept,           ///< likewise, but its output goes to keptOutputIn() the recording
};

inline QString keptOutputIn(const QString &recording)
{
    return recording + "/output.txt";
}

struct ProgramOutput {
    static constexpr char payloadName[] = "programs/output";
    QByteArray bytes;
    CLWB_FIELDS(bytes)
};

/// Sets `process` up so that its program leaves journals in `recording`. `spare` is a folder that lasts as long as the
/// program runs. Throws InputError.
void prepareToRecord(QProcess &process, const ProgramRun &run, const QString &recording, const QString &spare);
/// The clock of the journals.
qint64 monotonicNs();

/// Runs the program under the layer, and leaves the recording in `recording`, which it makes. Progress counts the
/// calls. A stop ends the program and what it has started; the recording is then whole too. `serve` is called
/// often meanwhile, and returns whether it had something to do. Throws InputError.
void recordProgram(ProgramRun run, const QString &recording, ProgramStreams streams, const Control &control = {},
                   const std::function<bool()> &serve = {});

} // namespace clwb
