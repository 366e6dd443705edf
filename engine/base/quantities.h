// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

// Times and rates with three significant digits, in the user's locale.

namespace clwb {

/// How many decimals give three significant digits.
int decimalsFor(double value);
QString threeDigits(double value);

struct TimeUnit {
    double ns = 1;
    QString symbol;
};

/// The unit in which `ns` comes to between 1 and 1000.
TimeUnit timeUnitFor(double ns);

/// "1.84 ms"
QString formatTime(double ns);
/// "41.2 G" + `unit`, with the decimal prefix that fits
QString formatPrefixed(double value, const QString &unit);

} // namespace clwb
