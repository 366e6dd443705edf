// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/datafiles/datafile.h"

#include <QRegularExpression>

namespace clwb {
namespace {

const QStringList &readingNames()
{
    static const QStringList names = {{}, "raw", "packed", "columns", "decimal-commas", "thousands"};
    return names;
}

} // namespace

DataFile DataFile::parse(const QString &text)
{
    static const QRegularExpression form(
        QString(R"((?is)\A(.*?)(?:(?<=\.npz):([^:/\\]+?))?(?:\s+as\s+(%1))?\z)").arg(readingNames().mid(1).join(u'|')));
    const QRegularExpressionMatch match = form.match(text);
    return {match.captured(1), static_cast<Reading>(readingNames().indexOf(match.captured(3).toLower())),
            match.captured(2)};
}

QString DataFile::text() const
{
    return path + (array.isEmpty() ? QString() : u':' + array) +
           (reading == Reading::Usual ? QString() : " as " + readingNames()[static_cast<int>(reading)]);
}

} // namespace clwb
