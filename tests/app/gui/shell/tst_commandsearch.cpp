// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/commandsearch.h"
#include "tests/app/gui/windowfixture.h"

using namespace clwb;
using namespace clwb::test;

class TestCommandSearch : public WindowFixture
{
    Q_OBJECT

    void search(const QString &words)
    {
        if (!m_window->findChild<CommandSearch *>())
            press(Qt::Key_K, Qt::ControlModifier);
        auto *field = named<QLineEdit>("Words to search for");
        QTRY_VERIFY(field->hasFocus());
        field->clear();
        QTest::keyClicks(field, words);
    }

    QStringList row(int index) const
    {
        const QTreeWidgetItem *item = named<QTreeWidget>("Commands found")->topLevelItem(index);
        return item ? QStringList{item->text(0), item->text(1), item->text(2)} : QStringList();
    }

    void choose()
    {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_VERIFY(!m_window->findChild<CommandSearch *>());
        m_window->activateWindow(); // as a window manager would
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

private slots:
    void init()
    {
        setUp();
        start();
    }

    void cleanup() { tearDown(); }

    void findsByWordsInAnyOrder()
    {
        search("BASELINE last pin");
        QCOMPARE(row(0), QStringList({"Pin the Last Run as Baseline (not available now)", "Optimise", "Ctrl+B"}));
        search("export opencl");
        QCOMPARE(row(0), QStringList({"PyOpenCL Script…", "File > Export", ""}));
        search("f7");
        QCOMPARE(row(0).value(0), "Find Faults");
        search("races uninitialised");
        QCOMPARE(row(0).value(0), "Find Faults");
        search("xyzzy");
        QCOMPARE(row(0).value(0), "Nothing has all of these words.");
        search("run");
        QCOMPARE(row(0), QStringList({"Run", "Run", "F5"}));
        choose();
        AWAIT(m_runs.size() == 1);
    }

    void whatIsDisabledComesLastAndCannotBeChosen()
    {
        search("run");
        QCOMPARE(row(0).value(0), "Run");
        QVERIFY(row(named<QTreeWidget>("Commands found")->topLevelItemCount() - 1)[0].endsWith("(not available now)"));
        search("unpin");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(m_window->findChild<CommandSearch *>()->isVisible());
    }

    void reachesPagesPanelsFilesAndLessons()
    {
        search("devices");
        choose();
        QCOMPARE(page(), "devices");
        search("edit find");
        choose();
        QCOMPARE(page(), "editor");
        QTRY_VERIFY(named<QLineEdit>("Find")->hasFocus());
        search("roofline view");
        choose();
        QCOMPARE(page(), "roofline");

        m_window->open(m_folder->write("R&D <b>.cl", "kernel void k() {}"));
        search("example matrix");
        const QString second = row(1).value(0);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        choose();
        QCOMPARE(m_window->workbench().experiment().displayName(), second);
        search("r&d");
        QCOMPARE(row(0), QStringList({"R&D <b>.cl", "File > Open Recent", ""}));
        choose();
        QCOMPARE(m_window->editor().currentPath(), m_folder->path("R&D <b>.cl"));

        search("lessons " + m_window->classroom().course().lesson("histogram").prose.title);
        choose();
        QCOMPARE(m_window->classroom().lesson()->id, "histogram");
    }
};

QTEST_MAIN(TestCommandSearch)
#include "tst_commandsearch.moc"
