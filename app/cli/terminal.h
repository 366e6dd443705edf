// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <QtGlobal>
#include <cstdio>

namespace clwb::cli {

/// While it lives, the standard streams carry bytes unchanged, and a terminal takes them as UTF-8.
class Terminal
{
public:
    Terminal();
    ~Terminal(); // NOLINT(performance-trivially-destructible): not on Windows
    Q_DISABLE_COPY_MOVE(Terminal)

    /// Whether standard error is a terminal whose line can be written over.
    static bool showsProgress();

    enum Stream { Output, Errors };
    /// All that clwb prints goes through here. False if the stream did not take it.
    static bool write(Stream stream, const QByteArray &bytes)
    {
        std::FILE *file = stream == Output ? stdout : stderr;
        return std::fwrite(bytes.constData(), 1, bytes.size(), file) == size_t(bytes.size()) && std::fflush(file) == 0;
    }
};

} // namespace clwb::cli
