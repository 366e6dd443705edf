// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/sourceview.h"

namespace clwb {

// What the preprocessor shows of a program's macros. Without Clang all of these are empty.

/// The macros that the source defines only if the build options do not, with its own value for each: a number or a
/// name.
QMap<QString, QString> defaultMacros(const BuildResult &build);

/// Those of `names` that only choose between alternatives, in an #if or as the whole condition of an if.
QStringList switchesAmong(const BuildResult &build, const QStringList &names);

/// Those of `names` that the source defines whatever the build options say.
QStringList overriddenAmong(const BuildResult &build, const QStringList &names);

} // namespace clwb
