// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace clwb::course {

/// Sets of answers, by their indices, that are much alike in what they add to the starter, whatever their names,
/// comments and layout. What much of the class has written does not count, and answers with too little
/// else are left out.
QList<QList<qsizetype>> findSimilar(const QStringList &answers, const QString &starter);

} // namespace clwb::course
