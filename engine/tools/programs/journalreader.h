// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/programs/journalfile.h"
#include "engine/tools/programs/process.h"
#include "engine/tools/programs/recording.h"

namespace clwb {

/// What the processes of a recording add to.
struct RecordingTotals {
    Recording recording;
    QHash<QString, KernelTotals> kernels;
    std::array<CallTotals, std::size(layer::callTypes)> calls;
    QHash<size_t, qsizetype> buildOf;
    std::vector<Command> commands; ///< on the run's clock
    bool tooManyCommands = false;
    qint64 lastNs = 0;
    std::function<void(const QStringList &)> onCall;
};

/// Adds the journal of one process. `onTheWay` is called every so many entries, and may throw.
void readJournal(JournalFile &file, RecordingTotals &totals, const std::function<void()> &onTheWay);

} // namespace clwb
