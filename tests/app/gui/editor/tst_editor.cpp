// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/diagnosticmarks.h"
#include "tests/app/gui/editor/editorfixture.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QToolTip>

using namespace clwb;
using namespace clwb::test;

namespace {

QStringList squiggled(const EditorWindow &window)
{
    QStringList texts;
    for (const auto &selection : window.currentEditor()->extraSelections()) {
        if (selection.format.underlineStyle() == QTextCharFormat::WaveUnderline)
            texts.prepend(selection.cursor.selectedText());
    }
    return texts;
}

QList<int> shadedPositions(const EditorWindow &window)
{
    QList<int> positions;
    for (const auto &selection : window.currentEditor()->extraSelections()) {
        if (selection.cursor.hasSelection() && selection.format.hasProperty(QTextFormat::BackgroundBrush))
            positions.append(selection.cursor.selectionStart());
    }
    return positions;
}

QString hoverAtCursor(const EditorWindow &window)
{
    QWidget *viewport = window.currentEditor()->viewport();
    const QPoint point = window.currentEditor()->cursorRect().center();
    QHelpEvent hover(QEvent::ToolTip, point, viewport->mapToGlobal(point));
    QApplication::sendEvent(viewport, &hover);
    return QToolTip::text();
}

} // namespace

class TestEditor : public QObject
{
    Q_OBJECT

    Scratch m_userData;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_userData.path({}).toLocal8Bit()); }

    void indentsWhileTyping_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("expected");
        QTest::newRow("nested") << QByteArray("a {\nb {\nc;\n}\n}") << "a {\n    b {\n        c;\n    }\n}";
        QTest::newRow("brace in a comment") << QByteArray("a; // {\nb") << "a; // {\nb";
        QTest::newRow("comment after a brace") << QByteArray("a { // x\nb") << "a { // x\n    b";
        QTest::newRow("blank line") << QByteArray("{\n\nb") << "{\n\n    b";
        QTest::newRow("long condition") << QByteArray("if (a &&\n  b) {\nc;\n}") << "if (a &&\n  b) {\n    c;\n}";
        QTest::newRow("tab stop") << QByteArray("a\tb") << "a   b";
    }

    void indentsWhileTyping()
    {
        QFETCH(QByteArray, keys);
        EditorWindow window("");
        window.type(keys);
        QTEST(window.text(), "expected");
    }

    void followsAFileThatUsesTabs()
    {
        EditorWindow window("\tif (a) {}");
        window.goTo(window.currentPath(), 1, 10);
        window.type("\nb;");
        QCOMPARE(window.text(), "\tif (a) {\n\t\tb;\n\t}");
    }

    void indentsAndCommentsBlocks()
    {
        const QString original = "a\n\n  b\n";
        EditorWindow window(original);
        window.currentEditor()->selectAll();
        window.press(Qt::Key_Tab);
        QCOMPARE(window.text(), "    a\n\n      b\n");
        window.press(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(window.text(), "    // a\n\n    //   b\n");
        window.press(Qt::Key_Slash, Qt::ControlModifier);
        window.press(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(window.text(), original);
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.text(), "    a\n\n      b\n");
    }

    void matchesBracketsOutsideCommentsAndStrings()
    {
        const QString code = "(\")\" ')' /* ) */\n(x))";
        EditorWindow window(code);
        QCOMPARE(shadedPositions(window), (QList<int>{0, int(code.size()) - 1}));
        window.goTo(window.currentPath(), 1, 3);
        QCOMPARE(shadedPositions(window), QList<int>());
    }

    void findsWithOptions()
    {
        EditorWindow window("sum Sum summed\ns.m");
        window.press(Qt::Key_F, Qt::ControlModifier);
        window.type("sum");
        QVERIFY(window.shows("1 of 3"));
        QCOMPARE(shadedPositions(window), (QList<int>{0, 4, 8}));
        window.press(Qt::Key_Return, Qt::ShiftModifier);
        QVERIFY(window.shows("3 of 3"));
        window.press(Qt::Key_F3);
        QVERIFY(window.shows("1 of 3"));
        window.named<QAbstractButton>("Whole words")->click();
        QVERIFY(window.shows("1 of 2"));
        window.named<QAbstractButton>("Match case")->click();
        QVERIFY(window.shows("1 of 1"));
        window.named<QLineEdit>("Find")->setText("s.m");
        QCOMPARE(shadedPositions(window), QList<int>{15});
        window.named<QAbstractButton>("Regular expression")->click();
        QCOMPARE(shadedPositions(window), (QList<int>{0, 15}));
        window.type("[");
        QVERIFY(window.shows("Invalid pattern"));
        window.press(Qt::Key_Escape);
        QVERIFY(!window.named<QLineEdit>("Find")->isVisible());
        QVERIFY(window.currentEditor()->hasFocus());
    }

    void replacesOneThenAllInOneUndoStep()
    {
        EditorWindow window("a1 a2\na3");
        window.press(Qt::Key_H, Qt::ControlModifier);
        window.named<QAbstractButton>("Regular expression")->click();
        window.type("a(\\d)\t\\1aa\n");
        QCOMPARE(window.text(), "1aa a2\na3");
        window.named<QAbstractButton>("Replace all matches")->click();
        QCOMPARE(window.text(), "1aa 2aa\n3aa");
        window.currentEditor()->undo();
        QCOMPARE(window.text(), "1aa a2\na3");

        window.named<QLineEdit>("Find")->setText("^");
        window.named<QLineEdit>("Replace with")->setText("\\t");
        window.named<QAbstractButton>("Replace all matches")->click();
        QCOMPARE(window.text(), "\t1aa a2\n\ta3");
    }

    void goesToALine()
    {
        EditorWindow window("a\nb\nc");
        onNextDialog<QInputDialog>([](QInputDialog &dialog) {
            dialog.setIntValue(3);
            dialog.accept();
        });
        window.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(window.currentEditor()->textCursor().blockNumber(), 2);
    }

    void zoomsAllTabs()
    {
        EditorWindow window("a");
        window.openUntitled("b");
        const int size = window.currentEditor()->font().pointSize();
        window.press(Qt::Key_Equal, Qt::ControlModifier);
        window.press(Qt::Key_PageDown, Qt::ControlModifier);
        QCOMPARE(window.text(), "a");
        QCOMPARE(window.currentEditor()->font().pointSize(), size + 1);
        window.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(window.currentEditor()->font().pointSize(), size);
    }

    void squigglesCountBytesAndFollowEdits()
    {
        const Scratch scratch;
        const QString path = scratch.write("k.cl", "/* 日本語 */ a bad c\n  whole line\nx");
        EditorWindow window;
        window.setDiagnostics({{Severity::Warning, path, 2, 0, "unused"},
                               {Severity::Error, path, 1, 19, "no <b>bad</b>"},
                               {Severity::Note, path, 99, 99, "beyond the end"},
                               {Severity::Error, scratch.path("other.cl"), 1, 1, "elsewhere"}});
        window.goTo(path, 1, 19);
        const QStringList expected{"bad", "whole line", "x"};
        QCOMPARE(squiggled(window), expected);
        window.type("\n\n");
        QCOMPARE(squiggled(window), expected);
        VERIFY_CONTAINS(hoverAtCursor(window), "no &lt;b&gt;bad");
        window.press(Qt::Key_Right, Qt::ControlModifier);
        window.press(Qt::Key_Left);
        window.type("\n");
        QCOMPARE(squiggled(window), expected);
        window.setDiagnostics({});
        QCOMPARE(squiggled(window), QStringList());
    }

    void marksTheGutter()
    {
        EditorWindow window("a\nb");
        auto *gutter = window.named<QWidget>("Line numbers");
        const QImage plain = gutter->grab().toImage();
        window.setDiagnostics({{Severity::Error, window.currentPath(), 2, 1, "wrong"}});
        QVERIFY(gutter->grab().toImage() != plain);
        window.setDiagnostics({});
        QCOMPARE(gutter->grab().toImage(), plain);
    }

    void helpsOnHoverAndOnF1()
    {
        EditorWindow window("get_local_id(0); rotate(a, b);");
        VERIFY_CONTAINS(hoverAtCursor(window), "size_t get_local_id(uint dimension)");
        window.goTo(window.currentPath(), 1, 20);
        window.press(Qt::Key_F1);
        VERIFY_CONTAINS(QToolTip::text(), "Rotates the bits");
    }

    void capsMarksButKeepsErrors()
    {
        EditorWindow window(QString("x = y;\n").repeated(50'000));
        QList<Diagnostic> diagnostics(100'000, {Severity::Warning, window.currentPath(), 1, 1, "many"});
        diagnostics.append({Severity::Error, window.currentPath(), 50'000, 5, "the one that matters"});
        window.setDiagnostics(diagnostics);
        QVERIFY(squiggled(window).size() <= maxDiagnosticMarks);
        window.goTo(window.currentPath(), 50'000, 1);
        QCOMPARE(squiggled(window), QStringList{"y"});
    }

    void leavesOtherWidgetsTheirKeys()
    {
        QMainWindow window;
        auto *tabs = new EditorTabs;
        auto *other = new QPushButton(&window);
        window.setCentralWidget(tabs);
        window.menuBar()->addMenu("Edit")->addActions(tabs->editActions());
        QVERIFY(std::ranges::none_of(tabs->editActions(), &QAction::isEnabled));
        tabs->openUntitled("a");
        tabs->currentEditor()->selectAll();
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        other->setFocus();
        EditorWindow::press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(tabs->texts().first(), "a");
        tabs->findChild<QAction *>("cut")->trigger();
        QCOMPARE(tabs->texts().first(), "");
    }
};

QTEST_MAIN(TestEditor)
#include "tst_editor.moc"
