// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/findingtext.h"

#include "engine/base/quantities.h"
#include "engine/base/tr.h"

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
    if (asBytes && integerOf(value) >= 1024)
        return Tr::tr("%1 bytes (%2)").arg(integerOf(value)).arg(QLocale().formattedDataSize(integerOf(value), 1));
    if (asBytes)
        return Tr::tr("%1 bytes").arg(integerOf(value));
    return value.isDouble() ? QString::number(value.toDouble()) : value.toVariant().toString();
}

const Listed<FieldForm>
    bytesForm({"bytes", [](const QCborValue &value, const QCborMap &) { return argumentText(value, true); }});
const Listed<FieldForm>
    nanosecondsForm({"time", [](const QCborValue &value, const QCborMap &) { return formatTime(value.toDouble()); }});
/// With a decimal prefix for the unit after it.
const Listed<FieldForm> prefixedForm({"prefixed", [](const QCborValue &value, const QCborMap &) {
                                          return formatPrefixed(value.toDouble(), {});
                                      }});

/// In one pass, so that braces in a user's text stay as they are.
QString filledIn(const char *wording, const QCborMap &arguments)
{
    static const QRegularExpression placeholder(R"(\{(\w+)(?::(\w+))?\})");
    const QString text = QCoreApplication::translate("Findings", wording);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        const QCborValue value = arguments.value(match.captured(1));
        const Listed<FieldForm> *form = Listed<FieldForm>::first;
        while (form && match.captured(2) != QLatin1StringView(form->name))
            form = form->next;
        result += text.mid(copied, match.capturedStart() - copied) +
                  (form ? form->write(value, arguments) : argumentText(value, false));
        copied = match.capturedEnd();
    }
    return (result + text.mid(copied)).trimmed();
}

} // namespace

FindingText describe(const Finding &finding)
{
    const std::string id = finding.id.toStdString();
    const std::string wordingCase = finding.wordingCase().toStdString();
    const QCborMap &arguments = finding.arguments;
    const Listed<Wording> *wording = Listed<Wording>::first;
    while (wording && (wording->wordingCase != wordingCase || (wording->id != id && wording->id != "*")))
        wording = wording->next;
    if (!wording) // It comes from a newer release, or from a damaged file.
        return {finding.id + u' ' + QCborValue(arguments).toDiagnosticNotation()};

    FindingText text{filledIn(wording->message, arguments), filledIn(wording->fix, arguments),
                     filledIn(wording->meaning, arguments), finding.as<Assessment>().command};
    for (const Finding &further : finding.furtherSentences())
        text.message = Tr::tr("%1 %2").arg(text.message, describe(further).message);
    return text;
}

QString describeCertainty(const Finding &finding)
{
    const auto [certainty, helped, command, fatal] = finding.as<Assessment>();
    if (helped == true)
        return Tr::tr("This cause is proven: the fix was tried in a separate test, and it helped.");
    const QString text = certainty == Assessment::proven   ? Tr::tr("This cause is proven.")
                         : certainty == Assessment::likely ? Tr::tr("This cause is likely, but not proven.")
                                                           : QString();
    return helped == false ? Tr::tr("%1 The fix was tried in a separate test, and did not help by itself.").arg(text)
                           : text;
}

QString describe(Status status)
{
    const QStringList texts = {Tr::tr("ok"),         Tr::tr("build failed"), Tr::tr("invalid launch"),
                               Tr::tr("run failed"), Tr::tr("wrong result"), Tr::tr("check failed"),
                               Tr::tr("crashed"),    Tr::tr("timed out"),    Tr::tr("stopped"),
                               Tr::tr("no device"),  Tr::tr("bad input"),    Tr::tr("check incomplete")};
    return texts.value(static_cast<int>(status), Tr::tr("run failed"));
}

QString describe(Severity severity)
{
    return QStringList{Tr::tr("error"), Tr::tr("warning"), Tr::tr("note")}.value(static_cast<int>(severity));
}

} // namespace clwb
