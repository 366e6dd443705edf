// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace clwb::course {

/// What withFormulas() puts before each part of a formula, for a view that can raise and lower text.
namespace formula {
constexpr QChar level{0xE000};
constexpr QChar raised{0xE001};
constexpr QChar lowered{0xE002};
constexpr QChar end{0xE003};
} // namespace formula

/// Markdown in which each formula between dollar signs has become text on one line. docs/lessons.md has what they may
/// hold. Without `marked`, what is raised or lowered keeps its ^ or _.
QString withFormulas(const QString &markdown, bool marked);

/// A remark of a lesson as plain text, for a table or a report.
QString withoutMarkdown(const QString &remark);

} // namespace clwb::course
