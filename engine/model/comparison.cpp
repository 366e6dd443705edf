// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/comparison.h"

#include <cmath>

namespace clwb {
namespace {

template <class T>
bool agrees(T actual, T expected, const Tolerance &tolerance)
{
    if constexpr (std::is_integral_v<T>) {
        const quint64 distance =
            static_cast<quint64>(std::max(actual, expected)) - static_cast<quint64>(std::min(actual, expected));
        return static_cast<double>(distance) <= tolerance.absolute;
    } else {
        const auto a = static_cast<double>(actual);
        const auto e = static_cast<double>(expected);
        if (!std::isfinite(e))
            return a == e || (std::isnan(a) && std::isnan(e));
        return std::abs(a - e) <= tolerance.absolute + tolerance.relative * std::abs(e);
    }
}

} // namespace

std::optional<Finding> compareContents(const QString &buffer, const DataType &type, QByteArrayView actual,
                                       QByteArrayView expected, const Tolerance &tolerance)
{
    if (actual == expected)
        return std::nullopt;

    const qint64 count = std::min(actual.size(), expected.size()) / type.size;
    std::vector<bool> differs(count);
    qint64 mismatches = 0;
    qint64 first = count;
    const Component *firstComponent = nullptr;
    for (const Component &component : type.components) {
        visitScalar(component.scalar, [&]<class T>(T) {
            for (qint64 element = 0; element < count; ++element) {
                const qint64 at = element * type.size + component.offset;
                if (agrees(loadUnaligned<T>(actual.data() + at), loadUnaligned<T>(expected.data() + at), tolerance))
                    continue;
                mismatches += differs[element] ? 0 : 1;
                differs[element] = true;
                if (element < first) {
                    first = element;
                    firstComponent = &component;
                }
            }
        });
    }
    if (!firstComponent)
        return std::nullopt;

    const qint64 at = first * type.size + firstComponent->offset;
    const bool named = !firstComponent->name.isEmpty() && !firstComponent->name.startsWith(u'[');
    return Finding{"wrong-result",
                   {{"buffer", buffer},
                    {"index", first},
                    {"field", named ? u'.' + firstComponent->name : firstComponent->name},
                    {"actual", scalarText(firstComponent->scalar, actual.data() + at)},
                    {"expected", scalarText(firstComponent->scalar, expected.data() + at)},
                    {"mismatches", mismatches},
                    {"count", count}}};
}

} // namespace clwb
