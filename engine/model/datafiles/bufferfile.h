// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/outputguard.h"
#include "engine/model/datafiles/datafile.h"
#include "engine/model/runplan.h"

// Buffers in files. The name's ending gives the format; docs/files.md lists them.
// All of these throw InputError.
namespace clwb {

struct BufferData {
    BufferShape shape;
    QByteArray bytes;
    QString format;                 ///< of the file that it was read from, as in FileRead
    std::optional<FileSlice> slice; ///< where the bytes are, if they have not been read yet

    /// For so many components. Throws if they do not make whole elements.
    static BufferShape shapeFor(const DataType &type, qint64 numbers);
    /// Likewise, with room for them.
    static BufferData forNumbers(const DataType &type, qint64 numbers);
    /// The component with this running number, counted through all elements.
    Number number(qint64 index) const;
    void setNumber(qint64 index, Number value);
    qint64 numberCount() const { return shape.numberCount(); }
};

/// Reads the file's numbers, in their order, into the components of `type`. Pixels and sound become 0..1 and -1..1
/// in a floating-point type. A number that an integer type cannot hold is an error.
/// Of an archive of several arrays, it takes the one that `file` names, or else the one called `buffer`.
BufferData loadBuffer(const DataFile &file, const DataType &type, const QString &buffer = {});

/// The same without reading its bytes, if the file is large and holds them just as a device takes them.
std::optional<BufferData> locateBuffer(const DataFile &file, const DataType &type);

/// The type that suits an image made from this file, where the user names none.
DataType naturalPixelType(const DataFile &file, const QString &buffer);

/// Whether raw bytes that were read as wider numbers are really lines of text.
bool isTextReadAsNumbers(const BufferData &data);
/// Whether raw bytes that were read as padded vectors of three would also make whole vectors without the padding.
bool mayBePacked(const BufferData &data);
/// Says that so many bytes fit packed points, and what to do about it.
QString describePackedPoints(const DataType &type, qint64 bytes);

/// `result`, set to be saved so that what was only copied from one of the `inputs` comes back as it went in.
BufferShape withMediaOf(BufferShape result, const QList<BufferShape> &inputs);

/// What saveBuffer() may replace with a buffer of this shape. Throws if it cannot write the file's format.
FileKind bufferFiles(const DataFile &file, const BufferShape &shape);
/// Returns how many numbers lay outside the range of a picture or a sound, and were clipped.
qint64 saveBuffer(const DataFile &file, const BufferData &data);
/// What precedes the bytes of such a buffer in the file, if the format holds them unchanged and nothing else.
std::optional<QByteArray> plainHeadOf(const DataFile &file, const BufferShape &shape);

struct DumpClipped {
    qint64 count = 0;
    QString buffer, file;
    CLWB_FINDING("dump-clipped", Warning, count, buffer, file)
    CLWB_WORDING(
        Findings::tr("{count} numbers of {buffer} lie outside the range that {file} can hold, and were clipped."),
        Findings::tr("Scale them, or save the buffer as .npy to keep them exactly."))
};

} // namespace clwb
