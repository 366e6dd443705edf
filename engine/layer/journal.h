// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/format.h"

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

// This process's journal. Any thread may write to it; what is written is in the file at once, whatever happens next.
namespace clwb::layer {

struct Entry {
    EntryKind kind;
    std::uint16_t index = 0;
    std::uint32_t call = 0;
    std::span<const Word> words;
    std::string_view text;
};

/// The file is made at the first entry, and anew in a forked child.
void openJournal(const std::string &folder);
/// Gives a Begin its number, and returns the entry's.
std::uint32_t append(Entry entry);
void markExited();

inline void note(EntryKind kind, std::uint32_t call, std::initializer_list<Word> words, std::string_view text = {})
{
    append({kind, 0, call, {words.begin(), words.size()}, text});
}

template <class T>
Word wordOf(T value)
{
    if constexpr (std::is_pointer_v<T>)
        return reinterpret_cast<std::uintptr_t>(value);
    else
        return static_cast<Word>(value);
}

} // namespace clwb::layer
