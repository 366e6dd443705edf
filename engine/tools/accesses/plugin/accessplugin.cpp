// SPDX-License-Identifier: GPL-3.0-or-later
// Oclgrind loads this into a worker. It writes lines of tab-separated words beside Oclgrind's log, to LOG.plugin:
//   launch
//   argument ALLOCATION INDEX
//   variable ALLOCATION SPACE ELEMENT_BYTES COUNT WIDTH NAME TYPE
//   group NUMBER
//   step KIND LINE COLUMN WAITING FILE
//   ITEM ALLOCATION OFFSET BYTES VALUE       for each access of the step
//   cut                                      if the group was ended early
// A launch may take CLWB_LAUNCH_ACCESSES and CLWB_LAUNCH_INSTRUCTIONS, which its first CLWB_LEAST_GROUPS share. Further
// groups run while there is room, and are otherwise ended at once and left out.
#include "engine/tools/accesses/plugin/allocations.h"
#include "engine/tools/accesses/plugin/lockstep.h"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Instructions.h>

#include <algorithm>
#include <fstream>
#include <optional>
#include <utility>

namespace clwb::plugin {

namespace {

using oclgrind::Memory;
using oclgrind::WorkGroup;
using oclgrind::WorkItem;

/// As inside::AccessKind
enum Kind : uint32_t { Read, Write, Atomic, Barrier };
constexpr int wholeGroup = -1;

struct Touch {
    Kind kind;
    Place place;
    size_t bytes;
    uint64_t value = 0;
    int item = wholeGroup;
};

struct Step {
    const llvm::Instruction *instruction = nullptr;
    std::vector<Touch> touches;
};

size_t limitFrom(const char *variable)
{
    const char *text = std::getenv(variable);
    return text ? std::max<size_t>(std::strtoull(text, nullptr, 10), 1) : SIZE_MAX;
}

size_t linear(const oclgrind::Size3 &id, const oclgrind::Size3 &sizes)
{
    return id.x + sizes.x * (id.y + sizes.y * id.z);
}

class AccessPlugin : public oclgrind::Plugin
{
public:
    AccessPlugin(const oclgrind::Context *context, const std::string &log)
        : Plugin(context), m_log(log + ".plugin", std::ios::app)
    {}

    bool isThreadSafe() const override { return false; }

    void kernelBegin(const oclgrind::KernelInvocation *launch) override
    {
        m_launch = launch;
        m_code = {};
        m_hidden.reset();
        const oclgrind::Size3 counts = launch->getNumGroups();
        const size_t sharers = std::min(m_leastGroups, counts.x * counts.y * counts.z);
        m_mostAccesses = std::max<size_t>(m_launchAccesses / sharers, 1);
        m_mostInstructions = m_launchInstructions / sharers;
        m_spent = {};
        m_log << "launch\n";
    }

    void workGroupBegin(const WorkGroup *group) override
    {
        // Local memory has addresses only once there is a group. They are the same in each.
        if (!m_hidden)
            m_hidden = declareAllocations(m_log, *m_launch->getKernel(), *m_context->getGlobalMemory(), *group);
        const oclgrind::Size3 size = m_launch->getLocalSize();
        m_group = {.items = std::vector<Item>(size.x * size.y * size.z)};
        m_current = nullptr;
        m_group.leftOut = m_spent.groups >= m_leastGroups && m_spent.share + m_spent.largestShare > 1;
        if (m_group.leftOut)
            cutAt({});
        else
            m_log << "group\t" << linear(group->getGroupID(), m_launch->getNumGroups()) << '\n';
    }

    void memoryLoad(const Memory *memory, const WorkItem *, size_t address, size_t size) override
    {
        note(Read, *memory, address, size, nullptr);
    }
    void memoryLoad(const Memory *memory, const WorkGroup *, size_t address, size_t size) override
    {
        note(Read, *memory, address, size, nullptr);
    }
    void memoryStore(const Memory *memory, const WorkItem *, size_t address, size_t size, const uint8_t *data) override
    {
        note(Write, *memory, address, size, data);
    }
    void memoryStore(const Memory *memory, const WorkGroup *, size_t address, size_t size, const uint8_t *data) override
    {
        note(Write, *memory, address, size, data);
    }
    void memoryAtomicLoad(const Memory *memory, const WorkItem *, oclgrind::AtomicOp, size_t address,
                          size_t size) override
    {
        note(Atomic, *memory, address, size, nullptr);
    }

    void instructionExecuted(const WorkItem *workItem, const llvm::Instruction *instruction,
                             const oclgrind::TypedValue &) override
    {
        if (std::exchange(m_current, workItem) != workItem)
            m_item = static_cast<int>(linear(workItem->getLocalID(), m_launch->getLocalSize()));
        Item &item = m_group.items[m_item];
        const bool newBlock = item.trail.arrive(instruction, m_code);
        if (!m_touches.empty())
            keepTouches(item.trail.momentOf(instruction, m_code), instruction);

        // Half of the group's allowance goes to whoever asks first, as one work-item may do all the work.
        const bool spent = ++m_group.instructions > m_mostInstructions / 2;
        const bool overdrawn = ++item.instructions > m_mostInstructions / m_group.items.size() && spent;
        if (overdrawn && newBlock)
            cutAt(item.trail.momentOf(instruction, m_code));
        // A block may begin with a barrier. Then the work-item can be ended only behind it.
        item.pastCut |= newBlock && m_group.cut && item.trail.momentOf(instruction, m_code) >= *m_group.cut;
        if (item.pastCut)
            end(*workItem, instruction->getContext());
        item.trail.leave(instruction, m_code);
        m_group.waiting += workItem->getState() == WorkItem::BARRIER ? 1 : 0;
    }

    void workGroupBarrier(const WorkGroup *group, uint32_t) override
    {
        writeSteps();
        if (m_group.kept + m_touches.size() >= m_mostAccesses)
            cutAt({});
        if (!m_group.cut) {
            writeCopies(group->getCurrentBarrier());
            writeStep(Barrier, {group->getCurrentBarrier()});
            m_group.kept += m_touches.size() + 1;
        }
        m_touches.clear();
        m_group.waiting = 0;
    }

    void workGroupComplete(const WorkGroup *) override
    {
        writeSteps();
        if (m_group.leftOut)
            return;
        m_log << (m_group.cut ? "cut\n" : "") << std::flush;
        const double share =
            std::max(static_cast<double>(m_group.kept) / static_cast<double>(m_launchAccesses),
                     static_cast<double>(m_group.instructions) / static_cast<double>(m_launchInstructions));
        m_spent = {m_spent.groups + 1, m_spent.share + share, std::max(m_spent.largestShare, share)};
    }

private:
    struct Item {
        Trail trail;
        size_t instructions = 0;
        bool pastCut = false;
    };

    struct GroupState {
        std::vector<Item> items;
        std::map<Moment, Step> steps; ///< since the last barrier
        std::optional<Moment> cut;    ///< nothing from here on is kept
        size_t kept = 0;
        size_t instructions = 0;
        int waiting = 0;
        bool leftOut = false;
    };

    /// Of the launch's allowance, by its groups so far.
    struct Spending {
        size_t groups = 0;
        double share = 0;
        double largestShare = 0;
    };

    void note(Kind kind, const Memory &memory, size_t address, size_t size, const uint8_t *data)
    {
        if (memory.getAddressSpace() == oclgrind::AddrSpacePrivate || size == 0)
            return;
        Touch touch{kind, locate(memory, address), size};
        if (m_hidden->contains(touch.place.allocation))
            return;
        if (size <= sizeof touch.value && memory.isAddressValid(address, size))
            std::memcpy(&touch.value, data ? data : memory.getPointer(address), size);
        m_touches.push_back(touch);
    }

    /// Oclgrind reads a pixel one channel at a time.
    void joinNeighbours()
    {
        std::vector<Touch> joined;
        for (const Touch &touch : m_touches) {
            const auto before = std::ranges::find_if(joined, [&](const Touch &other) {
                return other.kind == touch.kind && other.place.allocation == touch.place.allocation &&
                       touch.place.offset >= other.place.offset &&
                       touch.place.offset <= other.place.offset + static_cast<int64_t>(other.bytes);
            });
            if (before == joined.end()) {
                joined.push_back(touch);
                continue;
            }
            const auto shift = static_cast<size_t>(touch.place.offset - before->place.offset);
            before->value |= shift < sizeof touch.value ? touch.value << 8 * shift : 0;
            before->bytes = std::max(before->bytes, shift + touch.bytes);
        }
        m_touches = joined;
    }

    void keepTouches(Moment moment, const llvm::Instruction *instruction)
    {
        if (m_touches.size() > 1)
            joinNeighbours();
        // One instruction, such as the copy of a struct, may make several steps.
        moment.insert(moment.end(), {0, 0});
        uint32_t turn = 0;
        for (Touch &touch : m_touches) {
            moment.end()[-2] = turn++;
            moment.back() = touch.kind;
            if (m_group.cut && moment >= *m_group.cut)
                break;
            touch.item = m_item;
            Step &step = m_group.steps[moment];
            step.instruction = instruction;
            step.touches.push_back(touch);
            if (++m_group.kept > m_mostAccesses)
                cutAt(m_group.steps.rbegin()->first);
        }
        m_touches.clear();
    }

    /// Drops whole steps from the end, so that those that remain lack no work-item.
    void cutAt(Moment moment)
    {
        if (m_group.cut && *m_group.cut <= moment)
            return;
        for (auto step = m_group.steps.lower_bound(moment); step != m_group.steps.end();) {
            m_group.kept -= step->second.touches.size();
            step = m_group.steps.erase(step);
        }
        m_group.cut = std::move(moment);
    }

    /// Makes a work-item return from all its calls. So an endless kernel ends too.
    static void end(const WorkItem &workItem, llvm::LLVMContext &context)
    {
        llvm::ReturnInst *instruction = llvm::ReturnInst::Create(context);
        oclgrind::TypedValue nothing{};
        while (workItem.getState() == WorkItem::READY)
            const_cast<WorkItem &>(workItem).dispatch(instruction, nothing);
        instruction->deleteValue();
    }

    void writeSteps()
    {
        for (const auto &[moment, step] : std::exchange(m_group.steps, {}))
            writeStep(step.touches[0].kind, step);
        if (m_group.cut)
            m_group.cut->clear(); // All that follows a barrier is later than the cut.
    }

    /// Oclgrind makes asynchronous copies when the group waits for them.
    void writeCopies(const llvm::Instruction *wait)
    {
        std::map<std::pair<Kind, int64_t>, std::vector<Touch>> copies;
        for (const Touch &touch : m_touches)
            copies[{touch.kind, touch.place.allocation}].push_back(touch);
        for (const auto &[key, touches] : copies)
            writeStep(key.first, {wait, touches});
    }

    void writeStep(Kind kind, const Step &step)
    {
        const llvm::DILocation *where = step.instruction->getDebugLoc().get();
        m_log << "step\t" << kind << '\t' << (where ? where->getLine() : 0) << '\t' << (where ? where->getColumn() : 0)
              << '\t' << (kind == Barrier ? m_group.waiting : 0) << '\t' << (where ? where->getFilename().str() : "")
              << '\n';
        for (const Touch &touch : step.touches) {
            m_log << touch.item << '\t' << touch.place.allocation << '\t' << touch.place.offset << '\t' << touch.bytes
                  << '\t' << touch.value << '\n';
        }
    }

    std::ofstream m_log;
    size_t m_launchAccesses = limitFrom("CLWB_LAUNCH_ACCESSES");
    size_t m_launchInstructions = limitFrom("CLWB_LAUNCH_INSTRUCTIONS");
    size_t m_leastGroups = limitFrom("CLWB_LEAST_GROUPS");
    size_t m_mostAccesses = 0; ///< for one group, as is the next
    size_t m_mostInstructions = 0;
    Spending m_spent;
    const oclgrind::KernelInvocation *m_launch = nullptr;
    CodeMap m_code;
    std::optional<std::set<int64_t>> m_hidden;
    GroupState m_group;
    const WorkItem *m_current = nullptr;
    int m_item = 0;
    std::vector<Touch> m_touches; ///< of the instruction under way
};

/// Never destroyed, as Oclgrind may release a context while the process exits.
auto &plugins = *new std::map<const oclgrind::Context *, std::unique_ptr<AccessPlugin>>;

} // namespace

extern "C" void initializePlugins(oclgrind::Context *context)
{
    if (const char *path = std::getenv("OCLGRIND_LOG"))
        context->registerPlugin((plugins[context] = std::make_unique<AccessPlugin>(context, path)).get());
}

extern "C" void releasePlugins(oclgrind::Context *context)
{
    context->unregisterPlugin(plugins[context].get());
    plugins.erase(context);
}

} // namespace clwb::plugin
