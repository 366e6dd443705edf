// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/taborder.h"

#include <QScrollArea>
#include <QSplitter>

namespace clwb {
namespace {

QWidgetList shownChildren(const QWidget &widget)
{
    QWidgetList children = widget.findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    if (const auto *splitter = qobject_cast<const QSplitter *>(&widget))
        std::ranges::stable_sort(children, {}, std::bind_front(&QSplitter::indexOf, splitter));
    children.removeIf([](const QWidget *child) { return !child->isVisible() || child->isWindow(); });
    return children;
}

/// The widget that has the focus is always among them, to count from.
QWidgetList stopsIn(QWidget &widget)
{
    QWidgetList stops;
    for (QWidget *child : shownChildren(widget))
        stops += stopsIn(*child);
    // An area scrolls to the controls in it, so only one without any needs a stop.
    const bool onlyHolds = qobject_cast<QScrollArea *>(&widget) && !stops.isEmpty();
    const bool takesTab = widget.isEnabled() && (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy();
    if ((takesTab && !onlyHolds) || widget.window()->focusWidget() == &widget)
        stops.prepend(&widget);
    return stops;
}

} // namespace

void focusWithin(QWidget &panel)
{
    panel.window()->setAttribute(Qt::WA_KeyboardFocusChange); // so that its frame shows
    (panel.focusProxy() ? &panel : stopsIn(panel).value(0, &panel))->setFocus(Qt::ShortcutFocusReason);
}

bool moveFocusIn(QWidget &window, bool forward)
{
    QWidgetList panels = shownChildren(window);
    std::ranges::stable_sort(panels, {}, [](const QWidget *panel) { return std::pair(panel->x(), panel->y()); });
    QWidgetList stops;
    for (QWidget *panel : std::as_const(panels))
        stops += stopsIn(*panel);
    if (stops.isEmpty())
        return false;
    if (!forward)
        std::ranges::reverse(stops);

    QWidget *next = stops[(stops.indexOf(window.focusWidget()) + 1) % stops.size()];
    window.setAttribute(Qt::WA_KeyboardFocusChange);
    next->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget *parent = next->parentWidget(); parent; parent = parent->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(parent))
            area->ensureWidgetVisible(next);
    }
    return true;
}

} // namespace clwb
