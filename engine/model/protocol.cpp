// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/protocol.h"

#include <QBuffer>
#include <QCborStreamWriter>
#include <QtEndian>

namespace clwb::protocol {

QByteArray encode(const Message &message)
{
    QByteArray frame(lengthBytes, '\0');
    QBuffer buffer(&frame);
    buffer.open(QIODevice::Append);
    QCborStreamWriter writer(&buffer);
    toCbor(message).toCbor(writer);
    qToLittleEndian<qint64>(frame.size() - lengthBytes, frame.data());
    return frame;
}

qint64 decodeLength(const QByteArray &bytes)
{
    return qFromLittleEndian<qint64>(bytes.constData());
}

std::optional<Message> decodePayload(const QByteArray &payload)
{
    const QCborValue value = parseCbor(payload);
    if (!value["kind"].isInteger())
        return std::nullopt;
    return fromCbor<Message>(value);
}

} // namespace clwb::protocol
