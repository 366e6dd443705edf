// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QtGlobal>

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
};

} // namespace clwb::cli
