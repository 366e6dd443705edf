// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"

namespace clwb {

/// Reads a compiler's log, in any vendor's format. Compilers give the main file a name of their own; it comes back as
/// `mainPath`, and each name in `headerPaths` as its path. A position in any other file keeps that file's name.
QList<Diagnostic> parseBuildLog(const QString &log, const QString &mainPath,
                                const QMap<QString, QString> &headerPaths = {});

/// Without the lines that a driver prints whatever the program is.
QString withoutDriverNoise(QString log);

} // namespace clwb
