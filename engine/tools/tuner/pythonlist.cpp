// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/pythonlist.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/arithmetic.h"
#include "engine/experiment/sweepaxis.h"

#include <QRegularExpression>

namespace clwb {
namespace {

constexpr int maxListNesting = 8;

/// Splits at a separator that stands outside all brackets and quotes.
QStringList splitOutside(const QString &text, const QString &separator)
{
    QStringList parts;
    qsizetype begin = 0;
    int depth = 0;
    QChar quote;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        if (!quote.isNull()) {
            quote = letter == quote ? QChar() : quote;
        } else if (letter == u'"' || letter == u'\'') {
            quote = letter;
        } else if (letter == u'(' || letter == u'[' || letter == u')' || letter == u']') {
            depth += letter == u'(' || letter == u'[' ? 1 : -1;
        } else if (depth == 0 && at >= begin && QStringView(text).mid(at).startsWith(separator)) {
            parts.append(text.mid(begin, at - begin).trimmed());
            begin = at + separator.size();
        }
    }
    return parts << text.mid(begin).trimmed();
}

void checkLength(const QStringList &items)
{
    if (items.size() > SweepAxis::maxValues)
        throw InputError(Tr::tr("A parameter has at most %L1 values.").arg(SweepAxis::maxValues));
}

QString itemText(const QString &item, const Scope &scope)
{
    static const QRegularExpression quoted(R"(\A(['"])(.*)\1\z)");
    if (const QRegularExpressionMatch match = quoted.match(item); match.hasMatch())
        return match.captured(2);
    const Number number = evaluate(item == "true" || item == "false" ? item[0].toUpper() + item.mid(1) : item, scope);
    return numberText(number);
}

QStringList rangeOf(const QStringList &bounds)
{
    QList<qint64> numbers;
    for (const QString &bound : bounds)
        numbers.append(evaluateInteger(bound, {}));
    if (numbers.size() == 1)
        numbers.prepend(0);
    const qint64 step = numbers.value(2, 1);
    if (numbers.size() > 3 || step == 0)
        throw InputError(Tr::tr("range() takes up to three numbers, and a step that is not zero."));
    QStringList items;
    for (qint64 value = numbers[0]; step > 0 ? value < numbers[1] : value > numbers[1];) {
        checkLength(items << QString::number(value));
        if (qAddOverflow(value, step, &value))
            break;
    }
    return items;
}

QStringList listOf(const QString &text, int depth);

QStringList comprehensionOf(const QString &element, const QString &loop, int depth)
{
    const QString variable = loop.section(" in ", 0, 0).trimmed();
    const QStringList clauses = splitOutside(loop.section(" in ", 1), " if ");
    QStringList items;
    for (const QString &each : listOf(clauses[0], depth + 1)) {
        const Scope scope = [&](const QString &name) {
            return name == variable ? std::optional(evaluate(each, {})) : std::nullopt;
        };
        if (std::all_of(clauses.begin() + 1, clauses.end(),
                        [&](const QString &test) { return isTrue(evaluate(test, scope)); }))
            items.append(itemText(element, scope));
    }
    return items;
}

QStringList listOf(const QString &text, int depth)
{
    static const QRegularExpression form(R"(\A(?|(range|list|) ?\((.*)\)|(\[)(.*)\])\z)");
    QStringList items;
    for (const QString &term : splitOutside(text, "+")) {
        const QRegularExpressionMatch match = form.match(term);
        const QStringList loop = splitOutside(match.captured(2), " for ");
        if (!match.hasMatch() || depth > maxListNesting || loop.size() > 2)
            throw InputError(
                Tr::tr("“%1” is not a list, a range() or a list comprehension with one loop.").arg(term.left(80)));
        if (loop.size() == 2) {
            items += comprehensionOf(loop[0], loop[1], depth);
        } else if (match.captured(1) == "list") {
            items += listOf(match.captured(2), depth + 1);
        } else if (match.captured(1) == "range") {
            items += rangeOf(splitOutside(match.captured(2), ","));
        } else {
            for (const QString &item : splitOutside(match.captured(2), ",")) {
                if (!item.isEmpty())
                    checkLength(items << itemText(item, {}));
            }
        }
        checkLength(items);
    }
    return items;
}

} // namespace

QStringList evaluatePythonList(const QString &text)
{
    return listOf(text.simplified(), 0);
}

} // namespace clwb
