// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/parallel.h"
#include "engine/model/datafiles/formats.h"
#include "engine/model/datafiles/plainrows.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <charconv>
#include <cmath>
#include <csv.h>

namespace clwb {
namespace {

/// A spreadsheet's errors, such as #N/A and #DIV/0!, are no comments.
bool isComment(const QString &text)
{
    static const QRegularExpression comment(R"(^\s*#(?!(N/A|NV|[\p{Lu}/0]+[!?]|#+)\s*($|[,;\t])))");
    return text.startsWith(u'#') && text.contains(comment);
}

/// Semicolons and tabs come first, because with them a comma may be a decimal one. Only the last row is looked at: a
/// title may hold anything.
char separatorOf(const QString &text, Reading reading)
{
    QString line;
    for (qsizetype end = text.size(); end > 0 && (line.isEmpty() || isComment(line));) {
        const qsizetype newline = text.lastIndexOf(u'\n', end - 1);
        line = text.sliced(newline + 1, end - newline - 1).trimmed();
        end = newline;
    }
    for (const char separator : {';', '\t'}) {
        if (line.contains(QLatin1Char(separator)))
            return separator;
    }
    if (reading == Reading::Thousands)
        return ';';
    if (reading == Reading::DecimalCommas)
        return line.contains(u' ') ? ' ' : ';';
    if (line.contains(u','))
        return ',';
    static const QRegularExpression numbersWithSpaces(R"((?i)^((?:[-+.\de]|nan|inf(?:inity)?)++)(?: +(?1))++$)");
    return numbersWithSpaces.match(line).hasMatch() ? ' ' : ',';
}

bool isWhole(Number number)
{
    return !std::holds_alternative<double>(number);
}

QString notANumber(qint64 line, qsizetype column, const QString &cell)
{
    return Tr::tr("Row %1, column %2 holds “%3”, which is not a plain number.")
        .arg(QString::number(line), QString::number(column + 1), cell.left(40));
}

QString howToReadCommas()
{
    return Tr::tr(
        "If the commas belong to the numbers, add “as decimal-commas” or “as thousands” after the file's name.");
}

/// Takes the table's rows in order, passing over those that stand before the numbers.
class Table
{
public:
    Table(char separator, Reading reading) : m_separator(separator), m_reading(reading) {}

    void addCell(const QString &cell) { m_cells.append(cell); }
    void endRow();
    /// Throws if the table is faulty, or can be read in two ways.
    void check(const DataType &type) const;
    /// NumPy writes them as a comment.
    QStringList headings() const { return m_headings.size() > 1 ? m_headings : m_comment; }

    /// That of further rows, if no rows of plain numbers could change what check() says.
    std::optional<PlainRows::Form> settledForm() const;
    /// Its numbers, with room for so many more rows.
    BufferData toBuffer(const DataType &type, qint64 moreRows) const;

    std::vector<Number> numbers;
    qint64 rows = 0;

private:
    std::optional<Number> parse(QString cell);
    bool isHeading(const QStringList &cells);

    char m_separator;
    Reading m_reading;
    QStringList m_cells;
    qint64 m_line = 0;
    qsizetype m_columns = 0;
    QStringList m_headings;
    qint64 m_headingLine = 0;
    QStringList m_comment;
    QString m_error;
    QString m_perhapsThousands;
    bool m_sawDecimalPoint = false;
    bool m_sawDecimalComma = false;
    bool m_sawUngrouped = false;
    bool m_sawLeadingZero = false;
    bool m_allMayBeGroups = true;   ///< every cell but the first of its row has three digits
    bool m_allMayBeDecimals = true; ///< every row is a whole number, a comma and digits
};

std::optional<Number> Table::parse(QString cell)
{
    cell.replace(QChar(0x2212), u'-');
    static const QRegularExpression grouped(R"(^[-+]?\d{1,3}(?:([,.'\p{Zs}])\d{3})(?:\1\d{3})*+(?:(?!\1)[.,]\d+)?$)");
    if (const QRegularExpressionMatch match =
            m_reading == Reading::Thousands ? grouped.match(cell) : QRegularExpressionMatch();
        match.hasMatch())
        cell.remove(match.captured(1));
    else if (m_reading == Reading::Thousands && cell.contains(u','))
        return std::nullopt;
    if (m_reading == Reading::DecimalCommas && cell.contains(u',') && cell.contains(grouped))
        cell.remove(u'.');
    bool ok = false;
    if (const qint64 value = cell.toLongLong(&ok); ok) {
        m_sawUngrouped = m_sawUngrouped || value >= 1000;
        m_sawLeadingZero = m_sawLeadingZero || (cell.size() > 1 && cell.startsWith(u'0'));
        return value == 0 && cell.startsWith(u'-') ? Number(-0.0) : value;
    }
    if (const quint64 value = cell.toULongLong(&ok); ok)
        return value;
    const bool comma = cell.contains(u',');
    const double value = QString(cell).replace(u',', u'.').toDouble(&ok);
    if (!ok) {
        // As C, Java and JavaScript print them. Qt knows only nan and inf.
        static const QRegularExpression special(R"((?i)^[-+]?(?:(nan(?:\(\w+\))?)|infinity)$)");
        const QRegularExpressionMatch match = special.match(cell);
        if (!match.hasMatch())
            return std::nullopt;
        return std::copysign(match.hasCaptured(1) ? qQNaN() : qInf(), cell.startsWith(u'-') ? -1 : 1);
    }
    // "1,234" may be a thousand or a decimal number, and so may "1.234" between semicolons. Another cell may tell.
    static const QRegularExpression thousands(R"(^[-+]?[1-9]\d{0,2}[.,]\d{3}$)");
    const bool mayGroup = m_separator == ';' ? !comma : comma;
    if (mayGroup && cell.contains(thousands))
        m_perhapsThousands = cell;
    else if (mayGroup)
        m_sawUngrouped = true;
    m_sawDecimalComma = m_sawDecimalComma || (comma && m_perhapsThousands != cell);
    m_sawDecimalPoint = m_sawDecimalPoint || cell.contains(u'.');
    return value;
}

/// A first value that is missing or badly written must not pass for a heading, or all others would move up.
bool Table::isHeading(const QStringList &cells)
{
    static const QRegularExpression looksNumeric(
        R"(^([-+(.,．\d\s'\p{Sc}]*\d[-+).,．\d\s'%\p{Sc}]*[fFuUL]*|missing|[-+]?\d+[.,]\d.*|0[xX][[:xdigit:]]+|[-–—?]+|N/?A|n/a|NULL|null|None|#.*)$)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression hasNumber(R"((^|[\s<>~≈])[-+]?\d)");
    const bool underHeading = m_headings.size() == 1 && cells.size() == 1;
    return rows == 0 && std::ranges::none_of(cells, [&](const QString &cell) {
               return parse(cell) || cell.contains(looksNumeric) || (underHeading && cell.contains(hasNumber));
           });
}

void Table::endRow()
{
    ++m_line;
    QStringList cells = std::exchange(m_cells, {});
    // A blank line has no cell. One that is empty was in quotes, as pandas writes a missing value.
    const bool isMissingValue = cells.size() == 1 && cells[0].isEmpty();
    static const QRegularExpression decimal(R"(\A\s*[-+−]?(\d+|[1-9]\d{0,2}(\.\d{3})+),\d+([eE][-+]?\d+)?\s*\z)");
    const bool mayBeDecimal = m_allMayBeDecimals && cells.join(u',').contains(decimal);
    for (QString &cell : cells)
        cell = cell.trimmed();
    if (m_separator == ' ' && !isMissingValue)
        cells.removeAll(QString());
    const qsizetype written = cells.size();
    while (!cells.isEmpty() && cells.last().isEmpty() && !isMissingValue)
        cells.removeLast();
    if (cells.isEmpty() || !m_error.isEmpty())
        return;
    if (isComment(cells[0])) {
        if (rows == 0)
            m_comment = cells.mid(cells[0] == "#" ? 1 : 0);
        return;
    }

    if (!isMissingValue && isHeading(cells)) {
        m_headings = cells;
        m_headingLine = m_line;
        return;
    }
    static const QRegularExpression group(R"(\A\d{3}(\.\d+)?\z)");
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const std::optional<Number> number = parse(cells[column]);
        if (!number) {
            m_error = notANumber(m_line, column, cells[column]);
            return;
        }
        numbers.push_back(*number);
        m_allMayBeGroups =
            m_allMayBeGroups &&
            (column == 0 || (cells[column].contains(group) && (isWhole(*number) || column + 1 == cells.size())));
    }
    m_allMayBeDecimals = mayBeDecimal;
    m_allMayBeGroups =
        m_allMayBeGroups && cells[0].size() <= (cells[0].startsWith(u'-') ? 4 : 3) && !cells[0].contains(u'.');
    if (cells.size() < std::min(written, m_headings.size()))
        m_error = notANumber(m_line, cells.size(), {});
    else if (m_sawDecimalComma && m_sawDecimalPoint)
        m_error =
            Tr::tr("Both decimal points and decimal commas appear by row %1. Save it with points only.").arg(m_line);
    else if (rows > 0 && cells.size() != m_columns)
        m_error =
            Tr::tr("Row %1 has %2 numbers, and the rows before have %3.").arg(m_line).arg(cells.size()).arg(m_columns) +
            (m_separator == ',' && std::min(cells.size(), m_columns) == 1 ? u' ' + howToReadCommas() : QString());
    m_columns = cells.size();
    ++rows;
}

void Table::check(const DataType &type) const
{
    if (!m_error.isEmpty())
        throw InputError(m_error);
    const bool mustTell = m_reading == Reading::Usual || m_reading == Reading::Columns;
    if (mustTell && m_perhapsThousands.contains(u'.') && !m_sawUngrouped) {
        throw InputError(
            Tr::tr("In a file with semicolons, the point in “%1” may mark thousands or decimals. For thousands, add "
                   "“as thousands” after the file's name. For decimals, save it with commas between the columns.")
                .arg(m_perhapsThousands));
    }
    if (mustTell && m_perhapsThousands.contains(u',') && !m_sawDecimalComma) {
        throw InputError(Tr::tr("The comma in “%1” may mark thousands or decimals.").arg(m_perhapsThousands) + u' ' +
                         howToReadCommas());
    }
    if (m_columns == 1 && m_headings.size() == 1 && m_headings[0].contains(QRegularExpression(R"(^[-+<>~≈ ]*\d)")))
        throw InputError(notANumber(m_headingLine, 0, m_headings[0]));

    // Whole numbers in columns are common. But floats that are all whole, or one heading over them, give reason to
    // doubt.
    const bool wantsOneFloat = isFloating(type.components[0].scalar) && type.components.size() != m_columns;
    const bool mayBeOneColumn =
        m_reading == Reading::Usual && m_columns > 1 &&
        (m_headings.size() == 1 || (headings().size() != m_columns && (m_sawLeadingZero || wantsOneFloat)));
    if (mayBeOneColumn && m_separator == ',' && (m_allMayBeDecimals || m_allMayBeGroups)) {
        throw InputError(
            Tr::tr("Its commas may separate columns, or mark decimals or thousands. Say which: add “as columns”, "
                   "“as decimal-commas” or “as thousands” after the file's name."));
    }
    if (mayBeOneColumn && m_separator == ' ' && m_allMayBeGroups) {
        throw InputError(Tr::tr("Its spaces may separate columns or mark thousands. Say which: add “as columns” or “as "
                                "thousands” after the file's name."));
    }
    if (const qsizetype lanes = type.components.size(); rows > 1 && m_columns > 1 && m_columns % lanes != 0) {
        throw InputError(Tr::tr("Its rows have %1 numbers, but %2 has %3 components.")
                             .arg(QString::number(m_columns), type.name, QString::number(lanes)));
    }
    const auto firstRow = numbers.begin() + (rows > 1 ? m_columns : 0);
    const auto isItsPlace = [&](const Number &number) { return number == Number(qint64{&number - numbers.data()}); };
    if (m_reading == Reading::Usual && m_headings.isEmpty() && rows > 1 && m_columns > 1 &&
        std::all_of(numbers.begin(), firstRow, isItsPlace) && std::none_of(firstRow, numbers.end(), isWhole)) {
        throw InputError(Tr::tr("Its first row only numbers the columns, as pandas' default headings do. Save it with "
                                "header=False, or add “as columns” after the file's name if that row is data."));
    }
    if (m_columns > 1 && m_headings.size() == m_columns && m_headings[0].isEmpty()) {
        throw InputError(Tr::tr("Its first column has no heading, and may hold only row numbers. Give it one, or save "
                                "the table without it, as with index=False."));
    }
}

std::optional<PlainRows::Form> Table::settledForm() const
{
    const bool pointsMayGroup = m_separator == ';' && !m_sawDecimalComma && !m_sawUngrouped;
    const bool commasAreInDoubt = !m_sawDecimalComma && m_perhapsThousands.contains(u',');
    if (rows < 2 || m_reading == Reading::Thousands || pointsMayGroup || commasAreInDoubt ||
        (m_sawDecimalComma && m_separator == ','))
        return std::nullopt;
    return PlainRows::Form{m_separator, m_sawDecimalComma ? ',' : '.', m_columns};
}

BufferData Table::toBuffer(const DataType &type, qint64 moreRows) const
{
    BufferData data = BufferData::forNumbers(type, std::ssize(numbers) + moreRows * m_columns);
    for (qint64 index = 0; index < std::ssize(numbers); ++index)
        data.setNumber(index, numbers[index]);
    if (const qint64 all = rows + moreRows; all > 1 && data.shape.count > all && data.shape.count % all == 0)
        data.shape.extent = {data.shape.count / all, all};
    return data;
}

Table parseTable(const QString &text, const DataType &type, Reading reading)
{
    const char separator = separatorOf(text, reading);
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char) { return 0; });

    const auto onCell = [](void *bytes, size_t size, void *table) {
        static_cast<Table *>(table)->addCell(
            QString::fromUtf8(static_cast<char *>(bytes), static_cast<qsizetype>(size)));
    };
    const auto onRow = [](int, void *table) { static_cast<Table *>(table)->endRow(); };
    Table table(separator, reading);
    const QByteArray bytes = text.toUtf8();
    csv_parse(&parser, bytes.constData(), bytes.size(), onCell, onRow, &table);
    csv_fini(&parser, onCell, onRow, &table);
    table.check(type);
    return table;
}

} // namespace

bool beginsLikeNumbers(const QByteArray &bytes)
{
    constexpr qsizetype sampleBytes = 64 << 10;
    static const QRegularExpression numbers(R"((?i)\A(?=.*[\dn])(?:[-+−.,;"\d\se]|nan|inf(?:inity)?)*+\z)");
    static const QRegularExpression binary(R"([\x00-\x08\x0E-\x1F])");
    QStringList lines = decodeText(bytes.left(sampleBytes)).split(u'\n');
    if (bytes.size() > sampleBytes && lines.size() > 1)
        lines.removeLast();
    if (std::ranges::any_of(lines, [](const QString &line) { return line.contains(binary); }))
        return false;
    lines.removeIf([](const QString &line) { return line.trimmed().isEmpty() || isComment(line); });
    const auto isNumbers = [](const QString &line) { return line.contains(numbers); };
    const auto first = std::ranges::find_if(lines, isNumbers);
    constexpr qsizetype mostHeadings = 3;
    return first != lines.end() && first - lines.begin() <= mostHeadings && std::all_of(first, lines.end(), isNumbers);
}

BufferData readCsv(const QString &text, const DataType &type, Reading reading, QStringList *headings)
{
    const Table table = parseTable(text, type, reading);
    if (headings)
        *headings = table.headings();
    return table.toBuffer(type, 0);
}

std::optional<BufferData> readPlainCsv(const QByteArray &bytes, const DataType &type, Reading reading)
{
    constexpr qsizetype leastHeadBytes = 32 << 10;
    constexpr int moreHeadRows = 4; // for a table of very long rows
    qsizetype headEnd = leastHeadBytes;
    for (int row = 0; row < moreHeadRows && headEnd >= 0; ++row)
        headEnd = bytes.indexOf('\n', headEnd + 1);
    if (headEnd < 0 || headEnd > maxTextFileBytes)
        return std::nullopt;
    try {
        const Table head = parseTable(decodeText(bytes.first(headEnd)), type, reading);
        const std::optional<PlainRows::Form> form = head.settledForm();
        if (!form)
            return std::nullopt;
        const PlainRows rest(QByteArrayView(bytes).sliced(headEnd), *form);
        if (rest.count() > bytes.size() / form->columns) // Rows that short cannot be whole.
            return std::nullopt;
        BufferData data = head.toBuffer(type, rest.count());
        return rest.readInto(data, std::ssize(head.numbers)) ? std::optional(data) : std::nullopt;
    } catch (const InputError &) {
        return std::nullopt; // Later rows may settle it. If not, reading all of them names the fault.
    }
}

QByteArray writeCsv(const BufferData &data, char separator)
{
    const DataType &type = data.shape.type;
    const qint64 perRow = type.components.size() == 1 ? data.shape.extent.value(0, 1) : 1;
    // "1,5" would not read back as two floats.
    const bool needsPoints = perRow == 2 && separator == ',' && isFloating(type.components[0].scalar);
    const auto append = [&](QByteArray &text, qint64 element) {
        for (const Component &component : type.components) {
            std::array<char, 64> digits;
            const char *end = visitScalar(component.scalar, [&]<class T>(T) {
                using Printed = std::conditional_t<std::is_arithmetic_v<T>, T, float>;
                const auto value = loadUnaligned<T>(data.bytes.constData() + element * type.size + component.offset);
                return std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<Printed>(value)).ptr;
            });
            const QByteArrayView number(digits.data(), end);
            text += number;
            if (needsPoints && std::ranges::all_of(number, [](char c) { return c == '-' || (c >= '0' && c <= '9'); }))
                text += ".0";
            text += separator;
        }
        if ((element + 1) % perRow == 0)
            text.back() = '\n';
    };
    constexpr qint64 pieceElements = 1 << 16;
    QByteArrayList pieces((data.shape.count + pieceElements - 1) / pieceElements);
    forEachInParallel(pieces.size(), [&](qsizetype index) {
        QByteArray text;
        for (qint64 element = index * pieceElements; element < std::min((index + 1) * pieceElements, data.shape.count);
             ++element)
            append(text, element);
        pieces[index] = text;
    });
    return pieces.join();
}

} // namespace clwb
