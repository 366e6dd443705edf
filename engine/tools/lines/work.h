// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/check/counting.h"
#include "engine/tools/lines/devicecosts.h"

namespace clwb::lines {

/// One operation or access of the source, with how often it is done and what that is estimated to take.
struct Work {
    enum class Kind { Arithmetic, Costly, Global, Local, Private, Image, Barrier, Branch };

    const Node *node = nullptr;
    Kind kind = Kind::Arithmetic;
    const Type *type = nullptr; ///< of an operation
    double times = 0;           ///< as the source has it; for an operation, in each lane
    double active = 1;
    double misses = 0; ///< of a branch: how often a CPU guesses wrong, from 0 to 1
    Touch touch = Touch::Read;
    AccessSample access;
    qint64 rounds = 1; ///< of the innermost loop round it
    QString kernel;

    CostProbe probe;
    double pieces = 0; ///< of the probe's that it amounts to
    double ns = 0;
    double share = 0; ///< of all kernels' time

    bool isAccess() const { return kind >= Kind::Global && kind <= Kind::Image; }
};

/// All the work of a run, with its times estimated from costs that are measured on the device. Throws a Failure.
QList<Work> estimateWork(Session &session, const Job &job, const CountedRun &counted, const WarpSample &sample,
                         const Control &control);

} // namespace clwb::lines
