// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringView>

namespace clwb {

struct TextRange {
    int start = 0;
    int end = 0;

    int length() const { return end - start; }
    bool operator==(const TextRange &) const = default;
};

inline bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber() || character == u'_';
}

/// The word that touches `index` on either side; empty if none does.
inline TextRange wordAround(QStringView text, int index)
{
    TextRange word{index, index};
    while (word.start > 0 && isWordCharacter(text[word.start - 1]))
        --word.start;
    while (word.end < text.size() && isWordCharacter(text[word.end]))
        ++word.end;
    return word;
}

} // namespace clwb
