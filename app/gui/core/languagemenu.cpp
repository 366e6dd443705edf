// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/languagemenu.h"

#include "engine/base/language.h"
#include "engine/base/tr.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QLocale>
#include <QMenu>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QTranslator>

namespace clwb {
namespace {

/// In that language, so that its readers find it whatever the window speaks.
QString languageTitle(const QString &language)
{
    if (language == "en")
        return "English";
    const QString name = QLocale(language).nativeLanguageName();
    return Tr::tr("%1 (model-translated)").arg(name.left(1).toUpper() + name.mid(1));
}

/// Closing may ask about unsaved text, and may be refused. The new program starts when this one has let go of its
/// files.
void restartProgram(QWidget &window)
{
    if (window.close())
        qAddPostRoutine([] { QProcess::startDetached(QCoreApplication::applicationFilePath(), {}); });
}

/// Speaks the new language: the user may not be able to read the old one.
void offerRestart(QWidget &window, const QString &language)
{
    QTranslator catalogue;
    const bool translated = catalogue.load(cataloguePath(language));
    const auto say = [&](const char *text) {
        const QString translation = translated ? catalogue.translate("LanguageMenu", text) : QString();
        return translation.isEmpty() ? QString::fromUtf8(text) : translation;
    };
    auto *box = new QMessageBox(
        QMessageBox::Information, say(QT_TRANSLATE_NOOP("LanguageMenu", "Language")),
        say(QT_TRANSLATE_NOOP("LanguageMenu", "The language changes when CL Workbench starts again.")), {}, &window);
    if (translated) {
        box->setInformativeText(say(QT_TRANSLATE_NOOP(
            "LanguageMenu", "A language model made this translation. If it is unclear, rely on the English text.")));
    }
    const QPushButton *now =
        box->addButton(say(QT_TRANSLATE_NOOP("LanguageMenu", "Restart Now")), QMessageBox::AcceptRole);
    box->addButton(say(QT_TRANSLATE_NOOP("LanguageMenu", "Later")), QMessageBox::RejectRole);
    QObject::connect(now, &QPushButton::clicked, &window, [&window] { restartProgram(window); }, Qt::QueuedConnection);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QWidget &windowOfMenu(QMenu &menu)
{
    QWidget *widget = &menu;
    while (widget->parentWidget())
        widget = widget->parentWidget();
    return *widget;
}

} // namespace

void addLanguageMenu(QMenu &menu)
{
    const QString title = Tr::tr("Lan&guage");
    QMenu *languages = menu.addMenu(QString(title).remove(u'&').contains("Language") ? title : title + " / Language");
    auto *group = new QActionGroup(languages);
    const QString setting = languageSetting();
    const auto offer = [&](const QString &wish, const QString &text) {
        QAction *action = group->addAction(text);
        action->setCheckable(true);
        action->setChecked(wish == (setting == "system" ? setting : languageFor(setting)));
        QObject::connect(action, &QAction::triggered, languages, [languages, wish] {
            setLanguageSetting(wish);
            if (languageFor(wish) != currentLanguage())
                offerRestart(windowOfMenu(*languages), languageFor(wish));
        });
    };
    offer("system", Tr::tr("System Language: %1").arg(languageTitle(languageFor("system"))));
    for (const QString &language : bundledLanguages())
        offer(language, languageTitle(language));
    languages->addActions(group->actions());
}

} // namespace clwb
