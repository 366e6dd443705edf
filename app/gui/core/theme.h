// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runrecord.h"

#include <QColor>
#include <QPalette>

class QWidget;

namespace clwb {

enum class Theme { System, Light, Dark };

void applyTheme(Theme theme);
bool isDark(const QPalette &palette);
/// That share of the way from one colour to the other.
QColor blend(const QColor &from, const QColor &to, double share);

/// All margins and gaps, in pixels.
struct Space {
    static constexpr int small = 4;
    static constexpr int medium = 8;
    static constexpr int large = 16;
};

/// All type but the usual one. The last three are bold.
enum class TextSize { Small, Caption, Heading, Headline };
void setTextSize(QWidget &widget, TextSize size);
/// Sets the usual font, which the other sizes follow.
void setInterfaceFont(const QFont &font);

/// Colours for data that stay apart for colour-blind eyes, on light and dark alike. They repeat after six.
QColor seriesColor(int index);
QColor colorOf(CommandKind kind);
/// For text that tells of a failure, or of a success.
QColor verdictColor(const QPalette &palette, bool good);

} // namespace clwb
