// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runplan.h"
#include "engine/model/runrecord.h"

#include <array>

namespace clwb {

using Triple = std::array<qint64, 3>;

Triple padded(const QList<qint64> &sizes, qint64 missing);
qint64 volumeOf(const Triple &sizes);
Triple groupCounts(const PlannedLaunch &launch);
/// The global id of a group's first work-item.
Triple firstItemOf(const PlannedLaunch &launch, Triple group);
/// "(1000)" or "(3, 17)"
QString idText(const Triple &id, qsizetype dimensions);

/// Which of a launch's work-groups a sample takes first.
enum class Pick {
    Edges,  ///< the first, the last, their neighbours and the corners, where faults gather
    First,  ///< in their order
    Spread, ///< evenly, for counting
};

/// A run cut down to some of its work-groups. Buffers and arguments keep their sizes, and a header put before the
/// source makes get_global_id() and its kin answer as in the whole launch, so each group does just what it would there.
class Sample
{
public:
    static constexpr qint64 everyGroup = 0;
    static constexpr qint64 mostGroups = 512;

    /// One launch of the sample.
    struct Part {
        qsizetype number = 0; ///< in the whole run
        PlannedLaunch launch; ///< the whole one, with a local size
        QList<qint64> groups; ///< their numbers there, in the sample's order; empty if the sample is whole
    };

    /// Takes `groups` of each launch. Unless that is `everyGroup`, it also leaves out launches that repeat others.
    /// The groups with the numbers in `first` go before any that `pick` chooses.
    Sample(RunRequest whole, qint64 groups, Pick pick, const QList<qint64> &first = {});

    const RunRequest &request() const { return m_request; }
    const QList<Part> &parts() const { return m_parts; }
    bool isWhole() const { return m_rows.isEmpty(); }
    /// The work-items of the whole run for each of the sample's: those of one kernel, or of all.
    double factor(const QString &kernel = {}) const;
    /// Whether a launch of this kernel follows work that was left out, and so may lack its inputs.
    bool mayLackInputs(const QString &kernel) const { return m_starved.contains(kernel); }
    /// "groups", "allGroups", "launches" and "allLaunches"
    Coverage coverage() const { return m_coverage; }

    /// The ids that Oclgrind reports, as they are in the whole launch: "(1000)" or "(3, 17)".
    QString itemName(const QString &kernel, const Triple &global) const;
    QString groupName(const QString &kernel, const Triple &group) const;

private:
    /// One work-group of the sample.
    struct Row {
        PlannedLaunch launch; ///< the whole one
        Triple group;
        qint64 place = 0; ///< in the launch of the sample
    };

    void takeGroups(const QList<qsizetype> &launches, qint64 groups, Pick pick, const QList<qint64> &first);
    QString header() const;
    qsizetype dimensionsOf(const QString &kernel) const;

    RunRequest m_request;
    QList<Part> m_parts;
    QList<Row> m_rows;
    qint64 m_depth = 1; ///< a launch's offset along z is this times the number of its first row
    QMap<QString, double> m_items;
    QMap<QString, double> m_allItems;
    QStringList m_starved;
    Coverage m_coverage;
};

} // namespace clwb
