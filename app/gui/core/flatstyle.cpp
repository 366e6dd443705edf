// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/flatstyle.h"

#include "app/gui/core/icons.h"
#include "app/gui/core/theme.h"

#include <QAbstractButton>
#include <QPainter>
#include <QStyleOption>

namespace clwb {

namespace {

void paintRounded(QPainter &painter, const QRect &rect, const QBrush &fill, const QPen &edge)
{
    constexpr double radius = 4;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

bool isPrimary(const QStyleOption &option, const QWidget *widget)
{
    return widget && widget->property(FlatStyle::primaryProperty).toBool() &&
           option.state.testFlag(QStyle::State_Enabled);
}

void paintButton(QPainter &painter, const QStyleOption &option, const QWidget *widget)
{
    const QPalette &palette = option.palette;
    const bool primary = isPrimary(option, widget);
    const bool flat = option.state.testFlag(QStyle::State_AutoRaise);
    const double pressure = option.state & (QStyle::State_Sunken | QStyle::State_On)                  ? 0.12
                            : option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled) ? 0.06
                                                                                                      : 0;
    const QColor rest = palette.color(primary ? QPalette::Highlight : flat ? QPalette::Window : QPalette::Button);
    const QColor fill = blend(rest, palette.color(QPalette::WindowText), pressure);
    paintRounded(painter, option.rect, fill, primary || flat ? fill : palette.color(QPalette::Mid));
}

template <class Option>
Option withLightText(const QStyleOption *option)
{
    Option changed = *qstyleoption_cast<const Option *>(option);
    changed.palette.setColor(QPalette::ButtonText, option->palette.color(QPalette::HighlightedText));
    return changed;
}

void paintBottomLine(QPainter &painter, QRect rect, const QBrush &brush, int thickness = 1)
{
    rect.setTop(rect.bottom() + 1 - thickness);
    painter.fillRect(rect, brush);
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return paintButton(*painter, *option, widget);
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget:
        return;
    case PE_Frame:
        painter->save();
        painter->setPen(option->palette.color(QPalette::Midlight));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        return painter->restore();
    case PE_IndicatorTabClose:
        return icon("paint-none")
            .paint(painter, option->rect, Qt::AlignCenter,
                   option->state.testFlag(State_Raised) ? QIcon::Normal : QIcon::Disabled);
    case PE_IndicatorCheckBox:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion's outline is darker than the window, which a dark window hides.
        if (isDark(option->palette) && !option->state.testFlag(State_HasFocus))
            paintRounded(*painter, option->rect, Qt::NoBrush, option->palette.color(QPalette::PlaceholderText));
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const QPalette &palette = option->palette;
    if (element == CE_PushButtonLabel && isPrimary(*option, widget)) {
        const auto label = withLightText<QStyleOptionButton>(option);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        if (option->state.testFlag(State_Selected))
            paintBottomLine(*painter, option->rect.adjusted(Space::small, 0, -Space::small, 0), palette.link(), 2);
        else if (option->state.testFlag(State_MouseOver))
            painter->fillRect(option->rect, palette.midlight());
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, palette.mid());
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, palette.window());
        paintBottomLine(*painter, option->rect, palette.midlight());
    } else if (element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    const QPalette &palette = option->palette;
    const auto *box = qstyleoption_cast<const QStyleOptionComboBox *>(option);
    if (control == CC_ScrollBar) {
        const double strength = option->state & (State_MouseOver | State_Sunken) ? 0.5 : 0.3;
        painter->fillRect(option->rect, palette.base());
        paintRounded(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                     blend(palette.color(QPalette::Base), palette.color(QPalette::Text), strength), Qt::NoPen);
    } else if (box && !box->editable) {
        const bool focused = option->state.testFlags(State_HasFocus | State_KeyboardFocusChange);
        paintRounded(*painter, option->rect, palette.button(),
                     palette.color(focused ? QPalette::Highlight : QPalette::Mid));
        const int side = option->fontMetrics.height();
        icon("go-down").paint(painter, alignedRect(option->direction, Qt::AlignCenter, {side, side},
                                                   subControlRect(control, option, SC_ComboBoxArrow, widget)));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    if (control != CC_ScrollBar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    // With no arrows, the groove has the whole length.
    const auto &bar = *qstyleoption_cast<const QStyleOptionSlider *>(option);
    const bool across = bar.orientation == Qt::Horizontal;
    const int length = across ? bar.rect.width() : bar.rect.height();
    const qint64 whole = std::max<qint64>(qint64{bar.maximum} - bar.minimum + bar.pageStep, 1);
    const int size = std::min(length, std::max(int(qint64{length} * bar.pageStep / whole), 2 * Space::large));
    const int start = sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - size);
    const auto span = [&](int from, int count) {
        return across ? QRect(from, 0, count, bar.rect.height()) : QRect(0, from, bar.rect.width(), count);
    };
    return part == SC_ScrollBarSlider    ? span(start, size)
           : part == SC_ScrollBarSubPage ? span(0, start)
           : part == SC_ScrollBarAddPage ? span(start + size, length - start - size)
           : part == SC_ScrollBarGroove  ? bar.rect
                                         : QRect();
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_SplitterWidth:
        return 1;
    case PM_ScrollBarExtent:
        return 12;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
        return 0;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
    case PM_LayoutHorizontalSpacing:
        return Space::medium;
    case PM_LayoutVerticalSpacing:
        return Space::small;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *returned) const
{
    if (hint == SH_Table_GridLineColor && option)
        return static_cast<int>(option->palette.color(QPalette::Midlight).rgba());
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace clwb
