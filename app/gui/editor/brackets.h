// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <optional>

class QTextDocument;

namespace clwb {

class Highlighter;

/// Whether the character at `position` is a bracket outside comments and strings.
bool isBracket(const QTextDocument &document, Highlighter &highlighter, int position);

/// The position of the partner of the bracket at `position`, if it has one within some thousand lines.
std::optional<int> matchingBracket(const QTextDocument &document, Highlighter &highlighter, int position);

} // namespace clwb
