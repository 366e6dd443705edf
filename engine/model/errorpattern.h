// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runplan.h"

#include <QBitArray>

namespace clwb {

/// Says where the wrong elements of a buffer lie, if a few words can. `buffer` is its place in the plan.
std::optional<Finding> findErrorPattern(const QBitArray &wrong, const RunPlan &plan, int buffer);

struct ErrorPattern {
    qint64 first = 0, last = 0, period = 0;
    CLWB_FINDING("error-pattern", Note, first, last, period)
    CLWB_CASE(asLastGroup, "last-group", Findings::tr("All wrong elements are in the last work-group."))
    CLWB_CASE(asLaterGroups, "later-groups", Findings::tr("Only the first work-group is right."))
    CLWB_CASE(asRange, "range", Findings::tr("The wrong elements are those from {first} to {last}."))
    CLWB_CASE(asPeriodic, "periodic", Findings::tr("The wrong elements repeat at a distance of {period}."))
    CLWB_CASE(asGroupEdges, "group-edges", Findings::tr("All wrong elements are at the edges of work-groups."))
    CLWB_CASE(asRow, "row", Findings::tr("All wrong elements are in row {first}."))
    CLWB_CASE(asColumn, "column", Findings::tr("All wrong elements are in column {first}."))
    CLWB_CASE(asRows, "rows", Findings::tr("All wrong elements are in rows {first} to {last}."))
    CLWB_CASE(asColumns, "columns", Findings::tr("All wrong elements are in columns {first} to {last}."))
    CLWB_CASE(asEveryEdge, "every-edge", Findings::tr("Every edge is wrong, and the inside is right."))
    CLWB_CASE(asSomeEdges, "some-edges", Findings::tr("All wrong elements are at the edges."))
    CLWB_CASE(asOffDiagonal, "off-diagonal",
              Findings::tr("Only the diagonal is right, as if rows and columns were swapped."))
};

} // namespace clwb
