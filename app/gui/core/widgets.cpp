// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/widgets.h"

#include "engine/diagnosis/findingtext.h"
#include "engine/model/tr.h"

#include <QFontDatabase>
#include <QTextDocument>

namespace clwb {

QLabel *plainLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

void focusWithin(QWidget *panel)
{
    for (QWidget *widget : QWidgetList{panel} + panel->findChildren<QWidget *>()) {
        if (widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            widget->setFocus(Qt::ShortcutFocusReason);
            return;
        }
    }
}

QFont fixedFont()
{
    return QFontDatabase::systemFont(QFontDatabase::FixedFont);
}

QString abridged(const QString &text)
{
    constexpr qsizetype mostCharacters = 200'000;
    if (text.size() <= mostCharacters)
        return text;
    return text.left(mostCharacters) + u'\n' + Tr::tr("… and %L1 more characters").arg(text.size() - mostCharacters);
}

QString outcomeText(const Outcome &outcome)
{
    QStringList lines;
    for (const Finding &finding : outcome.findings) {
        const FindingText text = describe(finding);
        lines << text.message << text.fix;
    }
    lines.removeAll(QString());
    return lines.isEmpty() ? describe(outcome.status) : lines.join(u'\n');
}

} // namespace clwb
