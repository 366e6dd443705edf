// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/sourcetext.h"

#include <QRegularExpression>

namespace clwb {
namespace {

/// Blanks the first group of every match. What matches outside that group is passed over.
QString blanked(const QString &source, const QRegularExpression &pattern)
{
    QString result = source;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(source)) {
        for (qsizetype i = match.capturedStart(1); i < match.capturedEnd(1); ++i) {
            if (source[i] != u'\n')
                result[i] = u' ';
        }
    }
    return result;
}

QRegularExpressionMatch matchDefinition(const QString &code, const QString &function)
{
    const QString balanced = R"(\s*(\((?:[^()]++|(?1))*+\))[^;{}]*+(\{(?:[^{}]++|(?2))*+\}))";
    return QRegularExpression("\\b" + QRegularExpression::escape(function) + balanced).match(code);
}

} // namespace

QString withoutComments(const QString &source)
{
    static const QRegularExpression pattern(
        R"((//(?:[^\\\n]++|\\.?)*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?)|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]|\\.){1,4}')",
        QRegularExpression::DotMatchesEverythingOption);
    return blanked(source, pattern);
}

QString codeOnly(const QString &source)
{
    static const QRegularExpression pattern(
        R"((^[ \t]*#(?:[^\\\n]++|\\.?)*+|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]|\\.){1,4}'))",
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::MultilineOption);
    return blanked(withoutComments(source), pattern);
}

qsizetype findDefinition(const QString &code, const QString &function)
{
    return matchDefinition(code, function).capturedStart();
}

QString functionBody(const QString &code, const QString &function)
{
    return matchDefinition(code, function).captured(2);
}

} // namespace clwb
