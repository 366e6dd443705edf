// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/decoding.h"

namespace clwb {

/// A recording's way through the codec, or a stream's through the decoder.
struct Transcoding {
    struct Files {
        QString input; ///< sound or a stream
        QString codebooks;
        QString model;
        bool force = false; ///< a stream is decoded even if the codebooks do not fit it
    };

    struct HostStage {
        QString name;
        qint64 ns = 0;
    };

    Files files;
    std::vector<qint16> original; ///< empty for a stream
    QByteArray stream;
    QList<HostStage> preparation;
    lpcnet::Decoding decoding;

    /// Reads the files, and encodes sound. It blocks, and may throw an InputError or a Failure.
    lpcnet::DecodeJob prepare(const Control &control);
    /// Whether a report is of the encoder, which comes before the decoder.
    static bool isEncoding(const Progress &progress);
};

} // namespace clwb
