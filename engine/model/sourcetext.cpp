// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/sourcetext.h"

#include <QRegularExpression>

namespace clwb {

QString withoutComments(const QString &source)
{
    // A comment is the first group. Strings match too, so that one inside them is passed over.
    static const QRegularExpression pattern(
        R"((//(?:[^\\\n]++|\\.?)*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?)|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]|\\.){1,4}')",
        QRegularExpression::DotMatchesEverythingOption);
    QString result = source;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(source)) {
        for (qsizetype i = match.capturedStart(1); i < match.capturedEnd(1); ++i) {
            if (source[i] != u'\n')
                result[i] = u' ';
        }
    }
    return result;
}

} // namespace clwb
