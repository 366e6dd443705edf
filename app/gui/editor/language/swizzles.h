// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMap>
#include <QString>

namespace clwb {

/// The usual ways to pick components from a vector of that width, and those that add one more to what is `typed`. Each
/// comes with what it picks.
QMap<QString, QString> swizzlesOf(int width, const QString &typed);

} // namespace clwb
