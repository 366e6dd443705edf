// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/tr.h"
#include <string_view>

namespace clwb {

/// The English of a finding. "{name}" stands for a field, and "{name:form}" for one in a FieldForm, such as "bytes".
struct Wording {
    std::string_view id;          ///< "*" if it serves any
    std::string_view wordingCase; ///< tells apart the wordings of one id
    std::string_view fieldNames;
    const char *message;
    const char *fix;
    const char *meaning;

    /// `key` is "id" or "id/case". `variant` is a case of that id, or another such key.
    consteval Wording(std::string_view fields, std::string_view key, std::string_view variant, const char *seen,
                      const char *toDo = "", const char *background = "")
        : fieldNames(fields), message(seen), fix(toDo), meaning(background)
    {
        constexpr size_t none = std::string_view::npos;
        const bool isWholeKey = variant.find('/') != none;
        const std::string_view whole = isWholeKey ? variant : key;
        const size_t slash = whole.find('/');
        id = whole.substr(0, slash);
        wordingCase = slash == none ? variant : whole.substr(slash + 1);
        for (const std::string_view text : {message, fix, meaning}) {
            for (size_t at = text.find('{'); at != none; at = text.find('{', at + 1)) {
                const size_t end = text.find_first_of(":} ", at);
                if (end != none && text[end] != ' ' && end > at + 1 && !hasField(text.substr(at + 1, end - at - 1)))
                    throw "The wording names a field that the finding does not have.";
            }
        }
    }

private:
    consteval bool hasField(std::string_view name) const
    {
        for (std::string_view rest = fieldNames; !rest.empty();) {
            const size_t end = std::min(rest.find(','), rest.size());
            if (rest.substr(0, end) == name)
                return true;
            rest.remove_prefix(std::min(end + 2, rest.size()));
        }
        return false;
    }
};

/// Each object joins a list before main() begins, so that what is defined beside its use can be found by name.
template <class T>
struct Listed : T {
    static inline const Listed *first = nullptr;
    const Listed *next;

    explicit Listed(const T &value) noexcept : T(value), next(std::exchange(first, this)) {}
};

/// A way to write a field, which gets all of the finding's fields too.
struct FieldForm {
    const char *name;
    QString (*write)(const QCborValue &value, const QCborMap &fields);
};

} // namespace clwb
