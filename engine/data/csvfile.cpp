// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/data/formats.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <csv.h>

namespace clwb {
namespace {

/// Semicolons and tabs come first, because with them a comma may be a decimal one. Only the last line is looked at: a
/// title may hold anything.
char separatorOf(const QString &text)
{
    const QString line = text.trimmed().section(u'\n', -1);
    for (const char separator : {';', '\t', ','}) {
        if (line.contains(QLatin1Char(separator)))
            return separator;
    }
    static const QRegularExpression numbersWithSpaces(R"(^[-+.\deE]+( +[-+.\deE]+)+$)");
    return numbersWithSpaces.match(line).hasMatch() ? ' ' : ',';
}

/// Takes the table's rows in order, passing over those that stand before the numbers.
class Table
{
public:
    explicit Table(char separator) : m_separator(separator) {}

    void addCell(const QString &cell) { m_cells.append(cell.trimmed()); }
    void endRow();

    std::vector<Number> numbers;
    qint64 rows = 0;
    QString error;

private:
    std::optional<Number> parse(QString cell);

    char m_separator;
    QStringList m_cells;
    qint64 m_line = 0;
    qsizetype m_columns = 0;
    bool m_sawDecimalPoint = false;
    bool m_sawDecimalComma = false;
};

std::optional<Number> Table::parse(QString cell)
{
    cell.replace(QChar(0x2212), u'-');
    bool ok = false;
    if (const qint64 value = cell.toLongLong(&ok); ok)
        return value;
    if (const quint64 value = cell.toULongLong(&ok); ok)
        return value;
    const bool comma = cell.contains(u',');
    // Between commas, "1,234" in quotes may be a thousand or a decimal number.
    static const QRegularExpression thousands(R"(^[-+]?[1-9]\d{0,2},\d{3}$)");
    if (comma && m_separator == ',' && thousands.match(cell).hasMatch())
        return std::nullopt;
    const double value = QString(cell).replace(u',', u'.').toDouble(&ok);
    if (!ok)
        return std::nullopt;
    m_sawDecimalComma = m_sawDecimalComma || comma;
    m_sawDecimalPoint = m_sawDecimalPoint || cell.contains(u'.');
    return value;
}

void Table::endRow()
{
    ++m_line;
    QStringList cells = std::exchange(m_cells, {});
    if (m_separator == ' ')
        cells.removeAll(QString());
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    if (cells.isEmpty() || cells[0].startsWith(u'#') || !error.isEmpty())
        return;

    static const QRegularExpression looksNumeric(R"(^[-+.,\d\s']*\d[-+.,\d\s'%]*$)");
    const bool isHeading = rows == 0 && std::ranges::none_of(cells, [&](const QString &cell) {
                               return parse(cell) || looksNumeric.match(cell).hasMatch();
                           });
    if (isHeading)
        return;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const std::optional<Number> number = parse(cells[column]);
        if (!number) {
            error = Tr::tr("Row %1, column %2 holds “%3”, which is not a plain number.")
                        .arg(QString::number(m_line), QString::number(column + 1), cells[column].left(40));
            return;
        }
        numbers.push_back(*number);
    }
    if (m_sawDecimalComma && m_sawDecimalPoint)
        error =
            Tr::tr("By row %1 it has both decimal points and decimal commas. Save it with points only.").arg(m_line);
    else if (rows > 0 && cells.size() != m_columns)
        error =
            Tr::tr("Row %1 has %2 numbers, and the rows before have %3.").arg(m_line).arg(cells.size()).arg(m_columns);
    m_columns = cells.size();
    ++rows;
}

} // namespace

BufferData readCsv(const QString &text, const DataType &type)
{
    const char separator = separatorOf(text);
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
    Table table(separator);
    const QByteArray bytes = text.toUtf8();
    csv_parse(&parser, bytes.constData(), bytes.size(), onCell, onRow, &table);
    csv_fini(&parser, onCell, onRow, &table);
    if (!table.error.isEmpty())
        throw InputError(table.error);

    BufferData data = BufferData::forNumbers(type, std::ssize(table.numbers));
    for (qint64 index = 0; index < data.numberCount(); ++index)
        data.setNumber(index, table.numbers[index]);
    if (table.rows > 1 && data.shape.count > table.rows && data.shape.count % table.rows == 0)
        data.shape.extent = {data.shape.count / table.rows, table.rows};
    return data;
}

QByteArray writeCsv(const BufferData &data)
{
    const DataType &type = data.shape.type;
    const qint64 perRow = type.components.size() == 1 ? data.shape.extent.value(0, 1) : 1;
    QByteArray text;
    for (qint64 element = 0; element < data.shape.count; ++element) {
        for (const Component &component : type.components)
            text += scalarText(component.scalar, data.bytes.constData() + element * type.size + component.offset)
                        .toLatin1() +
                    ',';
        if ((element + 1) % perRow == 0)
            text.back() = '\n';
    }
    return text;
}

} // namespace clwb
