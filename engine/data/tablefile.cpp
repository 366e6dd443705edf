// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/data/tablefile.h"

#include "engine/data/files.h"

#include <csv.h>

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

void saveTable(const QString &path, const QList<QStringList> &rows)
{
    QByteArray text;
    for (const QStringList &row : rows)
        text += csvRow(row);
    writeFile(path, text);
}

} // namespace clwb
