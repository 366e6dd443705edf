// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QCoreApplication>

/// `Findings::tr("...")` and its like mark a constant, which is translated under that name when it is shown.
#ifdef ONLY_LUPDATE_READS_THIS
struct Findings {
    Q_DECLARE_TR_FUNCTIONS(Findings)
};
struct Errors {
    Q_DECLARE_TR_FUNCTIONS(Errors)
};
struct Builtins {
    Q_DECLARE_TR_FUNCTIONS(Builtins)
};
#else
struct Findings {
    static constexpr const char *tr(const char *english) { return english; }
};
using Errors = Findings;
using Builtins = Findings;
#endif

namespace clwb {

/// `Tr::tr("...")` marks a string for translation where there is no QObject.
struct Tr {
    // Named as the class, which is what lupdate assumes in a file where it does not find this header.
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace clwb
