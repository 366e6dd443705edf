// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/stream.h"

#include "engine/workloads/lpcnet/shared/bitstream.h"
#include "engine/workloads/lpcnet/shared/quantiser.h"

#include <algorithm>
#include <numeric>

namespace clwb::lpcnet {

Stream::Stream(QByteArray bits, const Codebooks &codebooks) : m_bits(std::move(bits)), m_codebooks(&codebooks)
{
    const std::vector<Packet> all = readBitstream(m_bits);
    const auto loudest = std::ranges::max_element(all, {}, [&](const Packet &packet) {
        const Bands &levels = codebooks.entry(0, packet.entries[0]);
        return std::pair(packet.gain, std::accumulate(levels.begin(), levels.end(), 0.0F));
    });
    m_loudestVoiced = (loudest - all.begin() + 1) * packetFrames;
}

std::vector<Frame> Stream::frames(qsizetype first, qsizetype end) const
{
    // A packet's frames lead up to it from the packet before.
    const qsizetype firstPacket = std::max<qsizetype>(first / packetFrames - 1, 0);
    const qsizetype last = std::min(end, frameCount());
    const qsizetype endPacket = (last + packetFrames - 1) / packetFrames;
    const std::vector<Frame> whole =
        dequantise(readBitstream(QByteArrayView(m_bits).first(endPacket * packetBits).sliced(firstPacket * packetBits)),
                   *m_codebooks);
    std::vector<Frame> wanted(end - first);
    for (qsizetype index = std::max<qsizetype>(first, 0); index < last; ++index)
        wanted[index - first] = whole[index - firstPacket * packetFrames];
    return wanted;
}

} // namespace clwb::lpcnet
