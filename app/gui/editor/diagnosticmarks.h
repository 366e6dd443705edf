// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/editor/textrange.h"
#include "engine/model/build.h"

#include <QTextCursor>

namespace clwb {

/// A diagnostic that is tied to the text, so that it follows edits.
struct DiagnosticMark {
    QTextCursor range;
    Severity severity;
    QString message;
};

/// Every mark slows every edit a little.
constexpr int maxDiagnosticMarks = 1000;

/// The most severe first. Diagnostics with no line get no mark.
QList<DiagnosticMark> markDiagnostics(QTextDocument &document, const QList<Diagnostic> &diagnostics);

/// `line` and `column` count from 1, the column in UTF-8 bytes as compilers do. Both are clamped to the text.
int positionOf(const QTextDocument &document, int line, int column);

} // namespace clwb
