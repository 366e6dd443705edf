// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/memoryuse.h"

namespace clwb {

/// Every purpose keeps accesses inside their objects and the work-items of a group together at barriers.
enum class Purpose {
    Check,  ///< also follows races and uninitialised values
    Count,  ///< counts bytes, and how often each statement runs
    Record, ///< writes down the accesses of chosen groups
    Sample, ///< also their statements
    Debug,  ///< their accesses, their statements and the values of their variables
};

/// A place in the source that can report something.
struct Site {
    const Node *node = nullptr;
    QString array; ///< where an index is checked against an array's own length
    qint64 length = 0;
};

/// An operator or a built-in function that computes.
struct Operation {
    const Node *node = nullptr;
    const Type *type = nullptr;
    int each = 1; ///< for each lane
};

/// What the launch of an instrumented kernel must provide; see resources/instrumentation/context.cl.
struct KernelNeeds {
    qint64 localBytes = 0;    ///< of its own __local variables
    qint64 localGranules = 0; ///< their shadow
    bool votes = false;
    bool copies = false;
    bool hasSubGroupBarriers = false;
    /// It has atomics and fences, with which work-items can wait for each other in ways that Check does not follow.
    bool mayHaveLocks = false;
};

struct Instrumented {
    /// The first object's id. Below it are a pointer into nothing, and a string.
    static constexpr int firstObject = 2;

    QString text; ///< goes behind the files of resources/instrumentation
    QList<Site> sites;
    QList<qsizetype>
        places;           ///< for each loop and call of a recorded path, numbered from 1, how many sites come before it
    QList<quint32> steps; ///< the sites at which the debugger can stop
    QHash<const Node *, quint32> variables; ///< the site that stands for each one whose values are written down
    /// Statements, and the parts of them that may run more or less often, each with its counter.
    QHash<const Node *, qsizetype> counters;
    QList<Operation> operations;
    QMap<QString, KernelNeeds> kernels;
    int knownObjects = 0;       ///< that a pointer from memory may point into
    qint64 programGranules = 0; ///< the shadow of __global variables outside the kernels
    bool masks = false;         ///< some function switches work-items off
};

/// Rewrites the kernels of `use`, and empties all other functions. `granules` has an entry for each global argument
/// that needs a shadow, by its index in use.objects(): the bytes that one entry of the shadow stands for. Throws a
/// Failure with a NotInstrumented.
Instrumented instrument(const SyntaxTree &tree, const MemoryUse &use, Purpose purpose,
                        const QHash<int, qint64> &granules);

struct NotInstrumented {
    QString name;
    CLWB_FINDING("not-instrumented", Error, name)
    CLWB_CASE(asAssembly, "assembly", Findings::tr("The kernel has assembly that may touch memory."),
              Findings::tr("Check a plain OpenCL C version of it."))
    CLWB_CASE(asCall, "call", Findings::tr("It is not known what {name} does with memory."))
    CLWB_CASE(asJump, "jump",
              Findings::tr(
                  "A goto, a switch or a ?: decides whether a barrier is reached, and may differ between work-items."),
              Findings::tr("Write it with if and loops."))
    CLWB_CASE(asConstruct, "construct", Findings::tr("This part of the language is not supported: {name}."))
};

} // namespace clwb
