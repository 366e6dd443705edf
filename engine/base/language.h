// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

// A language is named by its code, such as "ja". A wish may also be a locale's name, or "system".
namespace clwb {

/// The value of --language among a program's arguments, or nothing.
QString languageOption(const QStringList &arguments);

/// The wish that the window and the command line share. "system" until the user chooses.
QString languageSetting();
void setLanguageSetting(const QString &wish);

/// "en", then those that have a catalogue.
QStringList bundledLanguages();
QString cataloguePath(const QString &language);

/// The bundled language that fulfils `wish`, or English.
QString languageFor(const QString &wish);

/// Makes the program speak the language of `option` or, if that is empty, of the setting.
void installLanguage(const QString &option);

/// The one that installLanguage() chose, or "en".
QString currentLanguage();

/// The glossary, as Markdown, in the current language if there is one.
QString glossaryPath();

/// The title or the description of a bundled experiment, in the current language. Other text stays as it is.
QString bundledText(const QString &english);

} // namespace clwb
