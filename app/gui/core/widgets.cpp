// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/widgets.h"

#include "app/gui/core/theme.h"
#include "engine/base/findingtext.h"
#include "engine/base/tr.h"

#include <QApplication>
#include <QFontDatabase>
#include <QHBoxLayout>
#include <QMessageBox>
#include <QPainter>
#include <QPlainTextEdit>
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
            widget->window()->setAttribute(Qt::WA_KeyboardFocusChange); // so that its frame shows
            widget->setFocus(Qt::ShortcutFocusReason);
            return;
        }
    }
}

void paintFocus(QPainter &painter, const QWidget &widget)
{
    if (!widget.hasFocus() || !widget.window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    painter.setPen(QPen(widget.palette().highlight(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRect(0, 0, painter.device()->width(), painter.device()->height()).adjusted(1, 1, -1, -1));
}

QMessageBox *showWarning(QWidget *parent, const QString &text)
{
    auto *box = new QMessageBox(QMessageBox::Warning, "CL Workbench", text, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return box;
}

void colorByVerdict(QLabel &label, std::optional<bool> good)
{
    QPalette colors;
    if (good)
        colors.setColor(QPalette::WindowText, verdictColor(QApplication::palette(), *good));
    label.setPalette(colors);
}

QPlainTextEdit *readOnlyText(const QString &accessibleName)
{
    auto *view = new QPlainTextEdit;
    view->setAccessibleName(accessibleName);
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setFont(fixedFont());
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    return view;
}

QHBoxLayout *rowOf(const QWidgetList &widgets)
{
    auto *row = new QHBoxLayout;
    for (QWidget *widget : widgets)
        row->addWidget(widget);
    return row;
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
