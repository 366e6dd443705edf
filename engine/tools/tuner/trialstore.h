// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/stores/database.h"

#include <QCborValue>

namespace clwb {

/// The tuner's results. A `problem` is a hash of all that their times depend on. See Database.
class TrialStore
{
public:
    static constexpr int formatVersion = 1;

    explicit TrialStore(const QString &path);

    /// On disk when it returns. It takes the place of an earlier result of that candidate.
    void save(const QString &problem, const QString &candidate, const QCborValue &trial);
    /// Oldest first.
    QList<QCborValue> load(const QString &problem) const;
    void forget(const QString &problem);

    /// Notes which kernel a problem is of. Returns up to `most` others of that kernel that have results, the latest
    /// first.
    QStringList relate(const QString &problem, const QString &kernel, int most);

private:
    Database m_database;
};

} // namespace clwb
