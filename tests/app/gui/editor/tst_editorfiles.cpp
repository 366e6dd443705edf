// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "tests/app/gui/editor/editorfixture.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabBar>

using namespace clwb;
using namespace clwb::test;

namespace {

void answer(QMessageBox::StandardButton button)
{
    onNextDialog<QMessageBox>([button](QMessageBox &box) { box.button(button)->click(); });
}

void clickNotice(const EditorWindow &window, const QString &label)
{
    for (QPushButton *button : window.findChildren<QPushButton *>()) {
        if (button->isVisible() && button->text().remove(u'&') == label)
            return button->click();
    }
    QFAIL(qPrintable("No button " + label));
}

qsizetype recoveryFileCount()
{
    return QDir(userDataFolder() + "/recovery").entryList({"*.json"}).size();
}

/// The other copy of the program, which a test kills.
int editAndWait(const QString &path)
{
    EditorTabs tabs;
    tabs.open(path);
    tabs.currentEditor()->insertPlainText("edited ");
    tabs.openUntitled({});
    tabs.currentEditor()->insertPlainText("draft");
    return QApplication::exec();
}

} // namespace

class TestEditorFiles : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;

    QString installRecoverySample()
    {
        QDir::setCurrent(m_scratch->path({}));
        m_scratch->write("data/clworkbench/recovery/a.json", readFile(fixture("formats/recovery-v1.json")));
        return QFileInfo("recovered.cl").absoluteFilePath();
    }

private slots:
    void init()
    {
        m_scratch.emplace();
        qputenv("XDG_DATA_HOME", m_scratch->path("data").toLocal8Bit());
    }

    void cleanup() { QDir::setCurrent(QDir::tempPath()); }

    void keepsTabs()
    {
        EditorWindow window;
        QVERIFY(window.shows("No file is open"));
        const QSignalSpy current(&window, &EditorTabs::currentChanged);
        const QSignalSpy modified(&window, &EditorTabs::modificationChanged);
        const QString first = m_scratch->write("a&b.cl", "a");
        const QString second = m_scratch->write("c.cl", "c");
        QVERIFY(window.open(first) && window.open(second) && window.open(m_scratch->path("./a&b.cl")));
        QCOMPARE(current, (QList<QVariantList>{{first}, {second}, {first}}));
        window.type("x");
        auto *bar = window.findChild<QTabBar *>();
        QCOMPARE(bar->tabText(0), "a&&b.cl *");
        window.currentEditor()->undo();
        QCOMPARE(modified, (QList<QVariantList>{{first, true}, {first, false}}));
        bar->moveTab(0, 1);
        window.openUntitled("u");
        QCOMPARE(window.paths(), (QStringList{second, first}));
        QCOMPARE(window.texts().value(userDataFolder() + "/untitled-1.cl"), "u");
        QVERIFY(window.closeAll());
        QCOMPARE(current.last(), QVariantList{QString()});
        QVERIFY(!window.currentEditor());
    }

    void asksBeforeClosing()
    {
        EditorWindow window("untouched");
        const QSignalSpy closed(&window, &EditorTabs::closed);
        const QString path = m_scratch->write("a.cl", "a");
        window.open(path);
        window.type("x");
        answer(QMessageBox::Cancel);
        QVERIFY(!window.closeAll());
        QCOMPARE(window.texts().size(), 2);
        answer(QMessageBox::Save);
        QVERIFY(window.closeCurrent());
        QCOMPARE(readFile(path), "xa");
        QCOMPARE(closed, QList<QVariantList>{{path}});

        window.currentEditor()->insertPlainText("x");
        QTRY_COMPARE(recoveryFileCount(), 1);
        answer(QMessageBox::Discard);
        QVERIFY(window.closeAll());
        QCOMPARE(recoveryFileCount(), 0);
    }

    void keepsTheFormat_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const char *before, const char *after) {
            QTest::newRow(name) << QByteArray::fromHex(before) << QByteArray::fromHex(after);
        };
        row("empty", "", "0a");
        row("no-break space and line separator", "c2a0 e280a8 0a", "0a c2a0 e280a8 0a");
        row("CRLF", "61 0d0a 62", "0d0a 61 0d0a 62");
        row("CR", "61 0d", "0d 61 0d");
        row("UTF-8 mark", "efbbbf 61", "efbbbf 0a 61");
        row("UTF-16 LE", "fffe 6100 0d00 0a00", "fffe 0d00 0a00 6100 0d00 0a00");
        row("UTF-16 BE", "feff d83dde00", "feff 000a d83dde00");
        row("Latin-1", "636166e9 0a", "0a 636166e9 0a");
        row("Shift-JIS", "2f2f 82cc955c 93fa967b8cea 0d0a", "0d0a 2f2f 82cc955c 93fa967b8cea 0d0a");
        row("UTF-8 with stray bytes", "efbbbf f09f9880 ff efbfbd c3a9 e697", "efbbbf 0a f09f9880 ff efbfbd c3a9 e697");
    }

    void keepsTheFormat()
    {
        QFETCH(QByteArray, before);
        EditorWindow window;
        QVERIFY(window.open(m_scratch->write("a.cl", before)));
        window.type("\n");
        QVERIFY(!window.text().contains(u'\r'));
        QVERIFY(!window.shows("Saving"));
        QVERIFY(window.save());
        QTEST(readFile(window.currentPath()), "after");
        QVERIFY(!window.isModified(window.currentPath()));
    }

    void asksBeforeChangingOtherBytes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("notice");
        QTest::newRow("UTF-16 cut short") << QByteArray("\xff\xfexyz") << "bytes";
        QTest::newRow("paragraph separator") << QByteArray("a\xe2\x80\xa9") << "bytes";
        QTest::newRow("mixed endings") << QByteArray("a\r\nb\nc\n") << "mixed line endings";
    }

    void asksBeforeChangingOtherBytes()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, notice);
        EditorWindow window;
        const QString path = m_scratch->write("a.cl", bytes);
        window.open(path);
        QVERIFY(window.shows(notice));
        QVERIFY(window.save());
        window.type("x");
        answer(QMessageBox::Cancel);
        QVERIFY(!window.save());
        QCOMPARE(readFile(path), bytes);
        answer(QMessageBox::Save);
        QVERIFY(window.save());
        QVERIFY(readTextFile(path).startsWith(u'x'));
    }

    void reportsFailuresAndLosesNothing()
    {
        EditorWindow window("");
        const QSignalSpy failed(&window, &EditorTabs::failed);
        QVERIFY(!window.open(m_scratch->path("absent.cl")));
        QVERIFY(!window.open(m_scratch->path({})));
        window.type("x");
        QVERIFY(!window.saveAs(m_scratch->path("absent/a.cl")));
        QVERIFY(window.shows("Cannot write"));
        QVERIFY(!window.saveAs(window.currentPath()));
        QCOMPARE(failed.count(), 4);
        QVERIFY(window.isModified(window.currentPath()));

        m_scratch->write("data/clworkbench/recovery", "a file in the folder's place");
        QTRY_VERIFY(window.shows("cannot be recovered after a crash"));
    }

    void savesBundledFilesElsewhere()
    {
        QDir().mkpath(bundledPath({}));
        const QTemporaryDir folder(bundledPath("test-XXXXXX"));
        const QString bundled = folder.filePath("a.cl");
        writeFile(bundled, "a");
        EditorWindow window;
        const QSignalSpy saved(&window, &EditorTabs::saved);
        window.open(bundled);
        window.type("x");
        QVERIFY(!window.saveAs(bundled));
        const QString copy = m_scratch->path("copy.cl");
        onNextDialog<QFileDialog>([copy](QDialog &dialog) {
            dialog.findChild<QWidget *>("fileNameEdit")->setProperty("text", copy);
            dialog.accept();
        });
        QVERIFY(window.save());
        QCOMPARE(readFile(bundled), "a");
        QCOMPARE(readFile(copy), "xa");
        QCOMPARE(saved, (QList<QVariantList>{{bundled, copy}}));
    }

    void reloadsAnUnmodifiedFile()
    {
        EditorWindow window;
        const QString path = m_scratch->write("sub/a.cl", "one");
        window.open(path);
        const QSignalSpy edits(&window, &EditorTabs::textChanged);
        for (const char *text : {"two", "three"}) {
            writeFile(path, text);
            QTRY_COMPARE(window.text(), QString::fromUtf8(text));
        }
        QCOMPARE(edits.count(), 2);
        QVERIFY(!window.isModified(path));

        QVERIFY(QDir(m_scratch->path("sub")).removeRecursively());
        QTRY_VERIFY(window.shows("was removed"));
        QVERIFY(window.isModified(path));
        m_scratch->write("sub/a.cl", "four");
        QTRY_COMPARE(window.text(), "four");
        QVERIFY(!window.isModified(path));
    }

    void asksAboutAConflict()
    {
        EditorWindow window;
        const QString path = m_scratch->write("a.cl", "one");
        window.open(path);
        window.type("x");
        writeFile(path, "two");
        QTRY_VERIFY(window.shows("Another program"));
        clickNotice(window, "Keep My Text");
        QVERIFY(window.save());
        QCOMPARE(readFile(path), "xone");

        window.type("y");
        writeFile(path, "three");
        answer(QMessageBox::Cancel);
        QVERIFY(!window.save());
        clickNotice(window, "Reload");
        QCOMPARE(window.text(), "three");
        window.currentEditor()->undo();
        QCOMPARE(window.text(), "xyone");
    }

    void restoresTextOnlyAfterItsProgramDied()
    {
        const QString path = m_scratch->write("a.cl", "text\r\n");
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"--edit", path});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFileCount(), 2, 60'000);
        EditorWindow window;
        QCOMPARE(window.restoreUnsaved(), 0);
        other.kill();
        QVERIFY(other.waitForFinished());

        window.open(path);
        QCOMPARE(window.restoreUnsaved(), 2);
        QCOMPARE(window.restoreUnsaved(), 0);
        QCOMPARE(window.texts().value(userDataFolder() + "/untitled-1.cl"), "draft");
        window.open(path);
        QVERIFY(window.save());
        QCOMPARE(readFile(path), "edited text\r\n");
        QCOMPARE(recoveryFileCount(), 1);
    }

    void readsRecoveryFormat1_data()
    {
        QTest::addColumn<QByteArray>("onDisk");
        QTest::addColumn<bool>("conflict");
        QTest::addColumn<bool>("missing");
        QTest::newRow("as it was") << QByteArray("old\n") << false << false;
        QTest::newRow("changed since") << QByteArray("new\n") << true << false;
        QTest::newRow("removed since") << QByteArray() << false << true;
    }

    void readsRecoveryFormat1()
    {
        QFETCH(QByteArray, onDisk);
        const QString path = installRecoverySample();
        if (!onDisk.isEmpty())
            writeFile(path, onDisk);
        EditorWindow window;
        QCOMPARE(window.restoreUnsaved(), 1);
        QCOMPARE(window.texts().value(path), "// größer\nkernel void k() {}\n");
        QVERIFY(window.isModified(path));
        QTEST(window.shows("Another program"), "conflict");
        QTEST(window.shows("was removed"), "missing");
    }

    void leavesRecoveryFilesThatItCannotRead()
    {
        m_scratch->write("data/clworkbench/recovery/newer.json", R"({"version": 2, "text": "a"})");
        m_scratch->write("data/clworkbench/recovery/damaged.json", "{");
        EditorWindow window;
        const QSignalSpy failed(&window, &EditorTabs::failed);
        QCOMPARE(window.restoreUnsaved(), 0);
        QCOMPARE(failed.count(), 2);
        QCOMPARE(recoveryFileCount(), 2);
    }
};

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == u"--edit")
        return editAndWait(arguments.value(2));
    TestEditorFiles test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_editorfiles.moc"
