// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/polynomial.h"
#include "engine/source/sourceview.h"

namespace clwb {

/// How a kernel uses its ids and its arguments. It follows the source once, in order, through calls and both sides of
/// each branch, so it gives grounds for guesses and no proof. An index without Symbol::Kind::Unknown is exact.
struct Indexing {
    struct Access {
        Polynomial offset; ///< in bytes
        qint64 bytes = 0;
    };

    struct Argument {
        QList<Access> accesses;
        bool isRead = false;
        bool isWritten = false;
        QString pixelType = "f";    ///< how read_image or write_image ends for it
        int boundedAxis = -1;       ///< an id along this axis is compared with it
        bool boundsCounter = false; ///< of a loop, or a remainder
        bool unfoldsId = false;     ///< an id is taken apart by it, into a row and a column
    };

    struct Counter {
        Polynomial end;
        Symbol rank; ///< what it was made from, if anything
    };

    bool isKnown = false; ///< there is a view of the kernel
    int dimensions = 1;
    bool worksInGroups = false;
    std::array<qint64, 3> groupSides{}; ///< where the source shows what it expects; else 0
    QList<Argument> arguments;          ///< as many as the kernel has
    QList<Counter> counters;
    QList<Polynomial> rounds;               ///< of each nest of loops
    QList<std::pair<QString, int>> idCalls; ///< each function, with its axis or -1

    static Indexing of(const BuildResult &build, const KernelInfo &kernel);
};

} // namespace clwb
