// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/cbor.h"

/// Messages between a client and clwb-worker: a little-endian 64-bit length, then that many bytes of CBOR.
namespace clwb::protocol {

constexpr int version = 4;
constexpr qint64 lengthBytes = 8;
/// A worker's message is never longer; buffers travel to the client in pages.
constexpr qint64 maxReplyBytes = qint64{256} << 20;
constexpr qint64 maxRequestBytes = qint64{64} << 30;
constexpr qint64 maxPageBytes = qint64{16} << 20;
constexpr qint64 maxOutputBytes = qint64{1} << 20;
/// Launching and Working are repeated at most this often, so a time limit may run out this much early.
constexpr int heartbeatMs = 25;

enum class Kind {
    // From the worker. Hello comes first and is the same in every version: its body is the version.
    Hello,
    Result, ///< ends a request
    Failed, ///< ends a request; its body is an Outcome
    Progress,
    Output,    ///< what kernels printed
    Launching, ///< a launch is under way: its time limit runs from now, plus the body's milliseconds
    Working,   ///< other work is under way: the general time limit runs from now
    // From the client.
    ListDevices,
    TryDevice,
    Build,
    Run,
    ReadPage,
    Cancel,
    Probe,
    TryApi,
    Inspect,
    SaveBuffer, ///< answers whether it could
};

struct Message {
    Kind kind = Kind::Hello;
    qint64 request = 0;
    QCborValue body;
    CLWB_FIELDS(kind, request, body)
};

QByteArray encode(const Message &message);
qint64 decodeLength(const QByteArray &bytes);
std::optional<Message> decodePayload(const QByteArray &payload);

} // namespace clwb::protocol
