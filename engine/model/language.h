// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace clwb {

/// The value of --language among a program's arguments, or nothing.
QString languageOption(const QStringList &arguments);

/// Loads the translations for a code such as "ja", or for the system's language if it is empty. Without any, the
/// program speaks English.
void installLanguage(const QString &code);

} // namespace clwb
