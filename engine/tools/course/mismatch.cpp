// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/mismatch.h"

#include "engine/model/comparison.h"

#include <cmath>

namespace clwb::course {
namespace {

struct WrongInLesson {
    QString buffer;
    qint64 index = 0;
    QString field, actual, expected;
    qint64 mismatches = 0, count = 0;
    QString at;
    CLWB_FINDING("wrong-result/lesson", Error, buffer, index, field, actual, expected, mismatches, count, at)
    CLWB_WORDING(Findings::tr("{buffer}[{index}]{field} is {actual}, and should be {expected}. Elements that differ: "
                              "{mismatches} of {count}. Test case: {at}."))
};

using Values = QList<double>;

Values valuesOf(const BufferData &data)
{
    Values values(data.numberCount());
    for (qint64 index = 0; index < values.size(); ++index)
        values[index] = toDouble(data.number(index));
    return values;
}

/// An output may begin as NaN.
bool isSame(double one, double other)
{
    return one == other || (std::isnan(one) && std::isnan(other));
}

/// Only to name a pattern: compareContents() gives the verdict.
class PatternFinder
{
public:
    PatternFinder(const BufferData &actual, const BufferData &expected, const BufferData &initial, Tolerance tolerance)
        : m_actual(valuesOf(actual)), m_expected(valuesOf(expected)), m_initial(valuesOf(initial)),
          m_tolerance(tolerance), m_floating(isFloating(actual.shape.type.components[0].scalar))
    {

        for (qint64 index = 0; index < m_actual.size(); ++index) {
            if (!agree(m_actual[index], m_expected[index]))
                m_wrong.append(index);
        }
    }

    /// `group` counts numbers, not elements.
    std::optional<Finding> cause(qint64 group) const
    {
        const qint64 count = m_actual.size();
        const bool several = m_wrong.size() >= 4;
        if (m_wrong.isEmpty())
            return {};
        if (std::ranges::equal(m_actual, m_initial, isSame))
            return LessonMistake{}.asNothing();
        if (allWrong([&](qint64 i) { return isSame(m_expected[i], m_initial[i]); }))
            return LessonMistake{}.asOutside();
        if (allWrong([&](qint64 i) { return isSame(m_actual[i], m_initial[i]); }))
            return std::ranges::equal(m_actual.mid(m_wrong[0]), m_initial.mid(m_wrong[0]), isSame)
                       ? LessonMistake{}.asTail()
                       : LessonMistake{}.asUnwritten();
        if (!std::isfinite(m_actual[m_wrong[0]]))
            return LessonMistake{}.asNan();
        if (m_floating && allWrong([&](qint64 i) { return std::abs(m_actual[i] / m_expected[i] - 1) < 1e-3; }))
            return LessonMistake{}.asRounding();
        for (const qint64 by : {-1, 1}) {
            if (several && allWrong([&](qint64 i) {
                    return i + by < 0 || i + by >= count || agree(m_actual[i], m_expected[i + by]) ||
                           m_expected[i + by] == m_initial[i + by];
                }))
                return LessonMistake{}.asShifted();
        }
        const double factor = m_actual[m_wrong.last()] / m_expected[m_wrong.last()];
        if (several && factor != 0 && allWrong([&](qint64 i) { return agree(m_actual[i], factor * m_expected[i]); }))
            return LessonMistake{}.asScaled();
        if (std::ranges::equal(sorted(m_actual), sorted(m_expected), std::bind_front(&PatternFinder::agree, this)))
            return LessonMistake{}.asPermuted();
        if (group > 2 && several && m_wrong[0] == group && m_wrong.size() > (count - group) / 2)
            return LessonMistake{}.asFirstGroup();
        if (group > 4 && m_wrong.size() > 1 && allWrong([&](qint64 i) { return (i + 1) % group < 2; }))
            return LessonMistake{}.asGroupEdges();
        return several && allWrong([&](qint64 i) { return m_actual[i] < m_expected[i]; })
                   ? std::optional(LessonMistake{}.asTooSmall())
                   : std::nullopt;
    }

private:
    bool agree(double actual, double expected) const
    {
        return isSame(actual, expected) ||
               std::abs(actual - expected) <=
                   m_tolerance.absolute.value_or(0) + (m_floating ? m_tolerance.relative * std::abs(expected) : 0);
    }

    bool allWrong(const std::function<bool(qint64)> &holds) const { return std::ranges::all_of(m_wrong, holds); }

    static Values sorted(Values values)
    {
        values.removeIf([](double value) { return std::isnan(value); });
        std::ranges::sort(values);
        return values;
    }

    Values m_actual;
    Values m_expected;
    Values m_initial;
    Tolerance m_tolerance;
    bool m_floating;
    QList<qint64> m_wrong;
};

QString elementText(const BufferData &data, qint64 index)
{
    const DataType &type = data.shape.type;
    QStringList numbers;
    for (const Component &component : type.components.mid(0, 4))
        numbers.append(scalarText(component.scalar, data.bytes.constData() + index * type.size + component.offset));
    return numbers.join(", ");
}

} // namespace

std::optional<Mismatch> Mismatch::find(const QString &name, const BufferData &actual, const Trial &trial,
                                       const Tolerance &tolerance, qint64 groupSize)
{
    const BufferData expected = trial.expected[name];
    const DataType &type = expected.shape.type;
    const std::optional<Finding> finding = compareContents(name, type, actual.bytes, expected.bytes, tolerance);
    if (!finding)
        return std::nullopt;
    Mismatch mismatch{*finding};
    auto wrong = finding->as<WrongInLesson>();
    wrong.at = caseText(trial.at);
    mismatch.finding.reword(wrong);
    // The default tolerance follows the whole buffer, and not the one element.
    Tolerance ofOne = tolerance;
    if (!ofOne.absolute && isFloating(type.components[0].scalar))
        ofOne.absolute = ofOne.relative * typicalSize(type, type.components[0], expected.bytes);
    mismatch.cause =
        PatternFinder(actual, expected, trial.initial[name], ofOne).cause(groupSize * type.components.size());

    const qint64 first = wrong.index;

    for (qint64 index = std::max<qint64>(first - 1, 0); index < std::min(first + 3, expected.shape.count); ++index) {
        const auto element = [&](const BufferData &data) {
            return QByteArrayView(data.bytes).sliced(index * type.size, type.size);
        };
        mismatch.rows.append({name + QString("[%1]").arg(index), elementText(actual, index),
                              elementText(expected, index),
                              compareContents(name, type, element(actual), element(expected), ofOne).has_value()});
    }
    return mismatch;
}

} // namespace clwb::course
