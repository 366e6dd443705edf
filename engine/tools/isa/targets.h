// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>
#include <QString>

namespace clwb::isa {

enum class Maker { Amd, Nvidia, Intel };

/// What one unit of a GPU holds at once: an SM, a compute unit, a work-group processor or an Xe core.
struct Unit {
    int schedulers = 4;   ///< each has warps and registers of its own
    int warps = 16;       ///< for each scheduler
    int registers = 512;  ///< for each scheduler and lane; 0 if every warp has its own
    int registerStep = 8; ///< a warp gets a multiple of this
    int localKiB = 64;
    int groups = 32;
    int localStep = 256;     ///< in bytes; 0 for powers of two from 1 KiB
    int localReserved = 0;   ///< for each group
    int scalarRegisters = 0; ///< for each scheduler, where they can run out
};

struct Target {
    QString name;
    QString title; ///< its family, and a card of it
    Maker maker = Maker::Amd;
    Unit unit;
};

const QList<Target> &allTargets();
/// Throws InputError.
const Target &targetNamed(const QString &name);
/// One of each maker's recent families.
QStringList usualTargets();

} // namespace clwb::isa
