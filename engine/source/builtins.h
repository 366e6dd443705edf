// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/syntax.h"

namespace clwb {

/// What an access does. An atomic load is set apart from other atomics, since it changes nothing.
enum class Touch { Read, Write, Atomic, AtomicLoad };

/// What a call of a built-in function does besides computing a value.
struct Builtin {
    enum class Role {
        Arithmetic,
        WorkItem, ///< get_global_id() and its kin
        NoEffect, ///< it takes pointers or images, but reaches no memory through them
        Print,
        Memory,   ///< see `operands`
        Exchange, ///< an atomic compare and exchange
        ImageRead,
        ImageWrite,
        Copy, ///< async_work_group_copy(), strided or not
        Wait,
        Barrier,
        SubGroupBarrier,
        Collective, ///< work_group_reduce_add() and the like
        SubGroup,
        Fence,
        Unknown, ///< it takes a pointer, and we cannot tell what for
    };

    /// Memory that it reaches through one of its arguments.
    struct Operand {
        int pointer = 0; ///< the argument's index, as are the next two; -1 for none
        int offset = -1;
        int stored = -1;
        Touch touch = Touch::Read;
        int elements = 1;
        int stride = 1;  ///< the elements for each unit of the offset
        int aligned = 1; ///< to so many elements
    };

    Role role = Role::Arithmetic;
    QList<Operand> operands;

    /// Of a call that is not to a function of the user's.
    static Builtin of(const Node &call);

    bool is(Role other) const { return role == other; }
    /// Whether all work-items of a group must make the call together.
    bool synchronises() const { return is(Role::Barrier) || is(Role::Collective) || is(Role::Copy) || is(Role::Wait); }
};

/// Whether the node is a call of a built-in function with that role.
bool hasRole(const Node &node, Builtin::Role role);

} // namespace clwb
