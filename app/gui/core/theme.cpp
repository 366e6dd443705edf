// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/theme.h"

#include "app/gui/core/flatstyle.h"

#include <QApplication>
#include <QToolTip>
#include <QWidget>

#include <array>

namespace clwb {
namespace {

constexpr auto textSizeProperty = "textSize";

QPalette paletteFor(bool dark)
{
    const QColor window(dark ? 0x282B30 : 0xF3F4F6);
    const QColor base(dark ? 0x1E2024 : 0xFFFFFF);
    const QColor text(dark ? 0xE6E7E9 : 0x1B1F24);
    QPalette palette(dark ? QColor(0x363A41) : base, window);
    for (const QPalette::ColorRole role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(base, text, 0.45));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.035));
    palette.setColor(QPalette::Midlight, blend(window, text, 0.08));
    palette.setColor(QPalette::Mid, blend(window, text, 0.18));
    palette.setColor(QPalette::Highlight, QColor(0x2A6FB8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(dark ? 0x6CB4FF : 0x0B5CAD));
    // Explanations are written in it, so it has a contrast of 4.5 to 1 or more.
    palette.setColor(QPalette::PlaceholderText, QColor(dark ? 0xA0A4AA : 0x636972));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    static const bool systemIsDark = isDark(QApplication::palette());
    if (!dynamic_cast<FlatStyle *>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(paletteFor(theme == Theme::System ? systemIsDark : theme == Theme::Dark));
    QToolTip::setPalette(QApplication::palette());
}

void setTextSize(QWidget &widget, TextSize size)
{
    static constexpr std::array scales = {0.9, 1.0, 1.25, 1.7};
    QFont font;
    font.setPointSizeF(QFontInfo(QApplication::font()).pointSizeF() * scales.at(static_cast<size_t>(size)));
    font.setBold(size != TextSize::Small);
    widget.setFont(font);
    widget.setProperty(textSizeProperty, static_cast<int>(size));
}

void setInterfaceFont(const QFont &font)
{
    QApplication::setFont(font);
    for (QWidget *widget : QApplication::allWidgets()) {
        if (const QVariant size = widget->property(textSizeProperty); size.isValid())
            setTextSize(*widget, static_cast<TextSize>(size.toInt()));
    }
}

QColor blend(const QColor &from, const QColor &to, double share)
{
    const auto between = [share](int one, int other) { return qRound(one + (other - one) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

QColor seriesColor(int index)
{
    // Okabe and Ito's palette.
    static constexpr std::array<QRgb, 6> colors = {0x2E86C8, 0xE69F00, 0x009E73, 0xCC79A7, 0xD55E00, 0x56B4E9};
    return colors.at(static_cast<size_t>(index) % colors.size());
}

QColor colorOf(CommandKind kind)
{
    return seriesColor(kind == CommandKind::Kernel  ? 0
                       : kind == CommandKind::Write ? 1
                       : kind == CommandKind::Read  ? 2
                                                    : 5);
}

QColor verdictColor(const QPalette &palette, bool good)
{
    if (isDark(palette))
        return good ? QColor(0x6FD08C) : QColor(0xFF8A80);
    return good ? QColor(0x14702F) : QColor(0xB3261E);
}

} // namespace clwb
