// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QRegularExpression>

#include <toml++/toml.h>

// The TOML of experiments, lessons and courses.
namespace clwb {

/// Throws InputError, naming the line.
toml::table parseToml(const QString &text);

/// Matches each string and each comment, and captures the comment.
const QRegularExpression &tomlStringOrComment();

/// Throws InputError.
[[noreturn]] void refuseLine(qint64 line, const QString &message);

} // namespace clwb
