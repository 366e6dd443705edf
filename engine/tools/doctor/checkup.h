// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/doctor/machine/evidence.h"

#include <QJsonObject>

namespace clwb {

/// The doctor's report on one machine. It keeps its findings, so that it reads the same whatever later rules would say.
struct Checkup {
    static constexpr int formatVersion = 1;
    static constexpr qint64 maxFileBytes = 8 << 20;

    QString label;
    QString created; ///< ISO 8601, in UTC
    Evidence evidence;
    QList<Finding> findings;
    CLWB_FIELDS(label, created, evidence, findings)

    /// Dated now.
    static Checkup of(const Evidence &evidence);

    bool works() const { return !evidence.workingPlatforms().isEmpty(); }
    /// With USER and HOST in place of those names, and without the serial numbers of devices.
    Checkup anonymous() const;

    QJsonObject toJson() const;
    /// Takes a saved report, or the output of `clwb doctor --json`. One without a label gets the file's name.
    /// Throws InputError.
    static Checkup load(const QString &path);
};

/// The reports in a folder, by name.
struct CheckupFolder {
    static constexpr qsizetype maxFiles = 2000;

    QList<Checkup> checkups;
    QStringList unreadable; ///< a message for each .json file that is not one

    /// Throws InputError if it has no such file.
    static CheckupFolder load(const QString &path,
                              const std::function<void(double done, double total)> &onProgress = {});
};

} // namespace clwb
