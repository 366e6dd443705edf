// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runplan.h"

// Buffers in files. The name's ending gives the format: .npy, .csv, .wav, .png, or else raw little-endian bytes.
// All of these throw InputError.
namespace clwb {

struct BufferData {
    BufferShape shape;
    QByteArray bytes;

    /// Sets aside room for `numbers` components. Throws if they do not make whole elements.
    static BufferData forNumbers(const DataType &type, qint64 numbers);
    /// The component with this running number, counted through all elements.
    Number number(qint64 index) const;
    void setNumber(qint64 index, Number value);
    qint64 numberCount() const { return shape.count * shape.type.components.size(); }
};

/// Reads the file's numbers, in their order, into the components of `type`. Pixels and sound become 0..1 and -1..1
/// in a floating-point type. A number that an integer type cannot hold is an error.
BufferData loadBuffer(const QString &path, const DataType &type);

/// The type that suits an image made from this file, where the user names none.
DataType naturalPixelType(const QString &path);

void saveBuffer(const QString &path, const BufferData &data);

} // namespace clwb
