// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/findingtext.h"

#include "engine/diagnosis/wordings.h"
#include "engine/model/tr.h"

#include <QLocale>
#include <QRegularExpression>

namespace clwb {
namespace {

QString argumentText(const QCborValue &value, bool asBytes)
{
    if (value.isArray()) {
        QStringList items;
        for (const auto &item : value.toArray())
            items.append(argumentText(item, asBytes));
        return items.join(", ");
    }
    if (asBytes && value.toInteger() >= 1024)
        return Tr::tr("%1 bytes (%2)").arg(value.toInteger()).arg(QLocale().formattedDataSize(value.toInteger(), 1));
    if (asBytes)
        return Tr::tr("%1 bytes").arg(value.toInteger());
    return value.isDouble() ? QString::number(value.toDouble()) : value.toVariant().toString();
}

/// In one pass, so that braces in a user's text stay as they are.
QString filledIn(const char *wording, const QCborMap &arguments)
{
    static const QRegularExpression placeholder(R"(\{(\w+)(:bytes)?\})");
    const QString text = QCoreApplication::translate("Findings", wording);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        result += text.mid(copied, match.capturedStart() - copied) +
                  argumentText(arguments.value(match.captured(1)), match.capturedLength(2) > 0);
        copied = match.capturedEnd();
    }
    return (result + text.mid(copied)).trimmed();
}

} // namespace

FindingText describe(const Finding &finding)
{
    const QString wordingCase = finding.arguments.value(QString("case")).toString();
    const QString key = wordingCase.isEmpty() ? finding.id : finding.id + u'/' + wordingCase;
    for (const Wording &wording : wordings()) {
        if (key == QLatin1StringView(wording.key))
            return {filledIn(wording.message, finding.arguments), filledIn(wording.fix, finding.arguments)};
    }
    return {key + u' ' + QCborValue(finding.arguments).toDiagnosticNotation(), {}};
}

QString describe(Status status)
{
    const QStringList texts = {Tr::tr("ok"),         Tr::tr("build failed"), Tr::tr("invalid launch"),
                               Tr::tr("run failed"), Tr::tr("wrong result"), Tr::tr("check failed"),
                               Tr::tr("crashed"),    Tr::tr("timed out"),    Tr::tr("stopped"),
                               Tr::tr("no device"),  Tr::tr("bad input")};
    return texts.value(static_cast<int>(status));
}

QString describe(Severity severity)
{
    return QStringList{Tr::tr("error"), Tr::tr("warning"), Tr::tr("note")}.value(static_cast<int>(severity));
}

} // namespace clwb
