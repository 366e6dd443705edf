// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QCoreApplication>

namespace clwb {

/// `Tr::tr("...")` marks a string for translation where there is no QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(clwb)
};

} // namespace clwb
