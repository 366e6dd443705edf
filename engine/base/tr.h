// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QCoreApplication>

namespace clwb {

/// `Tr::tr("...")` marks a string for translation where there is no QObject.
struct Tr {
    // Named as the class, which is what lupdate assumes in a file where it does not find this header.
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace clwb
