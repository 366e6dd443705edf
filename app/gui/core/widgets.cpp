// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/widgets.h"

#include "engine/diagnosis/findingtext.h"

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
