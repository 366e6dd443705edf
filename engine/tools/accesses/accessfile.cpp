// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/accesses/accessfile.h"

#include "engine/base/files.h"
#include "engine/base/formatversion.h"

#include <QDataStream>

#include <zlib.h>

namespace clwb::inside {

namespace {

constexpr qint64 mostUnpackedBytes = 128 << 20;
constexpr qint64 mostGroupSize = 1 << 16;
constexpr qint64 farthestOffset = qint64{1} << 48;

/// Only `data` is compressed, so that the version can be read whatever comes after it.
struct Envelope {
    int clwbAccesses = 0;
    qint64 bytes = 0;
    QByteArray data;
    CLWB_FIELDS(clwbAccesses, bytes, data)
};

struct Contents {
    AccessRecording recording;
    QByteArray steps;  ///< of one group after another
    QByteArray values; ///< apart, as they would spoil the regularity that makes the steps small
    CLWB_FIELDS(recording, steps, values)
};

/// Work-items and offsets are kept as differences, which are nearly always the same.
Contents packed(const AccessRecording &recording)
{
    Contents contents{recording};
    QDataStream steps(&contents.steps, QIODevice::WriteOnly);
    QDataStream values(&contents.values, QIODevice::WriteOnly);
    for (const Launch &launch : recording.launches) {
        for (const Group &group : launch.groups) {
            steps << static_cast<int>(group.steps.size());
            for (const AccessStep &step : group.steps) {
                steps << step.kind << step.source << step.line << step.column << step.waiting
                      << static_cast<int>(step.accesses.size());
                Access last;
                for (const Access &access : step.accesses) {
                    steps << access.item - last.item << access.array << access.offset - last.offset << access.bytes;
                    values << access.value;
                    last = access;
                }
            }
        }
    }
    return contents;
}

bool unpack(Contents &contents)
{
    QDataStream steps(contents.steps);
    QDataStream values(contents.values);
    qint64 room = 2 * AccessRecording::mostAccesses; // for steps and accesses together
    const auto count = [&] {
        quint32 number = 0;
        steps >> number;
        room -= number;
        return room < 0 ? 0 : number;
    };
    for (Launch &launch : contents.recording.launches) {
        for (Group &group : launch.groups) {
            group.steps.resize(count());
            for (AccessStep &step : group.steps) {
                steps >> step.kind >> step.source >> step.line >> step.column >> step.waiting;
                step.accesses.resize(count());
                quint32 item = 0; // unsigned, so that a damaged file may overflow them
                quint64 offset = 0;
                for (Access &access : step.accesses) {
                    steps >> access.item >> access.array >> access.offset >> access.bytes;
                    values >> access.value;
                    access.item = static_cast<int>(item += access.item);
                    access.offset = static_cast<qint64>(offset += access.offset);
                }
            }
        }
    }
    return room >= 0 && steps.status() == QDataStream::Ok && values.status() == QDataStream::Ok;
}

bool within(qint64 value, qint64 least, qint64 most)
{
    return value >= least && value <= most;
}

bool hasSoundSizes(const Launch &launch)
{
    const auto fits = [](const QList<qint64> &sizes, qint64 most) {
        double volume = 1;
        for (const qint64 size : sizes)
            volume *= static_cast<double>(std::max<qint64>(size, 0));
        return volume >= 1 && volume <= static_cast<double>(most);
    };
    return within(launch.global.size(), 1, 3) && launch.local.size() == launch.global.size() &&
           fits(launch.global, farthestOffset) && fits(launch.local, mostGroupSize) &&
           std::ranges::all_of(launch.offset, [](qint64 offset) { return within(offset, 0, farthestOffset); }) &&
           std::ranges::all_of(launch.arrays, [](const Array &array) {
               return array.type.isValid() && array.type.size > 0 && within(array.count, 0, farthestOffset) &&
                      within(array.width, 0, farthestOffset) && !keyOf(array.space).isEmpty();
           });
}

bool isSoundStep(const AccessStep &step, const Launch &launch, qsizetype sources)
{
    const int items = launch.groupSize();
    return within(static_cast<int>(step.kind), 0, static_cast<int>(AccessKind::Barrier)) &&
           within(step.source, 0, sources - 1) && (step.kind == AccessKind::Barrier) == step.accesses.isEmpty() &&
           std::ranges::all_of(step.accesses, [&](const Access &access) {
               return within(access.item, Access::wholeGroup, items - 1) &&
                      within(access.array, 0, launch.arrays.size() - 1) && access.bytes > 0 &&
                      within(access.offset, -farthestOffset, farthestOffset);
           });
}

} // namespace

bool isSound(const AccessRecording &recording)
{
    for (const Launch &launch : recording.launches) {
        if (launch.groups.isEmpty() || !hasSoundSizes(launch))
            return false;
        for (const Group &group : launch.groups) {
            if (!within(group.number, 0, launch.groupCount() - 1) ||
                !std::ranges::all_of(group.steps, [&](const AccessStep &step) {
                    return isSoundStep(step, launch, recording.sources.size());
                }))
                return false;
        }
    }
    return !recording.launches.isEmpty() && !recording.sources.isEmpty();
}

FileKind accessFiles()
{
    return filesMatching(R"(\A..clwbAccesses)");
}

void saveAccesses(const QString &path, const AccessRecording &recording)
{
    const QByteArray contents = toCbor(packed(recording)).toCbor();
    // Qt puts a length of its own before zlib's stream.
    const Envelope envelope{accessFileVersion, contents.size(), qCompress(contents).mid(4)};
    writeOutput(path, accessFiles(), toCbor(envelope).toCbor());
}

AccessRecording loadAccesses(const QString &path)
{
    const QByteArray file = readFile(path, mostUnpackedBytes);
    const auto envelope = fromCbor<Envelope>(parseCbor(file));
    requireKnownVersion(path, envelope.clwbAccesses, accessFileVersion);
    if (!file.left(32).contains("clwbAccesses"))
        throw InputError(Tr::tr("%1 is not a recording of accesses.").arg(path));

    // Unlike qUncompress(), this stops at the size that it is given.
    QByteArray bytes(std::clamp<qint64>(envelope.bytes, 0, mostUnpackedBytes), Qt::Uninitialized);
    uLongf size = bytes.size();
    const bool whole =
        uncompress(reinterpret_cast<Bytef *>(bytes.data()), &size,
                   reinterpret_cast<const Bytef *>(envelope.data.constData()), envelope.data.size()) == Z_OK;
    auto contents = fromCbor<Contents>(parseCbor(bytes.left(whole ? static_cast<qsizetype>(size) : 0)));
    if (!unpack(contents) || !isSound(contents.recording))
        throw InputError(Tr::tr("The recording %1 is damaged or cut off. Record it again.").arg(path));
    return contents.recording;
}

} // namespace clwb::inside
