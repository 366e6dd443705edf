// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/accesses/accesses.h"

#include <span>

// What recorded accesses would cost on a simple GPU. It is a model, and whatever shows its figures must say so.
namespace clwb::inside {

struct MemoryModel {
    int warp = 32;         ///< consecutive work-items that make one request together
    int segmentBytes = 32; ///< one transaction moves one aligned segment of global memory
    int banks = 32;
    static constexpr int wordBytes = 4; ///< in one pass, each bank of local memory serves one word

    /// "Model, not a measurement: warps of 32 …"
    QString description() const;
};

/// The accesses that one warp makes in one step.
struct WarpRequest {
    int warp = 0;
    std::span<const Access> accesses;
};
QList<WarpRequest> requestsOf(const AccessStep &step, const MemoryModel &model);

/// The part of an access that lies in one segment of global memory or one word of local memory. In constant memory
/// and images it is all of the access.
struct Piece {
    int array = 0;
    qint64 start = 0; ///< of the segment or word, in bytes
    const Access *access = nullptr;

    bool sharesPlaceWith(const Piece &other) const { return array == other.array && start == other.start; }
    int bank(const MemoryModel &model) const;
};
/// In the order of their places.
std::vector<Piece> piecesOf(const WarpRequest &request, MemorySpace space, const MemoryModel &model);

struct Cost {
    double requests = 0;
    double accesses = 0; ///< `requests` times the warp's width, if no work-item ever sits idle
    /// Transactions in global memory, passes in local memory, and different addresses in constant memory. Images have
    /// a cache of their own, which is not modelled: they have none.
    double needed = 0;
    double ideal = 0; ///< what the same bytes would need, laid out as well as can be

    /// In local memory these are the bank conflicts.
    double excess() const { return needed - ideal; }
    void add(const Cost &other, double weight = 1);
};
Cost costOf(const WarpRequest &request, AccessKind kind, MemorySpace space, const MemoryModel &model);

/// The cost of one kind of access to one array on one line.
struct LineCost {
    QString kernel;
    int source = 0;
    int line = 0;
    QString array;
    MemorySpace space = MemorySpace::Global;
    AccessKind kind = AccessKind::Read;
    Cost cost;
};

/// For the whole run: where only some groups were recorded, their counts are scaled up.
struct AccessCounts {
    Cost global;
    Cost local;
    Cost constant;
    Cost image;
    double barriers = 0;   ///< each counts once for each group that passes it
    QList<LineCost> lines; ///< by kernel, in the order of the source
    bool scaled = false;
    bool cut = false; ///< groups were ended early, so ratios hold but the totals are too low

    double transactions() const { return global.needed; }
    double bankConflicts() const { return local.excess(); }
};
AccessCounts countsOf(const AccessRecording &recording, const MemoryModel &model = {});

/// The totals, and what they cover.
QString totalsText(const AccessCounts &counts);
/// A row of headings, and a row for each line.
QList<QStringList> costTable(const AccessRecording &recording, const AccessCounts &counts);

} // namespace clwb::inside
