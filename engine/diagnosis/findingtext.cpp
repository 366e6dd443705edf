// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/findingtext.h"

#include "engine/diagnosis/errorcodes.h"
#include "engine/diagnosis/machine/chain.h"
#include "engine/diagnosis/wordings.h"
#include "engine/model/quantities.h"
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
    if (asBytes && integerOf(value) >= 1024)
        return Tr::tr("%1 bytes (%2)").arg(integerOf(value)).arg(QLocale().formattedDataSize(integerOf(value), 1));
    if (asBytes)
        return Tr::tr("%1 bytes").arg(integerOf(value));
    return value.isDouble() ? QString::number(value.toDouble()) : value.toVariant().toString();
}

/// In one pass, so that braces in a user's text stay as they are.
QString filledIn(const char *wording, const QCborMap &arguments)
{
    static const QRegularExpression placeholder(R"(\{(\w+)(?::(bytes|link|time|prefixed))?\})");
    const QString text = QCoreApplication::translate("Findings", wording);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        const QCborValue value = arguments.value(match.captured(1));
        const QString form = match.captured(2);
        result += text.mid(copied, match.capturedStart() - copied) + (form == "link"   ? describe(fromCbor<Link>(value))
                                                                      : form == "time" ? formatTime(value.toDouble())
                                                                      : form == "prefixed"
                                                                          ? formatPrefixed(value.toDouble(), {})
                                                                          : argumentText(value, form == "bytes"));
        copied = match.capturedEnd();
    }
    return (result + text.mid(copied)).trimmed();
}

} // namespace

FindingText describe(const Finding &finding)
{
    const QCborMap &arguments = finding.arguments;
    if (arguments.contains(QString("also"))) { // Further findings, whose messages follow its own.
        Finding alone = finding;
        const auto others = fromCbor<QList<Finding>>(alone.arguments.take(QString("also")));
        FindingText text = describe(alone);
        for (const Finding &other : others)
            text.message = Tr::tr("%1 %2").arg(text.message, describe(other).message);
        return text;
    }
    const QString wordingCase = arguments.value(QString("case")).toString();
    if (wordingCase == "code") { // It is known only by its error code, and the table of codes has the words.
        const QString message = describe(Finding{"opencl-error",
                                                 {{"call", arguments[QString("call")]},
                                                  {"name", arguments[QString("name")]},
                                                  {"code", arguments[QString("code")]}}})
                                    .message;
        const ErrorCause *cause =
            usualCause(fromCbor<int>(arguments[QString("code")]), arguments[QString("call")].toString());
        return cause ? FindingText{Tr::tr("%1 The usual cause: %2").arg(message, errorText(cause->text)),
                                   errorText(cause->fix)}
                     : FindingText{message};
    }
    const QString key = wordingCase.isEmpty() ? finding.id : finding.id + u'/' + wordingCase;
    for (const auto table :
         {wordings(), programWordings(), profilerWordings(), checkWordings(), exchangeWordings(), limitWordings(),
          tuningWordings(), clusterWordings(), recordingWordings(), courseWordings(), insideWordings(),
          installationWordings(), driverWordings(), windowsWordings()}) {
        for (const Wording &wording : table) {
            if (key == QLatin1StringView(wording.key)) {
                return {filledIn(wording.message, arguments), filledIn(wording.fix, arguments),
                        filledIn(wording.meaning, arguments), arguments.value(QString("command")).toString()};
            }
        }
    }
    return {key + u' ' + QCborValue(arguments).toDiagnosticNotation(), {}};
}

QString describeCertainty(const Finding &finding)
{
    const QCborValue helped = finding.arguments.value(QString("helped"));
    const QString certainty = finding.arguments.value(QString("certainty")).toString();
    if (helped.isTrue())
        return Tr::tr("This cause is proven: the fix was tried in a fresh probe, and it helped.");
    const QString text = certainty == "proven"   ? Tr::tr("This cause is proven.")
                         : certainty == "likely" ? Tr::tr("This cause is likely, but not proven.")
                                                 : QString();
    return helped.isFalse() ? Tr::tr("%1 The fix was tried in a fresh probe, and did not help by itself.").arg(text)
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
