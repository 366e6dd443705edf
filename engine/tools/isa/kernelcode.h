// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/clang.h"
#include "engine/tools/isa/targets.h"

namespace clwb::isa {

struct Instruction {
    enum class Kind { Vector, Scalar, GlobalMemory, LocalMemory, Control, Label };

    QString text;
    SourceLine place; ///< its line is 0 if no line of the user's is known
    Kind kind = Kind::Vector;
};

/// One kernel, compiled for a GPU.
struct KernelCode {
    QString name;
    qint64 registers = 0; ///< of a work-item; on Intel's GPUs, of a thread
    qint64 scalarRegisters = 0;
    qint64 spillBytes = 0;   ///< of a work-item, as is the next
    qint64 privateBytes = 0; ///< in memory
    qint64 localBytes = 0;
    int width = 32; ///< of a warp
    bool hasBarriers = false;
    QList<Instruction> instructions;
    QStringList missing; ///< built-in functions that the library lacks, so that the figures say nothing

    qint64 countOf(Instruction::Kind kind) const { return std::ranges::count(instructions, kind, &Instruction::kind); }
};

struct Occupancy {
    enum class Limit { None, Registers, LocalMemory, Groups, GroupSize };

    double share = 0; ///< of the warps that a unit can hold
    qint64 groups = 0;
    Limit limit = Limit::None;

    QString limitKey() const;
    QString limitText() const;
};

/// `moreLocalBytes` are those of its arguments.
Occupancy occupancyOf(const Target &target, const KernelCode &kernel, qint64 groupSize, qint64 moreLocalBytes = 0);

} // namespace clwb::isa
