// SPDX-License-Identifier: GPL-3.0-or-later
// The part of Session that lists, tries and chooses devices.
#include "engine/base/findingtext.h"
#include "engine/model/workerfindings.h"
#include "engine/session/devicechoice.h"
#include "engine/session/session.h"
#include "engine/session/ssh.h"
#include "engine/session/workerfailures.h"

namespace clwb {
namespace {

using protocol::Kind;

struct NoPlatform {
    CLWB_FINDING("icd-none", Error)
    CLWB_WORDING(Findings::tr("The OpenCL loader is installed, but finds no platform (error -1001)."),
                 Findings::tr("Install your GPU's OpenCL driver, or PoCL to run on the CPU. On Debian and Ubuntu: sudo "
                              "apt install pocl-opencl-icd"))
};

struct DeviceNotFound {
    QString wanted;
    QStringList devices;
    CLWB_FINDING("device-not-found", Error, wanted, devices)
    CLWB_WORDING(Findings::tr("No device matches “{wanted}”."), Findings::tr("Choose one of: {devices}."))
};

struct DeviceNoneWorks {
    QStringList devices;
    CLWB_FINDING("device-none-works", Error, devices)
    CLWB_WORDING(
        Findings::tr("No device passes a trial run. Tried: {devices}."),
        Findings::tr("Name a device to use it anyway and see its error. Simulators are used only if you name them."))
};

/// Listing and trying devices involve no user's code, so a driver that takes longer than this is stuck.
constexpr TimeLimits driverLimits{.workSeconds = 20};

QStringList namesOf(const QList<Device> &devices)
{
    QStringList names;
    for (const Device &device : devices)
        names.append(device.id + u' ' + device.name);
    return names;
}

} // namespace

DeviceList Session::devices(const Control &control)
{
    DeviceList list;
    const Outcome outcome = attempt([&] {
        // A loader looks for drivers only once in the life of a process.
        m_worker.stop();
        m_worker.setSpec(m_spec);
        list = fromCbor<DeviceList>(ask(Kind::ListDevices, {}, {control.stop}, driverLimits));
        if (list.platforms.isEmpty())
            throw Failure(Status::NoDevice, NoPlatform{});
        QStringList drivers;
        for (const Platform &platform : list.platforms)
            drivers.append(platform.name);
        if (list.devices().isEmpty())
            throw Failure(Status::NoDevice, NoHardware{drivers});
    });
    list.outcome = {outcome.status, outcome.findings + list.outcome.findings};
    return list;
}

DeviceList Session::devicesOn(const QString &host, const Control &control)
{
    DeviceList list;
    Outcome outcome = attempt([&] {
        m_worker.setSpec(overSsh(hostNamed(host), m_spec));
        list = fromCbor<DeviceList>(ask(Kind::ListDevices, {}, {control.stop}, driverLimits));
    });
    for (Platform &platform : list.platforms) {
        platform.name += " @" + host;
        for (Device &device : platform.devices) {
            // The answer chooses neither another host nor a library to load.
            const QString id = device.id.section(u'@', 0, 0).simplified() + u'@' + host;
            device = {id, device.name, device.type, device.platform, device.properties};
        }
    }
    // What the worker says of its OpenCL names no machine.
    const Finding cause = outcome.findings.value(0);
    const bool explained = outcome.status == Status::Cancelled || outcome.status == Status::BadInput ||
                           isLinkFailure(outcome) || cause.is<WorkerVersion>();
    if (list.devices().isEmpty() && !explained) {
        const QString text = cause.id.isEmpty() ? QString() : describe(cause).message;
        outcome = {Status::NoDevice, {RemoteNoDevice{host, text}}};
    }
    list.outcome = outcome;
    return list;
}

Device Session::chooseDevice(const DeviceList &known, const QString &wanted, const Control &control)
{
    const QString host = DeviceAddress::parse(wanted).host;
    const bool listed = host.isEmpty() || std::ranges::count(known.devices(), host, remoteHostOf) > 0;
    const DeviceList list = listed ? known : devicesOn(host, control);
    if (!list.outcome.ok())
        throw Failure(list.outcome);
    const QList<Device> candidates = candidatesFor(wanted, list.devices());
    if (candidates.isEmpty() && !wanted.isEmpty())
        throw Failure(Status::NoDevice, DeviceNotFound{wanted, namesOf(list.devices())});
    // With no other to turn to, a trial would only hide the device's own error.
    if (candidates.size() == 1)
        return candidates[0];
    for (const Device &device : candidates) {
        const Outcome trial = warmUp(device, control);
        if (trial.ok())
            return device;
        if (trial.status == Status::Cancelled || isLinkFailure(trial))
            throw Failure(trial);
    }
    throw Failure(Status::NoDevice, DeviceNoneWorks{namesOf(list.devices())});
}

Probe Session::probe(Probe::Depth depth, double seconds, const Control &control)
{
    return fromCbor<Probe>(ask(Kind::Probe, toCbor(depth), control, {.workSeconds = seconds}));
}

ApiResult Session::tryApi(const Device &device, const QString &function, const Control &control)
{
    const ApiRequest request{reach(device), function};
    return fromCbor<ApiResult>(ask(Kind::TryApi, toCbor(request), control, {.workSeconds = 30}));
}

Outcome Session::warmUp(const Device &device, const Control &control)
{
    return attempt([&] { ask(Kind::TryDevice, reach(device), control, driverLimits); });
}

} // namespace clwb
