// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/runplan.h"

#include <stdexcept>

namespace clwb {

void PageRequest::requireWithin(qint64 elements) const
{
    if (std::min({first, stride, rowStride}) < 0 || first + (rows - 1) * rowStride + (count - 1) * stride >= elements)
        throw std::runtime_error("a page lies outside its buffer");
}

QByteArray PageRequest::takeFrom(const QByteArray &contents, qint64 elementBytes) const
{
    QByteArray bytes;
    for (qint64 row = 0; row < rows; ++row) {
        const char *start = contents.constData() + (first + row * rowStride) * elementBytes;
        if (stride == 1)
            bytes.append(start, count * elementBytes);
        for (qint64 index = 0; stride != 1 && index < count; ++index)
            bytes.append(start + index * stride * elementBytes, elementBytes);
    }
    return bytes;
}

} // namespace clwb
