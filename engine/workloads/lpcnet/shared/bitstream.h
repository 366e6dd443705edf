// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/outputguard.h"
#include "engine/workloads/lpcnet/shared/format.h"

#include <QByteArray>

#include <span>
#include <vector>

// A stream has no header and holds one byte, 0 or 1, for each bit.
namespace clwb::lpcnet {

constexpr qint64 maxStreamBytes = 128 << 20; ///< 21 hours

QByteArray writeBitstream(std::span<const Packet> packets);

/// Throws InputError unless `bytes` are one or more whole packets.
std::vector<Packet> readBitstream(QByteArrayView bytes);

FileKind streamFiles();
/// WAV files that the decoder wrote, as against the recordings that it would hurt to lose.
FileKind decodedFiles();

} // namespace clwb::lpcnet
