// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/languagemenu.h"
#include "engine/base/language.h"
#include "tests/support/commandline.h"
#include "tests/support/files.h"

#include <QtWidgets>

using namespace clwb;
using namespace clwb::test;

namespace {

/// By the script in which the real clwb explains an error.
QString languageOfReply(const Reply &reply)
{
    const QString text = QString::fromUtf8(reply.output);
    if (text.contains(QRegularExpression(R"(\p{Hiragana})")))
        return "ja";
    return text.contains(QRegularExpression(R"(\p{Cyrillic})")) ? QString("ru") : QString("en");
}

Reply explainUnder(const QString &variable, const QStringList &options = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : QStringList{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
        environment.remove(name);
    environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
    return runClwb(QStringList{"explain", "CL_OUT_OF_RESOURCES"} + options, {}, environment);
}

struct ShoutingTranslator : QTranslator {
    bool isEmpty() const override { return false; }
    QString translate(const char *, const char *english, const char *, int) const override
    {
        return QString::fromUtf8(english).toUpper();
    }
};

} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { setLanguageSetting("system"); }

    void cleanup()
    {
        qDeleteAll(qApp->findChildren<QTranslator *>());
        installLanguage("en");
        QLocale::setDefault(QLocale::system());
    }

    void theOptionBeatsTheSettingWhichBeatsTheSystem_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("spoken");
        QTest::newRow("no locale") << "LANG=C" << "system" << "" << "en";
        QTest::newRow("Japanese system") << "LANG=ja_JP.UTF-8" << "system" << "" << "ja";
        QTest::newRow("Russian messages") << "LC_MESSAGES=ru_UA.UTF-8" << "system" << "" << "ru";
        QTest::newRow("no catalogue") << "LANG=de_DE.UTF-8" << "system" << "" << "en";
        QTest::newRow("second language") << "LANGUAGE=de:ru" << "system" << "" << "ru";
        QTest::newRow("English first") << "LANGUAGE=en_GB:ja" << "system" << "" << "en";
        QTest::newRow("setting") << "LANG=ja_JP.UTF-8" << "ru" << "" << "ru";
        QTest::newRow("English setting") << "LANG=ja_JP.UTF-8" << "en" << "" << "en";
        QTest::newRow("option") << "LANG=C" << "ru" << "ja" << "ja";
        QTest::newRow("option as a locale") << "LANG=C" << "en" << "ru_RU.UTF-8" << "ru";
        QTest::newRow("option in capitals") << "LANG=C" << "en" << "JA" << "ja";
        QTest::newRow("option for the system") << "LANG=ja_JP.UTF-8" << "ru" << "system" << "ja";
    }

    void theOptionBeatsTheSettingWhichBeatsTheSystem()
    {
        QFETCH(const QString, system);
        QFETCH(const QString, setting);
        QFETCH(const QString, option);
        QFETCH(const QString, spoken);
        setLanguageSetting(setting);
        const Reply reply = explainUnder(system, option.isEmpty() ? QStringList() : QStringList{"--language", option});
        QCOMPARE(reply.exitCode, 0);
        QCOMPARE(languageOfReply(reply), spoken);
        QVERIFY2(!reply.errors.contains("en, ja, ru"), reply.errors);
    }

    void anUnknownLanguageIsSaidToBeSo()
    {
        const Reply reply = explainUnder("LANG=C", {"--language", "xx", "--json"});
        QCOMPARE(reply["status"].toString(), "ok");
        VERIFY_CONTAINS(QString::fromUtf8(reply.errors), "en, ja, ru");
    }

    void keysAndNamesStayEnglish()
    {
        const Reply english = explainUnder("LANG=C", {"--json"});
        const Reply russian = explainUnder("LANG=C", {"--json", "--language=ru"});
        QCOMPARE(languageOfReply(russian), "ru");
        QCOMPARE(russian.json().keys(), english.json().keys());
        QCOMPARE(russian["status"].toString(), "ok");
        QCOMPARE(russian["name"].toString(), "CL_OUT_OF_RESOURCES");
    }

    void anotherProgramsOptionIsLeftAlone()
    {
        QCOMPARE(languageOption({"clwb", "--language=ru", "profile", "--", "a", "--language", "ja"}), "ru");
        QCOMPARE(languageOption({"clwb", "profile", "--", "a", "--language", "ja"}), "");
    }

    void qtsDialogsAndTheGlossaryFollow()
    {
        for (const auto &[language, cancel] : {std::pair<QString, QString>{"ja", "キャンセル"}, {"ru", "Отмена"}}) {
            installLanguage(language);
            QCOMPARE(currentLanguage(), language);
            VERIFY_CONTAINS(QDialogButtonBox(QDialogButtonBox::Cancel).buttons()[0]->text(), cancel);
            QVERIFY(glossaryPath().endsWith(language + ".md"));
            QTextDocument glossary;
            glossary.setMarkdown(readTextFile(glossaryPath()));
            VERIFY_CONTAINS(glossary.toPlainText(), "f<<<blocks, threads>>>(x)");
            QVERIFY(!glossary.toPlainText().contains("**") && !glossary.toPlainText().contains("<!--"));
        }
        QCOMPARE(QLocale().toString(1.5), "1,5");
    }

    void aJapaneseFontIsInstalled() { QVERIFY(!QFontDatabase::families(QFontDatabase::Japanese).isEmpty()); }

    void onlyBundledTextIsTranslated()
    {
        ShoutingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        QCOMPARE(bundledText("Vector add"), "VECTOR ADD");
        QCOMPARE(bundledText("Build log"), "Build log");
    }

    void theMenuMarksTranslationsAndKeepsTheChoice()
    {
        QMainWindow window;
        QMenu *view = window.menuBar()->addMenu("View");
        addLanguageMenu(*view);
        window.show();
        const QList<QAction *> choices = view->actions()[0]->menu()->actions();
        QCOMPARE(choices.size(), 4);
        QVERIFY(choices[0]->isChecked());
        QCOMPARE(choices[1]->text(), "English");
        QCOMPARE(choices[2]->text(), "日本語 (model-translated)");
        QCOMPARE(choices[3]->text(), "Русский (model-translated)");

        choices[1]->trigger();
        QCOMPARE(languageSetting(), "en");
        QVERIFY(!window.findChild<QMessageBox *>());

        choices[2]->trigger();
        const auto *box = window.findChild<QMessageBox *>();
        QVERIFY(box && !box->informativeText().isEmpty());
        box->buttons()[1]->click();
        QCoreApplication::processEvents();
        QVERIFY(window.isVisible());
        QCOMPARE(languageOfReply(explainUnder("LANG=C")), "ja");

        QMenu later;
        addLanguageMenu(later);
        QVERIFY(later.actions()[0]->menu()->actions()[2]->isChecked());
    }
};

QTEST_MAIN(LanguageTest)
#include "tst_language.moc"
