// SPDX-License-Identifier: GPL-3.0-or-later
// The part of Session that reads a run's buffers.
#include "engine/model/workerfindings.h"
#include "engine/session/session.h"

namespace clwb {
namespace {

using protocol::Kind;

std::pair<qint64, std::pair<QString, int>> keyOf(const ResultBuffer &buffer)
{
    return {buffer.run, {buffer.name, static_cast<int>(buffer.layer)}};
}

} // namespace

QByteArray Session::readPage(const ResultBuffer &buffer, PageRequest page, const Control &control)
{
    if (const QByteArray *kept = m_keptBuffers.object(keyOf(buffer))) {
        page.requireWithin(buffer.shape.count);
        return page.takeFrom(*kept, buffer.shape.type.size);
    }
    if (buffer.run != 0 && buffer.run != m_worker.heldRun())
        throw Failure(Status::RunFailed, ResultsGone{});
    page.buffer = buffer.name;
    page.layer = buffer.layer;
    QByteArray bytes = m_worker.request(Kind::ReadPage, toCbor(page), control).toByteArray();
    if (bytes.size() != page.rows * page.count * buffer.shape.type.size)
        throw Failure(Status::RunFailed, ResultsGone{});
    return bytes;
}

void Session::keepBuffers(QList<ResultBuffer> buffers, const Control &control)
{
    for (const ResultBuffer &buffer : QList(buffers))
        buffers += buffer.isWrong ? QList{buffer.mask(), buffer.expected()} : QList<ResultBuffer>();
    std::ranges::stable_partition(buffers, &ResultBuffer::written);
    qint64 room = m_keptBuffers.maxCost() / 4;
    for (const ResultBuffer &buffer : std::as_const(buffers)) {
        const qint64 bytes = buffer.shape.bytes();
        if (buffer.run == 0 || bytes > room)
            continue;
        room -= bytes;
        QByteArray contents;
        if (attempt([&] { contents = readBuffer(buffer, {control.stop}).bytes; }).ok())
            m_keptBuffers.insert(keyOf(buffer), new QByteArray(contents), bytes);
    }
}

BufferData Session::readBuffer(const ResultBuffer &buffer, const Control &control)
{
    BufferData data{buffer.shape};
    data.bytes.reserve(buffer.shape.bytes());
    const qint64 total = buffer.shape.count;
    const qint64 perPage = std::max<qint64>(protocol::maxPageBytes / buffer.shape.type.size, 1);
    for (qint64 first = 0; first < total; first += perPage) {
        data.bytes += readPage(buffer, {.first = first, .count = std::min(perPage, total - first)}, control);
        if (control.onProgress)
            control.onProgress({static_cast<double>(first), static_cast<double>(total)});
    }
    return data;
}

} // namespace clwb
