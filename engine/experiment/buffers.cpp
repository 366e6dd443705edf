// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/buffers.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/arithmetic.h"
#include "engine/experiment/launchlimits.h"
#include "engine/experiment/spec.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace clwb {
namespace {

struct FileIsText {
    QString file, type;
    CLWB_FINDING("file-is-text", Warning, file, type)
    CLWB_WORDING(Findings::tr("{file} is text but not a table of numbers, so its bytes were read as {type}."),
                 Findings::tr("Add “as columns” after the file's name to see what is wrong with the table, or “as raw” "
                              "if you want the raw bytes."))
};

struct FileMayBePacked {
    QString file;
    qint64 count = 0;
    QString text;
    CLWB_FINDING("file-may-be-packed", Warning, file, count, text)
    CLWB_WORDING(Findings::tr("{file} was read as {count} padded points, but it may hold packed ones. {text}"),
                 Findings::tr("If the points are padded, add “as raw” after the file's name."))
};

void checkImageShape(const BufferShape &shape, const KernelArgument &argument)
{
    const qsizetype channels = shape.type.components.size();
    if (channels == 3 || channels > 4 || scalarSize(shape.type.components[0].scalar) > 4)
        throw InputError(
            Tr::tr("An image has 1, 2 or 4 channels of up to 32 bits, so it cannot be %1.").arg(shape.type.name));
    const qsizetype dimensions = argument.imageSides();
    if (shape.extent.size() != dimensions ||
        shape.extent[0] * shape.extent.value(1, 1) * shape.extent.value(2, 1) != shape.count) {
        throw InputError(Tr::tr("An %1 needs %2 dimensions, as in %3, with one %4 for each pixel.")
                             .arg(argument.typeName, QString::number(dimensions),
                                  QStringList(dimensions, "64").join(u'x'), shape.type.name));
    }
}

} // namespace

std::pair<QString, BufferData> FileCache::load(const DataFile &named, const DataType &type, const QString &buffer)
{
    const QFileInfo file(named.path);
    const bool isArchive = named.path.endsWith(".npz", Qt::CaseInsensitive);
    const QCborArray identity = {named.text(),
                                 isArchive ? buffer : QString(),
                                 file.size(),
                                 file.lastModified().toMSecsSinceEpoch(),
                                 file.metadataChangeTime().toMSecsSinceEpoch(),
                                 toCbor(type)};
    const QString key = QString::fromLatin1(
        QCryptographicHash::hash(identity.toCborValue().toCbor(), QCryptographicHash::Sha1).toHex());
    if (!m_used.contains(key) && m_earlier.contains(key))
        m_used.insert(key, m_earlier.take(key));
    if (!m_used.contains(key)) {
        const std::optional<BufferData> located = locateBuffer(named, type);
        m_used.insert(key, located ? *located : loadBuffer(named, type, buffer));
    }
    BufferData &data = m_used[key];
    if (data.slice && data.bytes.isEmpty() && !m_leavesFilesUnread)
        data.bytes = data.slice->read();
    return {key, data};
}

BufferPlanner::BufferPlanner(const Experiment &experiment, const Device &device, FileCache &files)
    : m_experiment(experiment), m_device(device), m_files(files), m_parameters(experiment.scope())
{}

void BufferPlanner::declareUse(const QString &name, const KernelArgument &argument, const QString &pixelType)
{
    if (!m_experiment.buffers.contains(name))
        throw InputError(Tr::tr("Argument %1 is bound to “%2”, and there is no such buffer.").arg(argument.name, name));
    if (!m_uses.contains(name))
        m_uses[name] = {argument, pixelType};
    else if (const KernelArgument &first = m_uses[name].argument;
             first.kind != argument.kind && (first.isImage() || argument.isImage()))
        throw InputError(Tr::tr("%1 is used both as %2 and as %3.").arg(name, first.typeName, argument.typeName));
}

int BufferPlanner::indexOf(const QString &name)
{
    if (const auto found = std::ranges::find(m_buffers, name, &PlannedBuffer::name); found != m_buffers.end())
        return static_cast<int>(found - m_buffers.begin());
    if (!isUsed(name))
        throw InputError(Tr::tr("No step uses a buffer named “%1”.").arg(name));
    if (m_underWay.contains(name))
        throw InputError(Tr::tr("%1 depends on itself").arg(name));
    m_underWay.append(name);
    const PlannedBuffer buffer = withPlace(Tr::tr("Buffer %1").arg(name), [&] { return plan(name); });
    m_buffers.append(buffer);
    return static_cast<int>(m_buffers.size() - 1);
}

std::optional<Number> BufferPlanner::lookUp(const QString &name)
{
    const std::optional<Number> size = bufferSizeNamed(name, [&](const QString &buffer) {
        const int index = indexOf(buffer);
        return &m_buffers.at(index).shape;
    });
    return size ? size : m_parameters(name);
}

std::pair<QString, BufferShape> BufferPlanner::load(const QString &name, DataFile file, const DataType &type,
                                                    bool isExpected)
{
    file.path = m_experiment.absolute(file.path);
    const auto [key, data] = m_files.load(file, type, name);
    m_data[key] = data.bytes;
    if (data.slice && data.bytes.isEmpty())
        m_slices[key] = *data.slice;
    m_filesRead.append({name, file.path, data.format, data.shape, isExpected});
    if (file.reading == Reading::Usual && isTextReadAsNumbers(data))
        m_warnings.append(FileIsText{file.path, type.name});
    if (file.reading == Reading::Usual && mayBePacked(data))
        m_mayBePacked.append(m_filesRead.last());
    return {key, data.shape};
}

void BufferPlanner::loadFiles()
{
    for (const QString &name : m_uses.keys()) {
        if (!BufferSpec::parse(m_experiment.buffers[name]).file.path.isEmpty())
            indexOf(name);
    }
}

QList<Finding> BufferPlanner::checkFiles(const QList<PlannedLaunch> &launches) const
{
    QList<Finding> warnings = m_warnings;
    for (const FileRead &file : m_mayBePacked) {
        const QString text = describePackedPoints(file.shape.type, file.shape.bytes());
        const auto hasItems = [&](qint64 items) {
            return std::ranges::any_of(launches, [&](const PlannedLaunch &launch) {
                return std::accumulate(launch.global.begin(), launch.global.end(), 1.0, std::multiplies<>()) ==
                       static_cast<double>(items);
            });
        };
        if (hasItems(file.shape.count / 3 * 4) && !hasItems(file.shape.count))
            throw InputError(Tr::tr("%1: %2").arg(file.path, text));
        warnings.append(FileMayBePacked{file.path, file.shape.count, text});
    }
    return warnings;
}

QString BufferPlanner::loadExpected(const QString &name, const QString &file)
{
    const int index = indexOf(name);
    const BufferShape shape = m_buffers[index].shape;
    const auto [key, expected] = load(name, DataFile::parse(file), shape.type, true);
    const bool mayBePacked =
        !m_mayBePacked.isEmpty() && m_mayBePacked.last().buffer == name && m_mayBePacked.last().isExpected;
    if (mayBePacked && expected.count / 3 * 4 == shape.count)
        throw InputError(Tr::tr("%1: %2").arg(file, describePackedPoints(shape.type, expected.bytes())));
    if (expected.count != shape.count) {
        throw InputError(Tr::tr("The reference %1 has %2 elements, and %3 has %4.")
                             .arg(file, QString::number(expected.count), name, QString::number(shape.count)));
    }
    if (mayBePacked)
        m_mayBePacked.removeLast(); // It has the buffer's size, which settles it.
    return key;
}

DataType BufferPlanner::typeFor(const QString &name, const BufferSpec &spec, const Use &use) const
{
    if (spec.type)
        return *spec.type;
    if (!use.argument.isImage())
        return use.argument.type;
    if (!spec.file.path.isEmpty())
        return naturalPixelType({m_experiment.absolute(spec.file.path), spec.file.reading, spec.file.array}, name);
    const QString &access = use.pixelType;
    return DataType::vector(access == "i" ? Scalar::Int : access == "ui" ? Scalar::UInt : Scalar::Float, 4);
}

PlannedBuffer BufferPlanner::plan(const QString &name)
{
    const Scope scope = std::bind_front(&BufferPlanner::lookUp, this);
    const BufferSpec spec = BufferSpec::parse(m_experiment.buffers[name]);
    const Use use = m_uses[name];
    PlannedBuffer buffer{name, {typeFor(name, spec, use), 1}};
    buffer.seed = m_experiment.seed;
    buffer.isNull = spec.isNull;
    if (spec.isNull && use.argument.isImage())
        throw InputError(Tr::tr("An image cannot be null."));
    BufferShape &shape = buffer.shape;
    if (!spec.file.path.isEmpty()) {
        std::tie(buffer.dataKey, shape) = load(name, spec.file, shape.type, false);
        buffer.fill = Fill::Data;
    } else {
        if (spec.sides.size() > 3)
            throw InputError(Tr::tr("A size has at most three dimensions."));
        for (const QString &side : spec.sides) {
            shape.extent.append(evaluateInteger(side, scope));
            shape.count = checkedProduct(shape.count, std::max<qint64>(shape.extent.last(), 0));
        }
        if (spec.sides.size() == 1)
            shape.extent.clear();
        planFill(buffer, spec.fill, scope);
    }

    if (use.argument.isImage()) {
        if (use.argument.imageSides() == 1 && shape.extent.isEmpty())
            shape.extent = {shape.count};
        checkImageShape(shape, use.argument);
        shape.layered = use.argument.isImageArray();
        const Scalar channel = shape.type.components[0].scalar;
        shape.image = true;
        shape.normalized = !isFloating(channel) && !use.pixelType.endsWith(u'i');
    }
    if (const QList<Finding> findings = checkBuffer(name, shape, m_device); !findings.isEmpty())
        throw Failure(Outcome{Status::InvalidLaunch, findings});
    return buffer;
}

void BufferPlanner::planFill(PlannedBuffer &buffer, const QString &fill, const Scope &scope) const
{
    const QString rule = fill.toLower();
    if (rule.isEmpty() || rule == "zero") {
        buffer.fill = Fill::Zero;
    } else if (rule == "index") {
        buffer.fill = Fill::Index;
    } else if (rule == "random") {
        buffer.fill = Fill::Random;
    } else if (rule.startsWith("random(") && rule.endsWith(u')')) {
        buffer.fill = Fill::Random;
        for (const QString &bound : splitList(fill.mid(7).chopped(1)))
            buffer.range.append(toDouble(evaluate(bound, scope)));
        const auto usable = [](double bound) { return std::abs(bound) < 0x1p63; };
        if (buffer.range.size() != 2 || !std::ranges::all_of(buffer.range, usable) ||
            buffer.range[0] >= buffer.range[1])
            throw InputError(Tr::tr("random(from, to) takes two numbers, the smaller first."));
    } else {
        buffer.fill = Fill::Element;
        buffer.element = withPlace(Tr::tr("A fill is zero, index, random or a value"),
                                   [&] { return parseElement(fill, buffer.shape.type, scope); });
    }
}

} // namespace clwb
