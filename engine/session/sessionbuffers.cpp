// SPDX-License-Identifier: GPL-3.0-or-later
// The part of Session that reads a run's buffers.
#include "engine/model/workerfindings.h"
#include "engine/session/session.h"

#include <QTemporaryFile>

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

void Session::readPages(const ResultBuffer &buffer, const std::function<void(const QByteArray &)> &take,
                        const Control &control)
{
    // Small enough to stay in the caches through all its copies, unless each costs a trip over the network.
    const qint64 pageBytes = sharesFiles() ? 1 << 20 : protocol::maxPageBytes;
    const qint64 total = buffer.shape.count;
    const qint64 perPage = std::max<qint64>(pageBytes / buffer.shape.type.size, 1);
    for (qint64 first = 0; first < total; first += perPage) {
        take(readPage(buffer, {.first = first, .count = std::min(perPage, total - first)}, control));
        if (control.onProgress)
            control.onProgress({static_cast<double>(first), static_cast<double>(total)});
    }
}

bool Session::writeDirectly(const ResultBuffer &buffer, QFileDevice &file, bool isLastUse, const Control &control)
{
    const bool isWithWorker = buffer.layer == Layer::Actual && !m_keptBuffers.contains(keyOf(buffer)) &&
                              (buffer.run == 0 || buffer.run == m_worker.heldRun());
    const SaveRequest request{buffer.name, {nameForChild(file), file.pos(), buffer.shape.bytes()}, isLastUse};
    return isWithWorker && sharesFiles() && request.place.size >= largeDataBytes &&
           m_worker.request(Kind::SaveBuffer, toCbor(request), control).toBool();
}

BufferData Session::readBuffer(const ResultBuffer &buffer, const Control &control)
{
    if (QTemporaryFile file;
        buffer.shape.bytes() >= largeDataBytes && file.open() && writeDirectly(buffer, file, false, control))
        return {buffer.shape, FileSlice::of(nameForChild(file), 0, buffer.shape.bytes()).read()};
    BufferData data{buffer.shape, largeBytes(buffer.shape.bytes())};
    char *next = data.bytes.data();
    readPages(
        buffer, [&](const QByteArray &page) { next = std::copy_n(page.constData(), page.size(), next); }, control);
    return data;
}

qint64 Session::saveBuffer(const ResultBuffer &buffer, const DataFile &file, const Control &control)
{
    const std::optional<QByteArray> head = plainHeadOf(file, buffer.shape);
    if (!head)
        return clwb::saveBuffer(file, readBuffer(buffer, control));
    writeOutputWith(file.path, bufferFiles(file, buffer.shape), [&](QFileDevice &output) {
        bool isWhole = output.write(*head) == head->size() && output.flush();
        if (isWhole && !output.isSequential() && writeDirectly(buffer, output, true, control))
            return true;
        readPages(
            buffer, [&](const QByteArray &page) { isWhole = isWhole && output.write(page) == page.size(); }, control);
        return isWhole;
    });
    return 0;
}

} // namespace clwb
