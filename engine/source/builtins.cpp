// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/builtins.h"

#include <QRegularExpression>

namespace clwb {

namespace {

std::optional<Builtin> vectorAccess(const Node &call)
{
    static const QRegularExpression pattern(R"(^v(load|store)(a?)(?:_half)?(\d*)(_rt.)?$)");
    const QRegularExpressionMatch match = pattern.match(call.name);
    if (!match.hasMatch())
        return std::nullopt;
    const int elements = std::max(1, match.captured(3).toInt());
    const bool isAligned = match.capturedLength(2) > 0;
    const int stride = isAligned && elements == 3 ? 4 : elements;
    const int aligned = isAligned ? stride : 1;
    const bool loads = match.captured(1) == "load";
    return Builtin{Builtin::Role::Memory,
                   {loads ? Builtin::Operand{1, 0, -1, Touch::Read, elements, stride, aligned}
                          : Builtin::Operand{2, 1, 0, Touch::Write, elements, stride, aligned}}};
}

Builtin atomicAccess(const Node &call)
{
    const int operand = call.children.size() > 1 && !call.name.contains("flag") ? 1 : -1;
    if (call.name.endsWith("cmpxchg"))
        return {Builtin::Role::Exchange, {{.stored = 2, .touch = Touch::Atomic}}};
    if (call.name.contains("compare_exchange"))
        return {Builtin::Role::Exchange, {{.stored = 2, .touch = Touch::Atomic}, {.pointer = 1}}};
    if (call.name.contains("_load"))
        return {Builtin::Role::Memory, {{.touch = Touch::AtomicLoad}}};
    return {Builtin::Role::Memory,
            {{.stored = operand, .touch = call.name == "atomic_init" ? Touch::Write : Touch::Atomic}}};
}

Builtin classify(const Node &call)
{
    using enum Builtin::Role;
    using Pattern = QRegularExpression;
    static const QList<std::pair<Builtin::Role, Pattern>> roles = {
        {Barrier, Pattern("^(work_group_)?barrier$")},
        {SubGroupBarrier, Pattern("^sub_group_barrier$")},
        {Fence, Pattern("(mem|work_item)_fence$")},
        {Copy, Pattern("^async_work_group_(strided_)?copy$")},
        {Wait, Pattern("^wait_group_events$")},
        {Print, Pattern("^printf$")},
        {ImageRead, Pattern("^read_image")},
        {ImageWrite, Pattern("^write_image")},
        {NoEffect, Pattern("^(get_image_|get_fence$|(__builtin_)?prefetch$|(__)?to_(global|local|private)$)")},
        {Unknown, Pattern("pipe|enqueue_|block_(read|write)")},
        {WorkItem, Pattern("^get_")},
        {Collective, Pattern("^work_group_")},
        {SubGroup, Pattern("sub_group_")}};
    static const Pattern secondResult("^(fract|modf|frexp|sincos|lgamma_r|remquo)$");

    for (const auto &[role, pattern] : roles) {
        if (call.name.contains(pattern))
            return {role};
    }
    if (std::ranges::none_of(call.children, [](const Node *argument) { return argument->type->refersToObject(); }))
        return {};
    if (call.name.contains(secondResult))
        return {Memory, {{.pointer = static_cast<int>(call.children.size()) - 1, .stored = 0, .touch = Touch::Write}}};
    return call.name.startsWith("atom") ? atomicAccess(call) : vectorAccess(call).value_or(Builtin{Unknown});
}

} // namespace

Builtin Builtin::of(const Node &call)
{
    // The analyses ask again and again.
    thread_local QHash<std::pair<QString, qsizetype>, Builtin> known;
    const std::pair key(call.name, call.children.size());
    const Builtin builtin = known.contains(key) ? known[key] : known[key] = classify(call);
    const bool fits = std::ranges::all_of(builtin.operands, [&](const Operand &operand) {
        return std::max(operand.pointer, operand.stored) < call.children.size() &&
               call[operand.pointer].type->is(Type::Kind::Pointer);
    });
    return fits ? builtin : Builtin{Role::Unknown};
}

bool hasRole(const Node &node, Builtin::Role role)
{
    return node.isBuiltinCall() && Builtin::of(node).is(role);
}

} // namespace clwb
