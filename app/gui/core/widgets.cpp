// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/widgets.h"

#include "app/gui/core/flatstyle.h"
#include "app/gui/core/theme.h"
#include "engine/base/findingtext.h"
#include "engine/base/tr.h"

#include <QApplication>
#include <QFontDatabase>
#include <QHBoxLayout>
#include <QMessageBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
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

QLabel *plainLabel(const QString &text, TextSize size)
{
    QLabel *label = plainLabel(text);
    setTextSize(*label, size);
    return label;
}

QLabel *quietLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QPushButton *primary(QPushButton *button)
{
    button->setProperty(FlatStyle::primaryProperty, true);
    return button;
}

QPushButton *buttonFor(QAction *action)
{
    auto *button = new QPushButton;
    const auto follow = [action, button] {
        button->setText(action->iconText());
        button->setIcon(action->icon());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QSplitter *splitterOf(Qt::Orientation orientation, const QWidgetList &parts, const QList<int> &shares)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (QWidget *part : parts) {
        splitter->addWidget(part);
        // Sizes beyond the room that there is are taken as proportions.
        sizes.append(1000 * shares.value(sizes.size(), 1));
    }
    splitter->setSizes(sizes);
    return splitter;
}

QWidget *columnOf(const QWidgetList &widgets)
{
    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget *widget : widgets)
        layout->addWidget(widget, widget == widgets.last() ? 1 : 0);
    return column;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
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

QString menuText(QString text)
{
    return text.replace(u'&', "&&");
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
