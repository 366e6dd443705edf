// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/language.h"

#include "engine/model/paths.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace clwb {

QString languageOption(const QStringList &arguments)
{
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        if (arguments[index] == "--language")
            return arguments.value(index + 1);
        if (arguments[index].startsWith("--language="))
            return arguments[index].section(u'=', 1);
    }
    return {};
}

void installLanguage(const QString &code)
{
    // Qt has just taken the user's locale for the C library too, where it would reach numbers in files.
    std::setlocale(LC_NUMERIC, "C");
    const QLocale locale = code.isEmpty() ? QLocale() : QLocale(code);
    const auto install = [&](const QString &name, const QString &folder) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        return translator->load(locale, name, "_", folder) && QCoreApplication::installTranslator(translator);
    };
    if (install("clworkbench", bundledPath("translations")))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace clwb
