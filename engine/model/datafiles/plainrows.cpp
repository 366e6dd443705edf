// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/datafiles/plainrows.h"

#include "engine/base/parallel.h"

#include <charconv>
#include <numeric>

namespace clwb {
namespace {

/// Stops and returns false if `take` does.
template <class Take>
bool forEachRow(std::string_view text, Take take)
{
    while (!text.empty()) {
        std::string_view row = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(row.size() + 1, text.size()));
        while (row.ends_with('\r') || row.ends_with(' '))
            row.remove_suffix(1);
        if (!row.empty() && !take(row))
            return false;
    }
    return true;
}

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

/// Returns the end of the number, or null. An integer's place takes whole numbers without rounding them.
const char *storeNumber(const char *first, const char *end, Scalar scalar, char *place)
{
    if (end - first > 1 && first[0] == '0' && isDigit(first[1]))
        return nullptr; // It may be the rest of a number that a comma has split.
    if (!isFloating(scalar)) {
        qint64 whole = 0;
        const auto [rest, error] = std::from_chars(first, end, whole);
        if (error == std::errc() && (rest == end || (*rest != '.' && *rest != 'e' && *rest != 'E')))
            return writeScalar(scalar, whole, place) ? rest : nullptr;
        quint64 large = 0;
        if (const auto [after, failure] = std::from_chars(first, end, large); error == std::errc::result_out_of_range)
            return failure == std::errc() && writeScalar(scalar, large, place) ? after : nullptr;
    }
    double value = 0;
    const auto [rest, error] = std::from_chars(first, end, value);
    return error == std::errc() && writeScalar(scalar, value, place) ? rest : nullptr;
}

} // namespace

PlainRows::PlainRows(QByteArrayView text, Form form) : m_form(form)
{
    constexpr size_t pieceBytes = 1 << 20;
    for (std::string_view rest(text.data(), text.size()); !rest.empty(); rest.remove_prefix(m_pieces.back().size()))
        m_pieces.push_back(rest.substr(0, rest.find('\n', pieceBytes)));
    m_firstRows.resize(m_pieces.size() + 1);
    forEachInParallel(std::ssize(m_pieces), [&](qsizetype index) {
        qint64 rows = 0;
        forEachRow(m_pieces[index], [&](std::string_view) { return ++rows; });
        m_firstRows[index + 1] = rows;
    });
    std::partial_sum(m_firstRows.begin(), m_firstRows.end(), m_firstRows.begin());
}

bool PlainRows::readInto(BufferData &data, qint64 firstNumber) const
{
    const DataType &type = data.shape.type;
    const qint64 lanes = type.components.size();
    std::atomic isPlain = true;
    forEachInParallel(std::ssize(m_pieces), [&, bytes = data.bytes.data()](qsizetype index) {
        const qint64 number = firstNumber + m_firstRows[index] * m_form.columns;
        char *element = bytes + number / lanes * type.size;
        qint64 lane = number % lanes;
        const auto readRow = [&](std::string_view row) {
            const char *next = row.data();
            const char *end = next + row.size();
            const auto skipSpaces = [&] { next = std::find_if(next, end, [](char each) { return each != ' '; }); };
            for (qint64 column = 0; column < m_form.columns; ++column) {
                if (column > 0 && (next == end || *next != m_form.separator))
                    return false;
                next += column > 0 ? 1 : 0;
                skipSpaces();
                const Component &component = type.components[lane];
                next = storeNumber(next, end, component.scalar, element + component.offset);
                if (!next)
                    return false;
                if (++lane == lanes) {
                    lane = 0;
                    element += type.size;
                }
            }
            return next == end;
        };
        std::string withPoints;
        if (m_form.decimalMark != '.') {
            withPoints = m_pieces[index];
            std::ranges::replace(withPoints, '.', '?'); // A table may not have both.
            std::ranges::replace(withPoints, m_form.decimalMark, '.');
        }
        if (isPlain && !forEachRow(withPoints.empty() ? m_pieces[index] : withPoints, readRow))
            isPlain = false;
    });
    return isPlain;
}

} // namespace clwb
