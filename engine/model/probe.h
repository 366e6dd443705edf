// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/device.h"

namespace clwb {

/// The chain from a program to its result. Reports store these as numbers.
enum class Link { Loader, Registration, Library, Platform, Device, Context, Queue, Build, Launch, Result };
constexpr int linkCount = 10;

/// A small kernel, built and run on one device.
struct DeviceTrial {
    QString device;               ///< its id within the probe
    Link reached = Link::Context; ///< the last link that was begun
    bool works = false;
    QString call; ///< that failed
    int code = 0;
    QString log;
    CLWB_FIELDS(device, reached, works, call, code, log)
};

/// What one worker found of one driver, or of the loader with all of them. The worker reports it after every step, so
/// the part before a crash or a hang is known.
struct Probe {
    static constexpr char payloadName[] = "doctor/probe";
    /// How far a probe goes. Identify opens the library and asks only what it is.
    enum class Depth { Identify, List, Try };

    Link reached = Link::Library;
    QString file;      ///< that was opened; empty if none could be
    QString loadError; ///< the system's words; with a file, it opened only with a symbol left unresolved
    int loadCode = 0;  ///< Windows' number for that
    bool isDriver = false;
    QString loaderName;
    QString loaderVersion;
    bool hasOpenCl2 = false; ///< a loader exports the calls of OpenCL 2.0
    QList<Platform> platforms;
    int nullPlatformCode = 0; ///< what clGetDeviceIDs answers for a null platform
    int devicesCode = 0;      ///< and for a driver's own
    QList<DeviceTrial> trials;
    QString llvm; ///< the shared LLVM that came in with it

    // The client adds these.
    Status ending = Status::Ok;
    QString how;     ///< the signal or exit status of a crash
    QString chatter; ///< the end of its standard error
    qint64 startupMs = 0;
    CLWB_FIELDS(reached, file, loadError, loadCode, isDriver, loaderName, loaderVersion, hasOpenCl2, platforms,
                nullPlatformCode, devicesCode, trials, llvm, ending, how, chatter, startupMs)

    QList<Device> devices() const { return DeviceList{.platforms = platforms}.devices(); }
    bool died() const { return ending == Status::Crashed || ending == Status::TimedOut; }
    /// Such a driver takes every program with it that merely lists the devices.
    bool diedListing() const { return died() && reached < Link::Context; }
    DeviceTrial trialOf(const Device &device) const
    {
        const auto found = std::ranges::find(trials, device.id, &DeviceTrial::device);
        return found == trials.end() ? DeviceTrial{} : *found;
    }
    qsizetype workingCount() const { return std::ranges::count(trials, true, &DeviceTrial::works); }
};

/// Names one of the functions of worker/apimistakes.cpp.
struct ApiRequest {
    QString device;
    QString function;
    CLWB_FIELDS(device, function)
};

/// What the driver made of its lines. What they do not ask for stays at -1.
struct ApiResult {
    std::optional<int> code; ///< unknown if they need devices on two platforms, and there are none
    int status = -1;
    int result = -1;
    double hostMs = -1;
    double eventMs = -1;
    CLWB_FIELDS(code, status, result, hostMs, eventMs)
};

CLWB_SERIALISED_ONCE(Probe)

} // namespace clwb
