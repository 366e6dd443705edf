// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QRegularExpression>

namespace clwb {

/// Without control characters but tabs and line feeds. Names and messages may come from anywhere, and must not steer
/// the terminal that shows them.
inline QString printable(QString text)
{
    static const QRegularExpression controls(R"([\x00-\x08\x0B-\x1F\x7F-\x9F])");
    return text.remove(controls);
}

} // namespace clwb
