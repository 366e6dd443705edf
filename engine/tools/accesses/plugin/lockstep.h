// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <llvm/Analysis/LoopInfo.h>

#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

// Oclgrind runs one work-item after another, each up to its next barrier. A GPU runs them side by side. These classes
// tell which executions of an instruction, by different work-items, would happen together there.
namespace clwb::plugin {

/// For each call and loop that a work-item is in, its place in the code and the loop's round; then the place of the
/// instruction. Equal moments happen together, and lesser ones earlier, as unoptimised code is in the source's order.
using Moment = std::vector<uint32_t>;

class CodeMap
{
public:
    uint32_t placeOf(const llvm::Instruction *instruction);
    /// The loop of which this block is the head, if any.
    const llvm::Loop *loopBegunBy(const llvm::BasicBlock *block);

private:
    const llvm::LoopInfo &survey(const llvm::Function *function);

    std::map<const llvm::Function *, std::unique_ptr<llvm::LoopInfo>> m_loops;
    std::unordered_map<const llvm::Instruction *, uint32_t> m_places;
};

/// Follows one work-item through its calls and loops.
class Trail
{
public:
    /// Call these two for each instruction. The first is true if that begins a block.
    bool arrive(const llvm::Instruction *instruction, CodeMap &code);
    void leave(const llvm::Instruction *instruction, CodeMap &code);
    Moment momentOf(const llvm::Instruction *instruction, CodeMap &code) const;

private:
    struct Level {
        const llvm::Loop *loop; ///< null for a call
        uint32_t place;
        uint32_t round = 0;
    };

    std::vector<Level> m_levels;
    bool m_jumped = true;
};

} // namespace clwb::plugin
