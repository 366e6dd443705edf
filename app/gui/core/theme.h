// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runrecord.h"

#include <QColor>
#include <QPalette>

namespace clwb {

enum class Theme { System, Light, Dark };

void applyTheme(Theme theme);
bool isDark(const QPalette &palette);

/// Colours for data that stay apart for colour-blind eyes, on light and dark alike. They repeat after six.
QColor seriesColor(int index);
QColor colorOf(CommandKind kind);
/// For text that tells of a failure, or of a success.
QColor verdictColor(const QPalette &palette, bool good);

} // namespace clwb
