// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/lines/warpsample.h"

namespace clwb::lines {

/// A small kernel that does one piece of work many times; see resources/instrumentation/costs.cl.
struct CostProbe {
    QString macro;                 ///< with %1 for the kernel's name
    int pieces = 1;                ///< in a round
    qint64 rounds = 0;             ///< 0 for as many as suit the device
    QList<qint64> global, local;   ///< empty likewise
    std::array<quint32, 4> walk{}; ///< the mask, and the strides along x, along y and by round
    qint64 bytes = 0;              ///< that it needs

    bool operator==(const CostProbe &) const = default;

    /// Addition, multiplication and their kin.
    static CostProbe arithmetic(Scalar scalar);
    /// A division or a built-in function, as this node has it. Nothing for what is cheap.
    static std::optional<CostProbe> operation(const Node &node, const SyntaxTree &tree);
    /// Global memory, touched as a launch of that shape was seen to, in a loop of so many rounds.
    static CostProbe walkOf(const AccessSample &access, Touch touch, const PlannedLaunch &launch, qint64 rounds,
                            const Device &device);
    /// For an operation on one float: the time until its result is there, rather than until the next can begin.
    CostProbe chained() const;
    static CostProbe cachedRead();
    static CostProbe localRead();
    static CostProbe privateRead();
    static CostProbe localAtomic(qint64 places);
    static CostProbe barrier();
    /// A branch that a CPU guesses wrong half of the time.
    static CostProbe randomBranch();
    static CostProbe pixelRead();
};

/// Nanoseconds of the whole device for each piece, in the order of `probes`. They are remembered while the program
/// runs. Throws a Failure.
QList<double> measureCosts(Session &session, const Device &device, const QList<CostProbe> &probes,
                           const Control &control);

} // namespace clwb::lines
