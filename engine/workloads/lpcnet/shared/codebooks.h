// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/format.h"

#include <QByteArray>

#include <vector>

namespace clwb::lpcnet {

/// Band levels in dB. A frame's spectrum is the sum of one entry from each stage.
struct Codebooks {
    std::vector<Bands> entries = std::vector<Bands>(codebookStages * codebookEntries);

    const Bands &entry(int stage, int index) const { return entries[stage * codebookEntries + index]; }
    /// The raw form: float32 by stage, entry and band.
    QByteArray toBytes() const;
};

/// Both take the raw form or FreeDV's generated C, and throw InputError. A file may also be gzip.
Codebooks parseCodebooks(const QByteArray &bytes);
Codebooks loadCodebooks(const QString &path);

} // namespace clwb::lpcnet
