// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace clwb::course {

/// Sets of answers, by their indices, that are much alike in what they add to the starter, whatever their names,
/// comments and layout. Answers that add too little to differ are left out.
QList<QList<qsizetype>> findSimilar(const QStringList &answers, const QString &starter);

} // namespace clwb::course
