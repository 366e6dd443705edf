// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/course/trial.h"

namespace clwb::course {

/// Where a buffer first differs from the reference's, and what its wrong elements have in common.
struct Mismatch {
    struct Row {
        QString element; ///< such as "out[17]"
        QString actual;
        QString expected;
        bool wrong = false;
    };

    Finding finding; ///< `wrong-result`
    QList<Row> rows; ///< the first wrong element and its neighbours
    /// "nothing", "outside", "tail", "unwritten", "nan", "rounding", "shifted", "scaled", "permuted", "first-group",
    /// "group-edges", "too-small", or empty.
    QString pattern;

    /// Nothing if `actual` is right. `groupSize` is 0 unless the launch has one dimension.
    static std::optional<Mismatch> find(const QString &name, const BufferData &actual, const Trial &trial,
                                        const Tolerance &tolerance, qint64 groupSize);
};

} // namespace clwb::course
