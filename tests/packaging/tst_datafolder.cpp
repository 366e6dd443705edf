// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/language.h"
#include "engine/base/paths.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace clwb;

class DataFolderTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    int m_machines = 0;

    /// A new file each time, since QSettings remembers what it has read.
    void setMachineDefaults(const QByteArray &text)
    {
        const QString folder = m_folder.filePath(QString("etc-%1").arg(++m_machines));
        QVERIFY(QDir().mkpath(folder + "/clworkbench"));
        QFile file(folder + "/clworkbench/clworkbench.conf");
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
        QSettings::setPath(QSettings::NativeFormat, QSettings::SystemScope, folder);
    }

private slots:
    void initTestCase()
    {
        qputenv("HOME", QFile::encodeName(m_folder.filePath("home")));
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_folder.filePath("usual")));
        qputenv("STUDENT", "anna");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.filePath("config"));
    }

    void init()
    {
        qunsetenv("CLWB_DATA_FOLDER");
        QSettings("clworkbench", "clworkbench").clear();
        setMachineDefaults({});
    }

    void aLabMovesIt_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("folder");
        QTest::newRow("not at all") << "" << "usual/clworkbench";
        QTest::newRow("variable") << "dataFolder=~/$STUDENT/data\n" << "home/anna/data";
        QTest::newRow("braces") << "[General]\ndataFolder=~/${STUDENT}2/\n" << "home/anna2";
        QTest::newRow("as on Windows") << "dataFolder=%HOME%/%STUDENT%\n" << "home/anna";
        QTest::newRow("comma") << "dataFolder = ~/GPU, spring\n" << "home/GPU, spring";
        QTest::newRow("from Notepad") << "\uFEFF[General]\r\ndataFolder=\"~/мои данные\"\r\n" << "home/мои данные";
    }

    void aLabMovesIt()
    {
        QFETCH(QString, text);
        QFETCH(QString, folder);
        setMachineDefaults(text.toUtf8());
        QCOMPARE(userDataFolder(), m_folder.filePath(folder));
        QVERIFY(QFileInfo(m_folder.filePath(folder)).isDir());
    }

    void theUserOverridesTheLab()
    {
        setMachineDefaults("dataFolder=~/lab\nlanguage=ru\n");
        QCOMPARE(languageSetting(), "ru");
        setLanguageSetting("ja");
        QCOMPARE(languageSetting(), "ja");
        QSettings("clworkbench", "clworkbench").setValue("dataFolder", QString("~/mine"));
        QCOMPARE(userDataFolder(), m_folder.filePath("home/mine"));
        qputenv("CLWB_DATA_FOLDER", "~/today");
        QCOMPARE(userDataFolder(), m_folder.filePath("home/today"));
    }

    void aFolderThatCannotBeUsedIsNamed()
    {
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("NOT_SET/data.*usual/clworkbench"));
        const QByteArray belowAFile = QFile::encodeName(QCoreApplication::applicationFilePath() + "/data");
        for (const QByteArray &wanted : QByteArrayList{"~/$NOT_SET/data", "relative", belowAFile}) {
            qputenv("CLWB_DATA_FOLDER", wanted);
            QCOMPARE(userDataFolder(), m_folder.filePath("usual/clworkbench"));
        }
    }
};

QTEST_GUILESS_MAIN(DataFolderTest)
#include "tst_datafolder.moc"
