// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/help/builtins.h"

#include "app/gui/editor/help/tables.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace clwb {
namespace {

QStringList expandBraces(const QString &pattern)
{
    const qsizetype open = pattern.indexOf(u'{');
    if (open < 0)
        return {pattern};
    const qsizetype close = pattern.indexOf(u'}', open);
    QStringList expanded;
    for (const QString &choice : pattern.mid(open + 1, close - open - 1).split(u','))
        expanded += expandBraces(pattern.left(open) + choice + pattern.mid(close + 1));
    return expanded;
}

void addFunction(QMap<QString, BuiltinHelp> &all, QString signature, const char *meaning)
{
    const qsizetype end = signature.indexOf(u'(');
    const qsizetype start = std::max(signature.lastIndexOf(u' ', end), signature.lastIndexOf(u'*', end)) + 1;
    const QString name = signature.mid(start, end - start);
    static const QRegularExpression typeInName(R"(^(?:convert|as)_([a-z]+\d*(?:_t)?))");
    static const QRegularExpression widthInName(R"(\d+)");
    signature.replace(u'@', typeInName.match(name).captured(1)).replace(u'#', widthInName.match(name).captured());
    all.insert(name, {signature, meaning});
}

} // namespace

const QMap<QString, BuiltinHelp> &builtins()
{
    static const QMap<QString, BuiltinHelp> table = [] {
        QMap<QString, BuiltinHelp> all;
        for (const auto topic : {executionHelp(), imageHelp(), mathsHelp(), memoryHelp()}) {
            for (const HelpEntry &entry : topic) {
                for (const QString &signature : expandBraces(QString::fromLatin1(entry.signature)))
                    addFunction(all, signature, entry.meaning);
            }
        }
        return all;
    }();
    return table;
}

QString builtinHelp(const QString &name)
{
    const auto builtin = builtins().find(name);
    if (builtin == builtins().end())
        return {};
    return QString("<p style='white-space:pre'><code><b>%1</b></code></p><p>%2</p>")
        .arg(builtin->signature.toHtmlEscaped(),
             QCoreApplication::translate("Builtins", builtin->meaning).toHtmlEscaped());
}

} // namespace clwb
