// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/tablefile.h"

#include <csv.h>

#include <QRegularExpression>

namespace clwb {

QByteArray csvRow(const QStringList &cells)
{
    QByteArrayList fields;
    for (const QString &cell : cells) {
        bool isNumber = false;
        static_cast<void>(cell.toDouble(&isNumber));
        const bool isFormula = !isNumber && !cell.isEmpty() && QString("=+-@\t\r").contains(cell[0]);
        const QByteArray text = (isFormula ? "'" : "") + cell.toUtf8();
        QByteArray quoted(2 * text.size() + 2, '\0');
        quoted.resize(static_cast<qsizetype>(csv_write(quoted.data(), quoted.size(), text.constData(), text.size())));
        fields.append(isNumber || cell.isEmpty() ? text : quoted);
    }
    return fields.join(',') + '\n';
}

QList<QStringList> csvRows(const QString &text, char separator)
{
    using Rows = QList<QStringList>;
    Rows rows(1);
    const auto addCell = [](void *bytes, size_t size, void *all) {
        static_cast<Rows *>(all)->last().append(
            QString::fromUtf8(static_cast<char *>(bytes), static_cast<qsizetype>(size)).trimmed());
    };
    const auto endRow = [](int, void *all) { static_cast<Rows *>(all)->emplace_back(); };
    const QByteArray bytes = text.toUtf8();
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, separator);
    csv_parse(&parser, bytes.constData(), bytes.size(), addCell, endRow, &rows);
    csv_fini(&parser, addCell, endRow, &rows);
    csv_free(&parser);
    rows.removeIf([](const QStringList &row) { return row.join(QString()).isEmpty(); });
    return rows;
}

FileKind tablesWith(const QStringList &headings)
{
    return [headings](const QByteArray &head) {
        // A spreadsheet may have saved it again, with other separators and without the quotes.
        static const QRegularExpression separator("[,;\t]");
        const auto cellsOf = [](QString line) { return line.remove(u'"').split(separator); };
        const QStringList ours = cellsOf(QString::fromUtf8(csvRow(headings)).trimmed());
        const QStringList theirs = cellsOf(decodeText(head).section(u'\n', 0, 0));
        const qsizetype shared =
            std::ranges::count_if(ours, [&](const QString &heading) { return theirs.contains(heading); });
        return shared >= std::min<qsizetype>(ours.size(), 3) && 2 * shared > std::min(ours.size(), theirs.size());
    };
}

void saveTable(const QString &path, const QList<QStringList> &rows)
{
    QByteArray text;
    for (const QStringList &row : rows)
        text += csvRow(row);
    writeOutput(path, tablesWith(rows.value(0)), text);
}

} // namespace clwb
