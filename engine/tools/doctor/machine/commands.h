// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/doctor/machine/evidence.h"

/// Lines for the user to copy into a terminal. Each is empty where the distribution is not one that we know.
namespace clwb::commands {

enum class Package { Loader, Pocl, Binutils, Libclc, NvidiaModprobe, IntelRuntime, Mesa, LoaderFiles };

/// As one word of a POSIX shell.
QString quoted(const QString &word);

QString install(const LinuxFacts &facts, Package package);
/// Lists the packages that hold a file of this name.
QString findPackageWith(const LinuxFacts &facts, const QString &fileName);
QString reinstallOwnerOf(const LinuxFacts &facts, const QString &path);

/// An empty value unsets.
QString changeVariables(const QMap<QString, QString> &changes);
/// Makes `path` an .icd file that names `library`.
QString writeIcd(const QString &path, const QString &library);
/// Where a new .icd file for `library` belongs.
QString newIcdPath(const LinuxFacts &facts, const QString &library);
/// Renames an .icd file so that loaders pass it over. Empty if the driver is named in another way.
QString setAside(const Registration &driver);

} // namespace clwb::commands
