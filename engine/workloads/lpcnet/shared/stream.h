// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/codebooks.h"

#include <span>

namespace clwb::lpcnet {

/// A bitstream that gives its frames on request. Only the bits are kept, which take a sixth of the room of the frames.
/// It refers to its codebooks.
class Stream
{
public:
    /// Throws InputError unless `bits` are one or more whole packets.
    Stream(QByteArray bits, const Codebooks &codebooks);

    qsizetype frameCount() const { return m_bits.size() / packetBits * packetFrames; }
    /// From `first` up to `end`. Those before the stream's start and after its end are empty.
    std::vector<Frame> frames(qsizetype first, qsizetype end) const;
    /// Where the networks have most to do.
    qsizetype loudestVoicedFrame() const { return m_loudestVoiced; }

private:
    QByteArray m_bits;
    const Codebooks *m_codebooks;
    qsizetype m_loudestVoiced = 0;
};

} // namespace clwb::lpcnet
