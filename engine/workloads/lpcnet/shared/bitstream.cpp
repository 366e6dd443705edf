// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/bitstream.h"

#include "engine/base/inputerror.h"

#include <algorithm>

#include <QtEndian>

namespace clwb::lpcnet {
namespace {

/// Calls `visit(field, bits)` in the order of the stream.
template <class SomePacket, class Visitor>
void forEachField(SomePacket &packet, Visitor visit)
{
    for (auto &entry : packet.entries)
        visit(entry, 11);
    visit(packet.pitch, 6);
    visit(packet.gain, 2);
}

void requireWholePackets(QByteArrayView bytes)
{
    if (bytes.isEmpty())
        throw InputError(Tr::tr("The stream is empty."));
    if (bytes.startsWith("RIFF"))
        throw InputError(Tr::tr("This is a WAV file, not an LPCNet stream. Encode it first."));
    const auto *stray = std::ranges::find_if(bytes, [](char byte) { return byte != 0 && byte != 1; });
    if (stray != bytes.end()) {
        throw InputError(Tr::tr("The byte at offset %1 is %2, but an LPCNet stream holds one byte, 0 or 1, for each "
                                "bit. Packed bits and text cannot be decoded.")
                             .arg(stray - bytes.begin())
                             .arg(static_cast<int>(static_cast<uchar>(*stray))));
    }
    if (const qsizetype rest = bytes.size() % packetBits) {
        throw InputError(Tr::tr("The stream ends in a partial packet, with %1 of %2 bits. It was cut short, or is "
                                "not of the 1733 bit/s mode. Its whole packets take the first %3 bytes.")
                             .arg(rest)
                             .arg(packetBits)
                             .arg(bytes.size() - rest));
    }
}

} // namespace

QByteArray writeBitstream(std::span<const Packet> packets)
{
    QByteArray bytes;
    for (const Packet &packet : packets) {
        forEachField(packet, [&](int field, int bits) {
            for (int bit = bits - 1; bit >= 0; --bit)
                bytes.append(static_cast<char>((field >> bit) & 1));
        });
    }
    return bytes;
}

std::vector<Packet> readBitstream(QByteArrayView bytes)
{
    requireWholePackets(bytes);
    std::vector<Packet> packets(bytes.size() / packetBits);
    const char *next = bytes.data();
    for (Packet &packet : packets) {
        forEachField(packet, [&](int &field, int bits) {
            for (int bit = 0; bit < bits; ++bit)
                field = 2 * field + *next++;
        });
    }
    return packets;
}

FileKind streamFiles()
{
    return filesMatching(R"(\A[\x00\x01]*+\z)");
}

FileKind decodedFiles()
{
    // They have a plain header, whole packets of 16-bit mono samples, and the decoder's two frames of exact silence.
    return [](const QByteArray &head) {
        constexpr qsizetype lengthAt = 40;
        return filesMatching(R"(\ARIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x80\x3E.{8}\x10\0data....\0{640})")(head) &&
               qFromLittleEndian<quint32>(head.constData() + lengthAt) % (packetSamples * sizeof(qint16)) == 0;
    };
}

} // namespace clwb::lpcnet
