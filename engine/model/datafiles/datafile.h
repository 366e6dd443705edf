// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace clwb {

/// How to read a file where its name and contents leave a choice. Users write these after "as".
enum class Reading {
    Usual,
    Raw,           ///< its bytes, whatever its name says
    Packed,        ///< raw, with no padding behind a vector of three
    Columns,       ///< a table whose commas or spaces separate columns
    DecimalCommas, ///< a table in which 1,5 is one and a half
    Thousands,     ///< a table in which 1,500 is fifteen hundred
};

/// A data file as users name it: "PATH", "PATH.npz:ARRAY", and either with " as READING".
struct DataFile {
    QString path;
    Reading reading = Reading::Usual;
    QString array;

    DataFile() = default;
    /// Takes `filePath` as it is.
    DataFile(QString filePath, Reading how = Reading::Usual, QString arrayName = {})
        : path(std::move(filePath)), reading(how), array(std::move(arrayName))
    {}

    static DataFile parse(const QString &text);
    QString text() const;
};

} // namespace clwb
