// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/tools/course/trial.h"

namespace clwb::course {

/// Where a buffer first differs from the reference's, and what its wrong elements have in common.
struct Mismatch {
    struct Row {
        QString element; ///< such as "out[17]"
        QString actual;
        QString expected;
        bool wrong = false;
    };

    Finding finding;              ///< `wrong-result`
    QList<Row> rows;              ///< the first wrong element and its neighbours
    std::optional<Finding> cause; ///< a LessonMistake, if the wrong elements have a pattern
                                  /// As lessons name it, such as "shifted". Empty if there is none.
    QString pattern() const { return cause ? cause->wordingCase() : QString(); }

    /// Nothing if `actual` is right. `groupSize` is 0 unless the launch has one dimension.
    static std::optional<Mismatch> find(const QString &name, const BufferData &actual, const Trial &trial,
                                        const Tolerance &tolerance, qint64 groupSize);
};

struct LessonMistake {
    QString text;
    CLWB_FINDING("lesson-mistake", Warning, text)
    CLWB_WORDING("{text}")
    CLWB_CASE(asNothing, "nothing",
              Findings::tr("The buffer is as it was before the run: nothing has been stored in it yet."))
    CLWB_CASE(asOutside, "outside",
              Findings::tr("Those elements should have stayed unchanged. A guard such as `if (i < n)` is probably "
                           "missing, or off by one."))
    CLWB_CASE(asTail, "tail",
              Findings::tr("The beginning is right, and the rest was never written. Look at the guard, at the loop's "
                           "end, and at sizes that do not divide evenly."))
    CLWB_CASE(asUnwritten, "unwritten",
              Findings::tr("The wrong elements were never written. No work-item computes their index."))
    CLWB_CASE(
        asNan, "nan",
        Findings::tr(
            "That value is NaN or infinite. Look for a division by zero, or a variable that is read before it is set."))
    CLWB_CASE(asRounding, "rounding",
              Findings::tr("The values are close but not close enough. Look for a constant with too few digits, a "
                           "`native_` function, or a missing term."))
    CLWB_CASE(asShifted, "shifted",
              Findings::tr("The values are right but shifted by one position. An index is off by one."))
    CLWB_CASE(asScaled, "scaled",
              Findings::tr(
                  "All wrong values are off by the same factor. Look for a missing multiplication, division or sign."))
    CLWB_CASE(asPermuted, "permuted",
              Findings::tr("The right values are all there, in the wrong places. Look at the index that you store to."))
    CLWB_CASE(asFirstGroup, "first-group",
              Findings::tr("Only the first work-group is right. The local id is probably used where the global one "
                           "belongs, or the other way round."))
    CLWB_CASE(
        asGroupEdges, "group-edges",
        Findings::tr("Only elements at the edges of work-groups are wrong. Their neighbours belong to another group."))
    CLWB_CASE(asTooSmall, "too-small",
              Findings::tr("Every wrong value is too small, so some contributions are left out or lost."))
};

} // namespace clwb::course
