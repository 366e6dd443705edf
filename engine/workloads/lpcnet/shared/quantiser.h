// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/codebooks.h"

#include <span>

namespace clwb::lpcnet {

/// It refers to its codebooks.
class Quantiser
{
public:
    explicit Quantiser(const Codebooks &codebooks);
    Packet quantise(const Features &features) const;

private:
    const Codebooks *m_codebooks;
    std::vector<float> m_levels; ///< those of the codebooks, in the order in which they are searched
};

/// Three frames a packet, which lead from the packet before up to this one.
std::vector<Frame> dequantise(std::span<const Packet> packets, const Codebooks &codebooks);

/// Whether the spectra that these codebooks give jump at random, as they do if the stream was made with others.
/// It takes about half a second of speech to tell.
bool jumpsAtRandom(std::span<const Packet> packets, const Codebooks &codebooks);

} // namespace clwb::lpcnet
