// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/device.h"

// Devices of other machines. Such a device's id is "0:1@HOST", where HOST is whatever the user would give to ssh.
namespace clwb {

/// A machine that the user has added. Its keys, port and jump hosts are the business of ssh's own configuration.
struct RemoteHost {
    QString host;
    QString worker; ///< where clwb-worker is on that machine; empty if it is on the PATH
    CLWB_FIELDS(host, worker)

    /// Throws InputError.
    void validate() const;
};

// The list in remotes.json in the data folder. These throw InputError.
QList<RemoteHost> savedHosts();
/// In place of one of the same name.
void saveHost(const RemoteHost &remote);
void forgetHost(const QString &host);
/// The saved one, or else one with the usual worker.
RemoteHost hostNamed(const QString &host);

/// An id or a choice of device, taken apart: "gpu@anna@lab" is "gpu" on "anna@lab".
struct DeviceAddress {
    QString device;
    QString host; ///< empty for this machine

    static DeviceAddress parse(const QString &text);
};

/// Empty for a device of this machine.
QString remoteHostOf(const Device &device);
/// What the worker that reaches the device calls it.
QString idInWorker(const Device &device);
/// The key of what is remembered about a device. A new driver makes a new device.
DeviceIdentity identityOf(const Device &device);

/// The link dropped, or the host or its worker cannot be reached. That says nothing about the kernel.
bool isLinkFailure(const Outcome &outcome);

} // namespace clwb
