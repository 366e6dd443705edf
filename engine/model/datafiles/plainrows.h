// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/datafiles/bufferfile.h"

namespace clwb {

/// Rows of a table that hold nothing but numbers as programs write them. They are read on all cores.
class PlainRows
{
public:
    struct Form {
        char separator = ',';
        char decimalMark = '.';
        qint64 columns = 1;
    };

    /// It refers to the text.
    PlainRows(QByteArrayView text, Form form);

    /// Without the empty ones.
    qint64 count() const { return m_firstRows.back(); }
    /// Sets the components from `firstNumber` on. Returns false if a row is of another form, or a number does not fit.
    bool readInto(BufferData &data, qint64 firstNumber) const;

private:
    Form m_form;
    std::vector<std::string_view> m_pieces;
    std::vector<qint64> m_firstRows; ///< of each piece, and then the number of all
};

} // namespace clwb
