// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/builtins.h"

#include <QSet>

namespace clwb {

/// Something that a pointer can point into: a variable, or what a kernel's argument stands for.
struct MemoryObject {
    const Node *declaration = nullptr;
    bool isArgument = false; ///< and not the parameter that holds the pointer
    bool isRead = false;
    bool isWritten = false; ///< plainly
    bool hasAtomics = false;
    bool escapes = false; ///< a pointer to it is kept in memory, or as an integer
    /// Each divides the place and the size of every write to it: of the whole write, and of each scalar in that.
    qint64 smallestWrite = 128;
    qint64 smallestPart = 8;

    bool changes() const { return isWritten || hasAtomics; }
    AddressSpace space() const;
};

/// A read or write of memory, by an operator or by a built-in function.
struct MemoryAccess {
    const Node *node = nullptr; ///< the expression that is read or assigned to, or the call
    QSet<int> targets;
    Touch touch = Touch::Read;
};

/// Which objects each pointer may point into, and what is done to them, whatever the order of the statements.
class MemoryUse
{
public:
    /// The target of a pointer that was loaded from memory or made from an integer: any object that escapes.
    static constexpr int anywhere = -1;

    /// For these kernels, and all that they call.
    MemoryUse(const SyntaxTree &tree, const QList<const Node *> &kernels);

    const QList<const Node *> &functions() const { return m_functions; }
    bool isLaunched(const Node &kernel) const { return m_kernels.contains(&kernel); }
    const QList<MemoryObject> &objects() const { return m_objects; }
    const QList<MemoryAccess> &accesses() const { return m_accesses; }

    // These give an index into objects(), or -1.
    int objectOf(const Node &variable) const { return m_variables.value(&variable, -1); }
    int argumentOf(const Node &parameter) const { return m_arguments.value(&parameter, -1); }

    /// Whether it is an array, a struct, outside private memory, or has its address taken.
    bool isInMemory(const Node &variable) const { return m_variables.contains(&variable); }
    /// What a variable is given after its declaration, by = and += and their kin; for a parameter, also by callers.
    QList<const Node *> assignedTo(const Node &variable) const { return m_assigned.value(&variable); }
    bool isIncremented(const Node &variable) const { return m_incremented.contains(&variable); }

    /// For an expression that is a pointer, an image or a sampler.
    QSet<int> targetsOf(const Node &pointer) const;
    /// For one that can be assigned to. Empty if that is a variable outside memory.
    QSet<int> holdersOf(const Node &place) const;
    /// With the objects that `anywhere` stands for.
    QSet<int> resolved(const QSet<int> &targets) const;

    /// Whether some pointer is cast so that it may not be aligned.
    bool mayMisalign() const { return m_mayMisalign; }

    /// The variable of which a place is the whole or a part. Null if the place is reached through a pointer.
    static const Node *rootOf(const Node &place);

private:
    void declare(const Node &node);
    void noteAssignment(const Node &node);
    void followPointers();
    void noteEscape(const Node &node);
    void noteAccesses(const Node &node);
    void noteCall(const Node &call);
    void add(const MemoryAccess &access, qint64 whole, qint64 part);

    QList<const Node *> m_kernels;
    QList<const Node *> m_functions;
    QList<MemoryObject> m_objects;
    QList<MemoryAccess> m_accesses;
    QHash<const Node *, int> m_variables;
    QHash<const Node *, int> m_arguments;
    QHash<const Node *, QList<const Node *>> m_assigned; ///< for a function, what it returns
    QSet<const Node *> m_incremented;
    QHash<const Node *, QSet<int>> m_pointsTo;
    bool m_mayMisalign = false;
};

} // namespace clwb
