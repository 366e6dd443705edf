// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/expression.h"
#include "engine/model/datafiles/datafile.h"
#include "engine/model/runplan.h"

// The short forms in which users give arguments, the same in a file, in the window and on the command line.
namespace clwb {

/// "COUNT[:FILL]", "WxH[xD][:FILL]" or "@FILE", each with an optional " as TYPE"; or "null".
struct BufferSpec {
    DataFile file;     ///< its path is empty if the buffer has a fill
    QStringList sides; ///< expressions: a count, or two or three sides
    QString fill;
    std::optional<DataType> type;
    bool isNull = false;

    static BufferSpec parse(const QString &text);
};

/// `spec` with `change` applied to the path in it, if it has one.
QString withFileChanged(const QString &spec, const std::function<void(QString &path)> &change);

/// One element from its comma-separated components; a single one fills them all. "hex:…" gives its bytes.
/// Throws InputError.
QByteArray parseElement(const QString &text, const DataType &type, const Scope &scope);

/// A sampler's coordinates, addressing and filter, from any of them in any order. Throws InputError.
QStringList parseSampler(const QString &text);

/// For a Scope: the value of `name` if it is such as "len(b)" or "width(b)", and `shapeOf` knows that buffer.
std::optional<Number> bufferSizeNamed(const QString &name,
                                      const std::function<const BufferShape *(const QString &buffer)> &shapeOf);

} // namespace clwb
