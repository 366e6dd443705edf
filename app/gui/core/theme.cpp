// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleFactory>
#include <QStyleOption>

#include <array>

namespace clwb {
namespace {

/// Fusion marks check boxes, the current tab and grids darker than the window, which a dark window hides.
class OutlinedFusion : public QProxyStyle
{
public:
    OutlinedFusion() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || !isDark(option->palette) || option->state.testFlag(State_HasFocus))
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        QProxyStyle::drawControl(element, option, painter, widget);
        if (element == CE_TabBarTabShape && isDark(option->palette) && option->state.testFlag(State_Selected))
            painter->fillRect(option->rect.adjusted(2, option->rect.height() - 3, -2, -1), option->palette.link());
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *returned) const override
    {
        if (hint == SH_Table_GridLineColor && option && isDark(option->palette))
            return static_cast<int>(option->palette.color(QPalette::Window).lighter(170).rgba());
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }
};

QPalette paletteOf(const QColor &window, const QColor &base, const QColor &text)
{
    QPalette palette(window, window);
    const QColor faint((text.red() + base.red()) / 2, (text.green() + base.green()) / 2,
                       (text.blue() + base.blue()) / 2);
    for (const QPalette::ColorRole role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, isDark(palette) ? base.lighter(120) : base.darker(104));
    palette.setColor(QPalette::Highlight, QColor(0x2A6FB8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(isDark(palette) ? 0x6CB4FF : 0x0B5CAD));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    // Native styles ignore a palette, so a chosen theme brings Fusion with it.
    static const QString systemStyle = QApplication::style()->name();
    static const QPalette systemPalette = QApplication::palette();
    const bool isFusion = dynamic_cast<OutlinedFusion *>(QApplication::style()) != nullptr;
    if (const bool wantsFusion = theme != Theme::System || systemStyle == "fusion"; wantsFusion != isFusion)
        QApplication::setStyle(wantsFusion ? new OutlinedFusion : QStyleFactory::create(systemStyle));
    QPalette palette = (theme == Theme::Light  ? paletteOf(QColor(0xEFEFEF), Qt::white, QColor(0x1A1A1A))
                        : theme == Theme::Dark ? paletteOf(QColor(0x2F3237), QColor(0x202225), QColor(0xE6E6E6))
                                               : systemPalette);
    // Explanations are written in it, so it has a contrast of 4.5 to 1 or more.
    palette.setColor(QPalette::PlaceholderText, QColor(isDark(palette) ? 0x9DA0A4 : 0x696969));
    QApplication::setPalette(palette);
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
