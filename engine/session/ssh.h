// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/remote.h"
#include "engine/session/workerclient.h"

namespace clwb {

/// The exit status with which ssh says that the failure is its own.
constexpr int sshFailed = 255;

/// The worker on `remote`, through the system's ssh or the command in CLWB_SSH. It gets the variables in which `local`
/// differs from this program's environment. Throws InputError, or a Failure if `local` has a wrapper.
WorkerSpec overSsh(const RemoteHost &remote, const WorkerSpec &local);

/// The words as a POSIX shell reads them back.
QString shellWords(const QStringList &words);

/// Why ssh ended before a worker had answered. `said` is what it and the host's shell wrote.
Finding explainNoConnection(const QString &host, int exitCode, const QString &said);

} // namespace clwb
