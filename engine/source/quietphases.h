// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/memoryuse.h"

namespace clwb {

/// Finds the reads of local memory that cannot race, whatever their indices: those between two barriers with no write
/// to local memory in between, as where a tile is used. They are most of a tiled kernel's accesses.
class QuietPhases
{
public:
    QuietPhases(const SyntaxTree &tree, const MemoryUse &use);

    /// It holds as long as a group's work-items meet at the same barriers, which Check tests anyway.
    bool contains(const Node &node) const;

private:
    void searchBlock(const Node &block);
    bool isLocalBarrier(const Node &statement) const;
    /// Whether it neither changes local memory, nor waits, nor can be left or entered by a jump.
    bool isQuiet(const Node &statement) const;

    const SyntaxTree &m_tree;
    QSet<const Node *> m_writes;
    QSet<const Node *> m_quiet; ///< statements
};

} // namespace clwb
