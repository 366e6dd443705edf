// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> clusterWordings()
{
    static const Wording table[] = {
        // Remote devices
        {"remote-no-ssh", QT_TRANSLATE_NOOP("Findings", "Cannot start {program} to reach {host}: {reason}"),
         QT_TRANSLATE_NOOP("Findings",
                           "Install OpenSSH's client. On Debian and Ubuntu: sudo apt install openssh-client")},
        {"remote-unreachable", QT_TRANSLATE_NOOP("Findings", "Cannot connect to {host}. {text}"),
         QT_TRANSLATE_NOOP("Findings", "Check the name and the network. In a terminal, ssh {host} must log you in.")},
        {"remote-unreachable/host-key",
         QT_TRANSLATE_NOOP("Findings", "The key of {host} is not known to ssh, or has changed. {text}"),
         QT_TRANSLATE_NOOP("Findings", "Run ssh {host} in a terminal, and compare the fingerprint that it shows with "
                                       "the one from the machine's administrator.")},
        {"remote-unreachable/login",
         QT_TRANSLATE_NOOP("Findings", "{host} does not let you in without asking for a password. {text}"),
         QT_TRANSLATE_NOOP("Findings", "Install a key with ssh-copy-id {host} and load it with ssh-add, or keep a "
                                       "login open with ssh's ControlMaster. CL Workbench never takes a password.")},
        {"remote-unreachable/silent",
         QT_TRANSLATE_NOOP("Findings", "No worker on {host} answered within {seconds} s. {text}"),
         QT_TRANSLATE_NOOP("Findings", "In a terminal, ssh {host} clwb-worker --help must answer at once.")},
        {"remote-no-worker",
         QT_TRANSLATE_NOOP("Findings", "The login to {host} works, but clwb-worker does not start there. {text}"),
         QT_TRANSLATE_NOOP("Findings", "Install CL Workbench on that machine, or add the host again with the worker's "
                                       "path: clwb remote add {host} --worker PATH")},
        {"remote-link-lost", QT_TRANSLATE_NOOP("Findings", "The connection to {host} was lost. {text}"),
         QT_TRANSLATE_NOOP("Findings", "Try again: the next request connects anew.")},
        {"remote-wrapped",
         QT_TRANSLATE_NOOP("Findings", "This work runs in a sandbox or a simulator, which cannot reach {host}."),
         QT_TRANSLATE_NOOP("Findings", "Choose a device of this machine, or run clwb on {host} itself.")},
        {"worker-version/remote",
         QT_TRANSLATE_NOOP("Findings", "The worker on {host} speaks version {theirs} of the protocol, and this "
                                       "program version {ours}."),
         QT_TRANSLATE_NOOP("Findings", "Install the same release of CL Workbench on both machines.")},
        {"remote-no-device", QT_TRANSLATE_NOOP("Findings", "The worker on {host} finds no OpenCL device. {text}"),
         QT_TRANSLATE_NOOP("Findings", "The doctor finds out why: ssh {host} clwb doctor")},
        {"remote-suggested", QT_TRANSLATE_NOOP("Findings", "A remote device is used only if you name its host."),
         QT_TRANSLATE_NOOP("Findings", "For the best device of {host}, add: --device @{host}")},

        // RC5 on many devices
        {"rc5-not-remembered", QT_TRANSLATE_NOOP("Findings", "The choice of core cannot be remembered. {reason}"),
         QT_TRANSLATE_NOOP("Findings", "Until that is mended, each search begins by timing the cores.")},
        {"rc5-resumed",
         QT_TRANSLATE_NOOP("Findings", "The search went on from its checkpoint. Keys searched before: {count}.")},
        {"rc5-checkpoint-unsaved", QT_TRANSLATE_NOOP("Findings", "The search's checkpoint was not saved. {reason}"),
         QT_TRANSLATE_NOOP("Findings", "No key is skipped, but after a kill more of them are searched again.")},
        {"rc5-device-failed", QT_TRANSLATE_NOOP("Findings", "{device} dropped out: {text}")},
        {"rc5-shards-lost",
         QT_TRANSLATE_NOOP(
             "Findings",
             "The search is not complete. These of its {total} shards are missing or unfinished: {shards}."),
         QT_TRANSLATE_NOOP("Findings",
                           "Run them again with the same --shard and --checkpoint. Each goes on where it ended.")},
        {"rc5-shards-lost/slurm",
         QT_TRANSLATE_NOOP(
             "Findings",
             "The search is not complete. These of its {total} shards are missing or unfinished: {shards}."),
         QT_TRANSLATE_NOOP("Findings",
                           "If squeue no longer lists them, run them again: sbatch --array={shards} {script}")},
        {"tune-shards-missing/slurm",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Of {count} shards, these are missing or unfinished: {missing}. The best candidate may be among theirs."),
         QT_TRANSLATE_NOOP("Findings",
                           "If squeue no longer lists them, run them again: sbatch --array={shards} {script}")},
    };
    return table;
}

} // namespace clwb
