// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/accesses/plugin/lockstep.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

#include <utility>

namespace clwb::plugin {

const llvm::LoopInfo &CodeMap::survey(const llvm::Function *function)
{
    std::unique_ptr<llvm::LoopInfo> &loops = m_loops[function];
    if (!loops) {
        loops = std::make_unique<llvm::LoopInfo>(llvm::DominatorTree(const_cast<llvm::Function &>(*function)));
        uint32_t place = 0;
        for (const llvm::Instruction &instruction : llvm::instructions(function))
            m_places[&instruction] = place++;
    }
    return *loops;
}

uint32_t CodeMap::placeOf(const llvm::Instruction *instruction)
{
    survey(instruction->getFunction());
    return m_places[instruction];
}

const llvm::Loop *CodeMap::loopBegunBy(const llvm::BasicBlock *block)
{
    const llvm::Loop *loop = survey(block->getParent()).getLoopFor(block);
    return loop && loop->getHeader() == block ? loop : nullptr;
}

bool Trail::arrive(const llvm::Instruction *instruction, CodeMap &code)
{
    if (!std::exchange(m_jumped, false))
        return false;
    const llvm::BasicBlock *block = instruction->getParent();
    while (!m_levels.empty() && m_levels.back().loop && !m_levels.back().loop->contains(block))
        m_levels.pop_back();
    const llvm::Loop *loop = code.loopBegunBy(block);
    if (loop && !m_levels.empty() && m_levels.back().loop == loop)
        ++m_levels.back().round;
    else if (loop)
        m_levels.push_back({loop, code.placeOf(instruction)});
    return true;
}

void Trail::leave(const llvm::Instruction *instruction, CodeMap &code)
{
    if (const auto *call = llvm::dyn_cast<llvm::CallInst>(instruction)) {
        const auto *callee = llvm::dyn_cast<llvm::Function>(call->getCalledOperand()->stripPointerCasts());
        if (callee && !callee->isDeclaration())
            m_levels.push_back({nullptr, code.placeOf(instruction)});
    } else if (llvm::isa<llvm::ReturnInst>(instruction)) {
        // A block that returns is in no loop, so the call is the last level.
        if (!m_levels.empty())
            m_levels.pop_back();
    } else {
        m_jumped = instruction->isTerminator();
    }
}

Moment Trail::momentOf(const llvm::Instruction *instruction, CodeMap &code) const
{
    Moment moment;
    moment.reserve(2 * m_levels.size() + 3);
    for (const Level &level : m_levels)
        moment.insert(moment.end(), {level.place, level.round});
    moment.push_back(code.placeOf(instruction));
    return moment;
}

} // namespace clwb::plugin
