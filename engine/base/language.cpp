// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/language.h"

#include "engine/base/bundledtexts.h"
#include "engine/base/paths.h"
#include "engine/base/tr.h"

#include <QCoreApplication>
#include <QDebug>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <clocale>

namespace clwb {
namespace {

constexpr auto installedLanguage = "clwbLanguage";

/// Named in full, since the command line is another application to Qt.
QSettings sharedSettings()
{
    return QSettings("clworkbench", "clworkbench");
}

QString languageCodeOf(const QString &localeName)
{
    const QLocale::Language language = QLocale(localeName).language();
    return language == QLocale::C ? localeName : QLocale::languageToCode(language);
}

void installCatalogue(const QString &path)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(path))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QString languageOption(const QStringList &arguments)
{
    // What follows "--" belongs to another program.
    for (qsizetype index = 0; index < arguments.size() && arguments[index] != "--"; ++index) {
        if (arguments[index] == "--language")
            return arguments.value(index + 1);
        if (arguments[index].startsWith("--language="))
            return arguments[index].section(u'=', 1);
    }
    return {};
}

QString languageSetting()
{
    return sharedSettings().value("language", QString("system")).toString();
}

void setLanguageSetting(const QString &wish)
{
    sharedSettings().setValue("language", wish);
}

QStringList bundledLanguages()
{
    QStringList languages = {"en"};
    for (const QFileInfo &file : QDir(bundledPath("translations")).entryInfoList({"clworkbench_*.qm"}))
        languages.append(file.baseName().section(u'_', 1));
    return languages;
}

QString cataloguePath(const QString &language)
{
    return bundledPath("translations/clworkbench_" + language + ".qm");
}

QString languageFor(const QString &wish)
{
    // QTranslator's own search would pass over English, which has no catalogue, for a reader's second language.
    const QStringList bundled = bundledLanguages();
    for (const QString &name : wish == "system" ? QLocale::system().uiLanguages() : QStringList{wish}) {
        if (bundled.contains(languageCodeOf(name)))
            return languageCodeOf(name);
    }
    return "en";
}

void installLanguage(const QString &option)
{
    // Qt has just taken the user's locale for the C library too, where it would reach numbers in files.
    std::setlocale(LC_NUMERIC, "C");
    const QString wish = option.isEmpty() ? languageSetting() : option;
    const QString language = languageFor(wish);
    QCoreApplication::instance()->setProperty(installedLanguage, language);
    if (language != "en") {
        installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language + ".qm");
        installCatalogue(cataloguePath(language));
    }
    // The locale has words too: "KiB", and the names of months.
    if (language != languageFor("system"))
        QLocale::setDefault(QLocale(language));
    if (wish != "system" && languageCodeOf(wish) != language) {
        qWarning().noquote() << Tr::tr("There is no translation into “%1”. The languages are: %2.")
                                    .arg(wish, bundledLanguages().join(", "));
    }
}

QString currentLanguage()
{
    const QVariant language = QCoreApplication::instance()->property(installedLanguage);
    return language.isValid() ? language.toString() : QString("en");
}

QString glossaryPath()
{
    const QString translated = bundledPath("glossary/" + currentLanguage() + ".md");
    return QFile::exists(translated) ? translated : bundledPath("glossary/en.md");
}

QString bundledText(const QString &english)
{
    for (const char *text : bundledTexts) {
        if (english == QString::fromUtf8(text))
            return QCoreApplication::translate("Experiments", text);
    }
    return english;
}

} // namespace clwb
