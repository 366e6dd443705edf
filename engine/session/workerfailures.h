// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"

// The ways in which a worker, or the link to it, fails to answer.

namespace clwb {

struct WorkerMissing {
    QString program, reason;
    CLWB_FINDING("worker-missing", Error, program, reason)
    CLWB_WORDING(
        Findings::tr("Cannot start {program}: {reason}"),
        Findings::tr(
            "Build or install CL Workbench again; clwb-worker must be in the same folder as the other programs."))
};

struct WorkerVersion {
    qint64 theirs = 0, ours = 0;
    QString host;
    CLWB_FINDING("worker-version", Error, theirs, ours, host)
    CLWB_WORDING(Findings::tr("The worker uses protocol version {theirs}, but this program uses version {ours}."),
                 Findings::tr("Use a worker of the same release."))
    CLWB_CASE(
        asRemote, "remote",
        Findings::tr("The worker on {host} uses protocol version {theirs}, but this program uses version {ours}."),
        Findings::tr("Install the same release of CL Workbench on both machines."))
};

struct WorkerGarbled {
    CLWB_FINDING("worker-garbled", Error)
    CLWB_WORDING(Findings::tr("The worker sent something that is not a valid answer, and was replaced."),
                 Findings::tr("A kernel may have overwritten its memory. Check the kernel's indices."))
};

struct DriverCrash {
    QString how, text;
    CLWB_FINDING("driver-crash", Error, how, text)
    CLWB_WORDING(
        Findings::tr("The OpenCL driver crashed ({how}). {text}"),
        Findings::tr(
            "Update the driver, or choose another device. If it happens while building, simplify the last change."))
};

struct DriverHang {
    double seconds = 0;
    CLWB_FINDING("driver-hang", Error, seconds)
    CLWB_WORDING(Findings::tr("The OpenCL driver did not answer within {seconds} s."),
                 Findings::tr("Update the driver, restart the computer, or choose another device."))
};

struct KernelCrashed {
    QString how, text;
    CLWB_FINDING("kernel-crashed", Error, how, text)
    CLWB_WORDING(Findings::tr("The worker ended during the launch ({how}). {text}"),
                 Findings::tr("Look for a write outside a buffer, or very large private arrays."))
};

struct KernelWentOutside {
    QString how;
    CLWB_FINDING("launch-out-of-bounds/crash", Error, how)
    CLWB_WORDING(Findings::tr("The kernel crashed ({how}), most likely by an access outside a buffer."),
                 Findings::tr("Guard every index, and compare the buffers' sizes with the global size."))
};

struct KernelTimedOut {
    double seconds = 0;
    CLWB_FINDING("kernel-timed-out", Error, seconds)
    CLWB_WORDING(Findings::tr("A launch was still running after {seconds} s, and was stopped."),
                 Findings::tr("Look for a loop that never ends, or raise the time limit."))
    CLWB_CASE(
        asCheck, "check",
        Findings::tr(
            "Even a few work-groups did not finish in {seconds} s, a limit that includes extra time for the checks."),
        Findings::tr("Look for an endless loop, give each work-item less to do, or raise the time limit."))
};

struct RemoteNoSsh {
    QString program, host, reason;
    CLWB_FINDING("remote-no-ssh", Error, program, host, reason)
    CLWB_WORDING(Findings::tr("Cannot start {program} to reach {host}: {reason}"),
                 Findings::tr("Install OpenSSH's client. On Debian and Ubuntu: sudo apt install openssh-client"))
};

struct RemoteUnreachable {
    QString host, text;
    double seconds = 0;
    CLWB_FINDING("remote-unreachable", Error, host, text, seconds)
    CLWB_WORDING(Findings::tr("Cannot connect to {host}. {text}"),
                 Findings::tr("Check the name and the network. In a terminal, ssh {host} must log you in."))
    CLWB_CASE(asHostKey, "host-key", Findings::tr("The key of {host} is not known to ssh, or has changed. {text}"),
              Findings::tr("Run ssh {host} in a terminal, and compare the fingerprint that it shows with the one from "
                           "the machine's administrator."))
    CLWB_CASE(asLogin, "login", Findings::tr("{host} does not let you in without asking for a password. {text}"),
              Findings::tr("Install a key with ssh-copy-id {host} and load it with ssh-add, or keep a login open with "
                           "ssh's ControlMaster. CL Workbench never takes a password."))
    CLWB_CASE(asSilent, "silent", Findings::tr("No worker on {host} answered within {seconds} s. {text}"),
              Findings::tr("In a terminal, ssh {host} clwb-worker --help must answer at once."))
};

struct RemoteNoWorker {
    QString host, text;
    CLWB_FINDING("remote-no-worker", Error, host, text)
    CLWB_WORDING(Findings::tr("The login to {host} works, but clwb-worker does not start there. {text}"),
                 Findings::tr("Install CL Workbench on that machine, or add the host again with the worker's path: "
                              "clwb remote add {host} --worker PATH"))
};

struct RemoteLinkLost {
    QString host, text;
    CLWB_FINDING("remote-link-lost", Error, host, text)
    CLWB_WORDING(Findings::tr("The connection to {host} was lost. {text}"),
                 Findings::tr("Try again: the next request reconnects."))
};

struct RemoteWrapped {
    QString host;
    CLWB_FINDING("remote-wrapped", Error, host)
    CLWB_WORDING(Findings::tr("This work runs in a sandbox or a simulator, which cannot reach {host}."),
                 Findings::tr("Choose a device of this machine, or run clwb on {host} itself."))
};

struct RemoteNoDevice {
    QString host, text;
    CLWB_FINDING("remote-no-device", Error, host, text)
    CLWB_WORDING(Findings::tr("The worker on {host} finds no OpenCL device. {text}"),
                 Findings::tr("To find out why, run: ssh {host} clwb doctor"))
};

} // namespace clwb
