// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/accesses/accesses.h"

#include <QPainter>
#include <QPalette>

// The signs that all pictures of accesses share.
namespace clwb::inside {

/// Runs from blue for a group's first work-item, through green and yellow, to red for its last.
QColor itemColor(int item, int items);
QColor accessColor(AccessKind kind);
/// The text's colour, so much of it on the background.
QColor inkTint(const QPalette &palette, double strength);
QColor blend(const QColor &color, const QColor &background, double strength);
QFont smallFont(QFont font);

/// A write fills its cell, a read is a dot, and an atomic a diamond.
void paintMark(QPainter &painter, const QRectF &cell, AccessKind kind, const QColor &color, const QColor &rim);
/// In black or white, whichever shows on `under`, and only if all up to `largest` would fit.
void paintNumber(QPainter &painter, const QRectF &cell, int number, int largest, const QColor &under);

/// Likewise, with as many digits as fit.
void paintValue(QPainter &painter, const QRectF &cell, const QString &value, const QColor &under);

/// The ids of a work-item, as its kernel would ask for them, a line each.
QString describeItem(const Launch &launch, qint64 group, int item, int warpWidth);

} // namespace clwb::inside
