// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/analysis.h"
#include "engine/workloads/lpcnet/shared/quantiser.h"

#include <QIODevice>

#include <functional>

// All of these throw InputError.
namespace clwb::lpcnet {

/// Gets a block of speech and the share of all that has been read. It ends the reading by returning false.
using TakeSpeech = std::function<bool(std::span<const float>, double)>;

/// A sound file of any rate and number of channels, as the codec takes it.
void readSpeech(const QString &path, const TakeSpeech &take);
std::vector<float> readSpeech(const QString &path);
/// Headerless 16-bit little-endian samples, mono at 16 kHz.
void readRawSpeech(QIODevice &input, const TakeSpeech &take);

/// Turns speech into packets as it comes, so that its length costs no memory. It refers to its codebooks.
class Encoder
{
public:
    explicit Encoder(const Codebooks &codebooks) : m_quantiser(codebooks) {}

    /// Returns the packets that these samples complete.
    std::vector<Packet> add(std::span<const float> speech);
    /// Returns the number of all packets, and throws if there is none. What is short of a whole packet is dropped.
    qint64 finish() const;

private:
    Analyser m_analyser;
    Quantiser m_quantiser;
    std::vector<float> m_waiting;
    qint64 m_packets = 0;
};

/// `proceed` hears the share done, and ends the work early by returning false.
std::vector<Packet> encode(std::span<const float> speech, const Codebooks &codebooks,
                           const std::function<bool(double)> &proceed = {});

} // namespace clwb::lpcnet
