// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMap>
#include <QString>

namespace clwb {

struct BuiltinHelp {
    QString signature;
    const char *meaning; ///< untranslated, in the context "Builtins"
};

/// Every built-in function of OpenCL C, by name.
const QMap<QString, BuiltinHelp> &builtins();

/// The signature and the translated meaning as rich text. Empty for any other word.
QString builtinHelp(const QString &name);

} // namespace clwb
