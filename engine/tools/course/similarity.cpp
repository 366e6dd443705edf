// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/similarity.h"

#include "engine/model/sourcetext.h"

#include <QMap>
#include <QRegularExpression>
#include <QSet>

#include <numeric>

namespace clwb::course {
namespace {

constexpr qsizetype tokensInRun = 6;
constexpr qsizetype leastOwnRuns = 30;
constexpr double leastSharedPart = 0.75;

/// Each run of some tokens, with its names numbered by their first use in it.
QSet<size_t> runsOf(const QString &code)
{
    static const QRegularExpression token(R"([\p{L}_]\w*|\d[\w.]*|[^\s{}])",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression word(R"(\A(?!(for|while|do|if|else|return|switch|break)\z)[\p{L}_])");
    QStringList tokens;
    QList<bool> isName;
    for (const QRegularExpressionMatch &match : token.globalMatch(withoutComments(code))) {
        tokens.append(match.captured());
        isName.append(tokens.last().contains(word));
    }
    QSet<size_t> runs;
    for (qsizetype first = 0; first + tokensInRun <= tokens.size(); ++first) {
        size_t hash = 0;
        for (qsizetype at = first; at < first + tokensInRun; ++at)
            hash = isName[at] ? qHashMulti(0, hash, tokens.indexOf(tokens[at], first) - first)
                              : qHashMulti(1, hash, tokens[at]);
        runs.insert(hash);
    }
    return runs;
}

} // namespace

QList<QList<qsizetype>> findSimilar(const QStringList &answers, const QString &starter)
{
    const QSet<size_t> given = runsOf(starter);
    QList<QSet<size_t>> own;
    QList<qsizetype> setOf(answers.size());
    std::iota(setOf.begin(), setOf.end(), 0);
    for (qsizetype index = 0; index < answers.size(); ++index) {
        own.append(runsOf(answers[index]) - given);
        for (qsizetype other = 0; other < index && own[index].size() >= leastOwnRuns; ++other) {
            if (setOf[other] == setOf[index] || own[other].size() < leastOwnRuns)
                continue;
            const qsizetype shared =
                std::ranges::count_if(own.at(index), [&](size_t run) { return own.at(other).contains(run); });
            if (static_cast<double>(shared) >=
                leastSharedPart * static_cast<double>(std::max(own[index].size(), own[other].size())))
                std::ranges::replace(setOf, qsizetype{setOf[index]}, qsizetype{setOf[other]});
        }
    }
    QMap<qsizetype, QList<qsizetype>> sets;
    for (qsizetype index = 0; index < answers.size(); ++index)
        sets[setOf[index]].append(index);
    QList<QList<qsizetype>> found = sets.values();
    found.removeIf([](const QList<qsizetype> &set) { return set.size() < 2; });
    return found;
}

} // namespace clwb::course
