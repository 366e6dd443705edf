// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/datafiles/formats.h"

#include <QFile>
#include <QRegularExpression>
#include <QtEndian>

#include <array>
#include <numeric>

namespace clwb {
namespace {

constexpr QByteArrayView magic = "\x93NUMPY";
constexpr qint64 maxHeaderMiB = 1;

QString typeCode(Scalar scalar)
{
    const char *kind = isFloating(scalar) ? "f" : scalarName(scalar).startsWith(u'u') ? "u" : "i";
    return QLatin1StringView(kind) + QString::number(scalarSize(scalar));
}

struct Field {
    Scalar scalar = Scalar::UChar;
    qint64 offset = 0;
    bool bigEndian = false;
    QString name; ///< in a record
};

struct Header {
    QList<Field> fields; ///< the numbers of one item: several for complex numbers and records
    qint64 itemSize = 0;
    QList<qint64> shape;
    qint64 items = 1;
    bool columnMajor = false;
    qint64 dataOffset = 0;
};

QList<qint64> numbersIn(const QString &text)
{
    static const QRegularExpression digits("\\d+");
    QList<qint64> numbers;
    for (const QRegularExpressionMatch &match : digits.globalMatch(text))
        numbers.append(static_cast<qint64>(std::min(match.captured().toDouble(), 1e15)));
    return numbers;
}

double product(const QList<qint64> &numbers)
{
    return std::accumulate(numbers.begin(), numbers.end(), 1.0, std::multiplies<>());
}

void readFields(const QString &description, Header &header)
{
    static const QRegularExpression arrayOfRecords(R"(\],\s*\(\d)");
    if (description.contains(arrayOfRecords))
        throw InputError(Tr::tr("Its records hold arrays of records. Save it as raw bytes, with tofile()."));
    static const QRegularExpression pattern(
        R"((?:'(?=[^']*',\s*'[<>|=])([^']*)',\s*)?'([<>|=])([A-Za-z])(\d{0,6})[^']*'(?:,\s*\(([\d\s,]*)\))?)");
    for (const QRegularExpressionMatch &match : pattern.globalMatch(description)) {
        const QString kind = match.captured(3);
        const int size = match.captured(4).toInt();
        if (kind == "V") { // padding
            header.itemSize += size;
            continue;
        }
        const QString code = kind == "b" ? "u1" : kind == "c" ? QString("f%1").arg(size / 2) : kind + match.captured(4);
        int index = 0;
        while (index < scalarCount && typeCode(static_cast<Scalar>(index)) != code)
            ++index;
        const double repeats = product(numbersIn(match.captured(5))) * (kind == "c" ? 2 : 1);
        if (repeats + static_cast<double>(header.fields.size()) > DataType::maxComponents)
            throw InputError(
                Tr::tr("Its records have more than the limit of %L1 numbers.").arg(DataType::maxComponents));
        if (index == scalarCount)
            throw InputError(Tr::tr("Its type %1 has no counterpart in OpenCL.").arg(description.left(200)));
        for (int repeat = 0; repeat < static_cast<int>(repeats); ++repeat) {
            header.fields.append(
                {static_cast<Scalar>(index), header.itemSize, match.captured(2) == ">", match.captured(1)});
            header.itemSize += scalarSize(static_cast<Scalar>(index));
        }
    }
}

/// `file` may be only the beginning of one of `fileSize` bytes.
Header readHeader(const QByteArray &file, qint64 fileSize)
{
    const QString notNpy = Tr::tr("It is not a NumPy array file, as numpy.save() writes them.");
    if (file.size() < 12 || !file.startsWith(magic))
        throw InputError(notNpy);
    const qsizetype start = file[6] == 1 ? 10 : 12;
    const qint64 length =
        start == 10 ? qFromLittleEndian<quint16>(file.data() + 8) : qFromLittleEndian<quint32>(file.data() + 8);
    if (length > maxHeaderMiB << 20)
        throw InputError(Tr::tr("Its header is larger than the limit of %1 MiB.").arg(maxHeaderMiB));
    const QString text = QString::fromUtf8(file.mid(start, length));
    const auto entry = [&](const QString &pattern) { return QRegularExpression(pattern).match(text).captured(1); };

    Header header;
    readFields(entry(R"('descr':\s*('[^']*'|\[.*\]))"), header);
    const QString shape = entry(R"('shape':\s*(\([^)]*\)))");
    if (header.fields.isEmpty() || shape.isEmpty())
        throw InputError(notNpy);
    header.shape = numbersIn(shape);
    if (constexpr qsizetype maxAxes = 64; header.shape.size() > maxAxes) // as in NumPy
        throw InputError(Tr::tr("It has more than the limit of %1 axes.").arg(maxAxes));
    if (header.shape.contains(0))
        throw InputError(Tr::tr("It holds no numbers."));
    header.columnMajor = entry(R"('fortran_order':\s*(\w+))") == "True";
    const double bytes = product(header.shape) * static_cast<double>(header.itemSize);
    if (bytes > static_cast<double>(fileSize - start - length))
        throw InputError(Tr::tr("It is cut off: an array of shape %1 needs more bytes than it has.").arg(shape));
    header.items = static_cast<qint64>(product(header.shape));
    header.dataOffset = start + length;
    return header;
}

/// Where the file keeps the item that is `index`-th when the last axis runs fastest.
qint64 placeOf(const Header &header, qint64 index)
{
    if (!header.columnMajor)
        return index;
    qint64 place = 0;
    for (qsizetype axis = header.shape.size() - 1; axis >= 0; --axis) {
        place = place * header.shape[axis] + index % header.shape[axis];
        index /= header.shape[axis];
    }
    return place;
}

/// A record that has the struct's own names may list them in any order.
QList<Field> inOrderOf(const DataType &type, const QList<Field> &fields)
{
    static const QRegularExpression endOfName(R"([.\[])");
    QList<Field> unused = fields;
    QList<Field> ordered;
    for (const Component &component : type.components) {
        const auto found = std::ranges::find_if(unused, [&](const Field &field) {
            return field.name == component.name || field.name == component.name.section(endOfName, 0, 0);
        });
        if (found == unused.end())
            return fields;
        ordered.append(unused.takeAt(found - unused.begin()));
    }
    return unused.isEmpty() ? ordered : fields;
}

QString tuple(const QList<qint64> &numbers)
{
    QStringList items;
    for (const qint64 number : numbers)
        items.append(QString::number(number));
    return u'(' + items.join(", ") + QLatin1StringView(items.size() == 1 ? ",)" : ")");
}

BufferShape shapeOf(const Header &header, const DataType &type)
{
    const qsizetype lanes = type.components.size();
    const qsizetype fields = header.fields.size();
    const bool lastAxisIsLanes = lanes > 1 && fields == 1 && header.shape.size() > 1;
    if (lastAxisIsLanes && header.shape.last() % lanes != 0) {
        throw InputError(Tr::tr("Its last axis has length %1, but %2 has %3 components.")
                             .arg(QString::number(header.shape.last()), type.name, QString::number(lanes)));
    }
    if (fields % lanes != 0 && lanes % fields != 0) {
        throw InputError(Tr::tr("Its records have %1 numbers, but %2 has %3 components.")
                             .arg(QString::number(fields), type.name, QString::number(lanes)));
    }

    BufferShape shape = BufferData::shapeFor(type, header.items * fields);
    QList<qint64> extent(header.shape.rbegin(), header.shape.rend());
    if (lastAxisIsLanes && extent[0] == lanes)
        extent.removeFirst();
    else if (lastAxisIsLanes)
        extent[0] /= lanes;
    if ((extent.size() == 2 || extent.size() == 3) && product(extent) == static_cast<double>(shape.count))
        shape.extent = extent;
    return shape;
}

bool needsNoConversion(const Header &header, const DataType &type)
{
    const Field first = header.fields[0];
    return header.fields.size() == 1 && header.itemSize == scalarSize(first.scalar) && isDense(type) &&
           type.uniformScalar() == first.scalar && !first.bigEndian && !header.columnMajor;
}

} // namespace

bool isDense(const DataType &type)
{
    const auto scalar = type.uniformScalar();
    return scalar && type.size == type.components.size() * scalarSize(*scalar);
}

std::optional<BufferData> locateNpy(const QString &path, const DataType &type)
{
    QFile file(path);
    if (file.size() < largeDataBytes || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    FileSlice slice = FileSlice::of(path, 0, 0);
    const Header header = readHeader(file.read(2 * maxHeaderMiB << 20), file.size());
    if (!needsNoConversion(header, type))
        return std::nullopt;
    const BufferShape shape = shapeOf(header, type);
    slice.offset = header.dataOffset;
    slice.size = shape.bytes();
    return BufferData{shape, {}, "npy", slice};
}

BufferData readNpy(const QByteArray &file, const DataType &type)
{
    const Header header = readHeader(file, file.size());
    const BufferShape shape = shapeOf(header, type);
    if (needsNoConversion(header, type))
        return {shape, largeCopyOf(QByteArrayView(file).sliced(header.dataOffset, shape.bytes()))};
    BufferData data{shape, QByteArray(shape.bytes(), '\0')};
    const QList<Field> ordered = inOrderOf(type, header.fields);
    for (qint64 item = 0, next = 0; item < header.items; ++item) {
        const char *bytes = file.constData() + header.dataOffset + placeOf(header, item) * header.itemSize;
        for (const Field &field : ordered) {
            std::array<char, 8> value{};
            char *end = std::copy_n(bytes + field.offset, scalarSize(field.scalar), value.data());
            if (field.bigEndian)
                std::reverse(value.data(), end);
            data.setNumber(next++, readScalar(field.scalar, value.data()));
        }
    }
    return data;
}

DataType npyPixelType(const QByteArray &file)
{
    const Header header = readHeader(file, file.size());
    const qint64 last = header.shape.size() > 2 ? header.shape.last() : 1;
    const Scalar scalar = header.fields[0].scalar;
    const Scalar channel = scalarSize(scalar) < 8 ? scalar : isFloating(scalar) ? Scalar::Float : Scalar::Int;
    return DataType::vector(channel, last == 2 || last == 4 ? static_cast<int>(last) : 1);
}

QByteArray npyHeader(const BufferShape &buffer)
{
    const DataType &type = buffer.type;
    QList<qint64> shape(buffer.extent.rbegin(), buffer.extent.rend());
    if (shape.isEmpty() || product(shape) != static_cast<double>(buffer.count))
        shape = {buffer.count};

    // One kind of number makes a plain array with a last axis for the components, and several make a record.
    QString description;
    if (const auto scalar = type.uniformScalar()) {
        description = "'<" + typeCode(*scalar) + u'\'';
        if (type.components.size() > 1)
            shape.append(type.components.size());
    } else {
        for (const Component &component : type.components)
            description += QString("('%1', '<%2'), ").arg(component.name, typeCode(component.scalar));
        description = u'[' + description + u']';
    }

    QByteArray text =
        QString("{'descr': %1, 'fortran_order': False, 'shape': %2, }").arg(description, tuple(shape)).toUtf8();
    const bool longHeader = text.size() > 65000;
    const qsizetype lengthBytes = longHeader ? 4 : 2;
    text += QByteArray(63 - (8 + lengthBytes + text.size()) % 64, ' ') + '\n';
    const quint32_le length(static_cast<quint32>(text.size()));
    return magic.toByteArray() + (longHeader ? '\2' : '\1') + '\0' +
           QByteArray(reinterpret_cast<const char *>(&length), lengthBytes) + text;
}

QByteArray writeNpy(const BufferData &data)
{
    const DataType &type = data.shape.type;
    QByteArray file = npyHeader(data.shape);
    if (isDense(type))
        return file + data.bytes;
    for (qint64 element = 0; element < data.shape.count; ++element) {
        for (const Component &component : type.components)
            file.append(data.bytes.constData() + element * type.size + component.offset, scalarSize(component.scalar));
    }
    return file;
}

} // namespace clwb
