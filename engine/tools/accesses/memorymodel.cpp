// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/accesses/memorymodel.h"

#include "engine/base/tr.h"

#include <QLocale>

#include <map>

namespace clwb::inside {

namespace {

/// A copy of a huge struct is one access. Only its beginning is counted.
constexpr int mostCountedBytes = 4096;

qint64 endOf(const Access &access)
{
    return access.offset + std::min(access.bytes, mostCountedBytes);
}

qint64 differentBytes(std::span<const Access> accesses)
{
    std::vector<Access> sorted(accesses.begin(), accesses.end());
    std::ranges::sort(sorted, {}, [](const Access &access) { return std::pair(access.array, access.offset); });
    qint64 bytes = 0;
    qint64 covered = 0;
    int array = -1;
    for (const Access &access : sorted) {
        covered = std::exchange(array, access.array) == access.array ? std::max(covered, access.offset) : access.offset;
        bytes += std::max<qint64>(endOf(access) - covered, 0);
        covered = std::max(covered, endOf(access));
    }
    return bytes;
}

double roundedUp(qint64 value, qint64 divisor)
{
    const qint64 quotient = (value + divisor - 1) / divisor;
    return static_cast<double>(quotient);
}

} // namespace

QString MemoryModel::description() const
{
    return Tr::tr("A model, not a measurement: warps of %1, transactions of %2 bytes, %3 banks of %4 bytes, no cache.")
        .arg(warp)
        .arg(segmentBytes)
        .arg(banks)
        .arg(wordBytes);
}

QList<WarpRequest> requestsOf(const AccessStep &step, const MemoryModel &model)
{
    // An asynchronous copy is taken to be dealt out to the work-items in order.
    const auto warpAt = [&](qsizetype index) {
        const int item = step.accesses[index].item;
        return (item == Access::wholeGroup ? static_cast<int>(index) : item) / model.warp;
    };
    QList<WarpRequest> requests;
    for (qsizetype first = 0, end = 0; first < step.accesses.size(); first = end) {
        while (end < step.accesses.size() && warpAt(end) == warpAt(first))
            ++end;
        requests.append({warpAt(first), {step.accesses.constData() + first, static_cast<size_t>(end - first)}});
    }
    return requests;
}

int Piece::bank(const MemoryModel &model) const
{
    return static_cast<int>((start / MemoryModel::wordBytes % model.banks + model.banks) % model.banks);
}

std::vector<Piece> piecesOf(const WarpRequest &request, MemorySpace space, const MemoryModel &model)
{
    const int size = space == MemorySpace::Global ? model.segmentBytes : MemoryModel::wordBytes;
    std::vector<Piece> pieces;
    for (const Access &access : request.accesses) {
        if (space == MemorySpace::Constant || space == MemorySpace::Image) {
            pieces.push_back({access.array, access.offset, &access});
            continue;
        }
        for (qint64 start = floorDivide(access.offset, size) * size; start < endOf(access); start += size)
            pieces.push_back({access.array, start, &access});
    }
    std::ranges::sort(pieces, {},
                      [](const Piece &piece) { return std::tuple(piece.array, piece.start, piece.access); });
    return pieces;
}

void Cost::add(const Cost &other, double weight)
{
    requests += weight * other.requests;
    accesses += weight * other.accesses;
    needed += weight * other.needed;
    ideal += weight * other.ideal;
}

Cost costOf(const WarpRequest &request, AccessKind kind, MemorySpace space, const MemoryModel &model)
{
    Cost cost{1, static_cast<double>(request.accesses.size())};
    if (space == MemorySpace::Image)
        return cost;
    std::vector<Piece> places = piecesOf(request, space, model);
    // Work-items share a word that they read or write, but atomics on it take turns.
    if (space != MemorySpace::Local || kind != AccessKind::Atomic)
        places.erase(std::unique(places.begin(), places.end(), std::mem_fn(&Piece::sharesPlaceWith)), places.end());
    if (space != MemorySpace::Local) {
        cost.needed = static_cast<double>(places.size());
        cost.ideal = space == MemorySpace::Global ? roundedUp(differentBytes(request.accesses), model.segmentBytes) : 1;
        return cost;
    }
    std::vector<int> words(model.banks);
    for (const Piece &place : places)
        ++words[place.bank(model)];
    cost.needed = std::ranges::max(words);
    cost.ideal = roundedUp(std::ssize(places), model.banks);
    return cost;
}

AccessCounts countsOf(const AccessRecording &recording, const MemoryModel &model)
{
    AccessCounts counts{.scaled = recording.groupCount() < recording.allGroups, .cut = recording.isCut()};
    QStringList kernels;
    std::map<std::tuple<qsizetype, int, int, AccessKind, QString>, LineCost> lines;
    for (const Launch &launch : recording.launches) {
        if (!kernels.contains(launch.kernel))
            kernels.append(launch.kernel);
        for (const Group &group : launch.groups) {
            for (const AccessStep &step : group.steps) {
                counts.barriers += step.kind == AccessKind::Barrier ? group.weight : 0;
                for (const WarpRequest &request : requestsOf(step, model)) {
                    const Array &array = launch.arrays[request.accesses[0].array];
                    const std::tuple key(kernels.indexOf(launch.kernel), step.source, step.line, step.kind, array.name);
                    lines.try_emplace(key, launch.kernel, step.source, step.line, array.name, array.space, step.kind)
                        .first->second.cost.add(costOf(request, step.kind, array.space, model), group.weight);
                }
            }
        }
    }
    const std::array totals = {&counts.global, &counts.constant, &counts.local, &counts.image};
    for (const auto &[key, line] : lines) {
        counts.lines.append(line);
        totals.at(static_cast<size_t>(line.space))->add(line.cost);
    }
    return counts;
}

QString totalsText(const AccessCounts &counts)
{
    const QString scope = counts.cut      ? Tr::tr("The first steps of each group")
                          : counts.scaled ? Tr::tr("Scaled up to the whole run")
                                          : Tr::tr("The whole run");
    return Tr::tr("%1. Transactions: %L2 (at best %L3). Bank conflicts: %L4.")
        .arg(scope)
        .arg(qRound64(counts.transactions()))
        .arg(qRound64(counts.global.ideal))
        .arg(qRound64(counts.bankConflicts()));
}

QList<QStringList> costTable(const AccessRecording &recording, const AccessCounts &counts)
{
    QList<QStringList> rows = {{Tr::tr("Line"), Tr::tr("Access"), Tr::tr("Per request"), Tr::tr("At best"),
                                Tr::tr("Requests"), Tr::tr("Active")}};
    for (const LineCost &line : counts.lines) {
        const auto each = [&](double total) { return QLocale().toString(total / line.cost.requests, 'f', 1); };
        const QStringList units = {Tr::tr("%1 transactions"), Tr::tr("%1 addresses"), Tr::tr("%1 passes")};
        const bool modelled = line.space != MemorySpace::Image;
        rows.append({recording.lineText(line.source, line.line), nameOf(line.kind) + u' ' + line.array,
                     modelled ? units[static_cast<int>(line.space)].arg(each(line.cost.needed)) : QString("–"),
                     modelled ? each(line.cost.ideal) : QString("–"), QLocale().toString(line.cost.requests, 'f', 0),
                     each(line.cost.accesses)});
    }
    return rows;
}

} // namespace clwb::inside
