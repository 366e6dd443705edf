// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/help/builtins.h"
#include "app/gui/editor/highlighter.h"
#include "tests/app/gui/editor/editorfixture.h"

#include <QSignalSpy>
#include <QTreeWidget>

using namespace clwb;
using namespace clwb::test;

namespace {

/// The name of the format at `position` of the code.
QString styleOf(const QString &code, int position = 0)
{
    QTextDocument document(code);
    Highlighter highlighter(&document);
    highlighter.setDefinition(openClDefinition());
    const QTextBlock block = document.findBlock(position);
    return highlighter.formatAt(block, position - block.position()).name();
}

QColor colourOfLine(const EditorWindow &window, int line)
{
    window.currentEditor()->grab();
    const auto formats = window.currentEditor()->document()->findBlockByNumber(line).layout()->formats();
    return formats.isEmpty() ? QColor() : formats.first().format.foreground().color();
}

QStringList offered(const EditorWindow &window)
{
    const auto *list = window.named<QTreeWidget>("Completions");
    QStringList words;
    for (int row = 0; list->isVisible() && row < list->topLevelItemCount(); ++row)
        words.append(list->topLevelItem(row)->text(0));
    return words;
}

} // namespace

class TestEditorLanguage : public QObject
{
    Q_OBJECT

    Scratch m_userData;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_userData.path({}).toLocal8Bit()); }

    void highlights_data()
    {
        QTest::addColumn<QString>("code"); // `$` stands before the character in question
        QTest::addColumn<QString>("style");
        const std::pair<const char *, const char *> rows[] = {
            {"$__kernel", "Keyword"},
            {"$read_write", "Qualifier"},
            {"$ulong16", "Type"},
            {"$image2d_array_depth_t", "Type"},
            {"$atomic_uint", "Type"},
            {"$float5", "Normal"},
            {"my_$sin", "Normal"},
            {"$convert_float4_sat", "Normal"},
            {"$vload5", "Normal"},
            {"$CLK_LOCAL_MEM_FENCE", "Constant"},
            {"$__opencl_c_fp64", "Constant"},
            {"__attribute__(($reqd_work_group_size(1)))", "Attribute"},
            {"0xFF$ul", "Integer"},
            {"1.5e-3$f", "Float"},
            {"0x1.8p-$3f", "Float"},
            {"$09", "Error"},
            {"\"a %v4hl$f\"", "Escape"},
            {"\"a \\\" $b\"", "String"},
            {"'\"' $int", "Type"},
            {"/* a\n$int */", "Comment"},
            {"// a \\\n$int", "Comment"},
            {"#include $<a.h>", "Header"},
            {"#define A \\\n  $sin(x)", "Function"},
            {"#if 0\n#if A\n#else\n#endif\n$int", "Comment"},
            {"#if 0\nx\n#else\n$int", "Type"},
            {"#if 0 || A\n$int", "Type"},
        };
        for (const auto &[code, style] : rows)
            QTest::newRow(QByteArray(code).simplified().constData())
                << QString::fromUtf8(code) << QString::fromUtf8(style);
    }

    void highlights()
    {
        QFETCH(QString, code);
        const int position = int(code.indexOf(u'$'));
        QTEST(styleOf(code.remove(position, 1), position), "style");
    }

    void helpAndHighlightingAgree()
    {
        for (const QString &name : builtins().keys())
            QVERIFY2(styleOf(name) == u"Function", qPrintable(name));
        const QStringList listed = openClDefinition().keywordList("functions");
        QVERIFY(listed.size() > 300);
        for (const QString &name : listed)
            VERIFY_CONTAINS(name + u':' + builtinHelp(name), name + u'(');
        QCOMPARE(builtins()["convert_uchar4_sat"].signature, "uchar4 convert_uchar4_sat(T x)");
        QCOMPARE(builtins()["vload_half8"].signature, "float8 vload_half8(size_t offset, const half *p)");
    }

    void choosesTheLanguageByFileName()
    {
        const Scratch scratch;
        EditorWindow window;
        QVERIFY(window.open(scratch.write("notes.txt", "int a\n")));
        QVERIFY(!colourOfLine(window, 0).isValid());
        QVERIFY(window.saveAs(scratch.path("notes.cl")));
        QVERIFY(colourOfLine(window, 0).isValid());
        QVERIFY(window.open(scratch.write("a.clwb", "n = 1\n")));
        window.press(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(window.text(), "# n = 1\n");
    }

    void recoloursWithoutReportingEdits()
    {
        EditorWindow window("\nint a;\n");
        const QSignalSpy edits(&window, &EditorTabs::textChanged);
        const QColor light = colourOfLine(window, 1);
        window.setPalette(QPalette(QColor(40, 40, 40)));
        const QColor dark = colourOfLine(window, 1);
        QVERIFY(dark.isValid() && dark != light);
        QCOMPARE(edits.count(), 0);
        QVERIFY(!window.isModified(window.currentPath()));

        window.type("/*");
        QVERIFY(colourOfLine(window, 1) != dark);
        QCOMPARE(edits.count(), 2);
        window.press(Qt::Key_Backspace);
        QCOMPARE(colourOfLine(window, 1), dark);
    }

    void completesAsYouType()
    {
        EditorWindow window("void f(int my_total) {\n\n}");
        window.press(Qt::Key_Down);
        window.type("get_global_");
        QCOMPARE(offered(window).first(), "get_global_id");
        window.type("\t(my_total, my_");
        QTRY_COMPARE_WITH_TIMEOUT(offered(window), QStringList{"my_total"}, 60'000);
        window.press(Qt::Key_Down);
        window.type("\n, CLK_LOC");
        QCOMPARE(offered(window), QStringList{"CLK_LOCAL_MEM_FENCE"});
        window.press(Qt::Key_Escape);
        QCOMPARE(offered(window), QStringList());
        QCOMPARE(window.text().section(u'\n', 1, 1), "get_global_id(my_total, my_total, CLK_LOC");
    }

    void completesOnRequest()
    {
        EditorWindow window("");
        window.type("b");
        window.press(Qt::Key_Space, Qt::ControlModifier);
        QVERIFY(offered(window).contains("bool") && offered(window).contains("break"));
        window.type("a\n");
        QCOMPARE(window.text(), "barrier");
    }

    void offersNothingInCommentsOrStrings()
    {
        for (const char *keys : {"// get_", "/*\nget_", "\"get_"}) {
            EditorWindow window("");
            window.type(keys);
            window.press(Qt::Key_Space, Qt::ControlModifier);
            QCOMPARE(offered(window), QStringList());
        }
    }

    void neverAltersCodeTypedStraightThrough()
    {
        const QByteArray code = "#define MAX\t1\n#endif\nelse\nfloat\tx;\nint get\t= sin\n(wor\nPoint\tlen\t;";
        EditorWindow window("");
        window.type(code);
        QCOMPARE(window.text(), "#define MAX 1\n#endif\nelse\nfloat   x;\nint get = sin\n(wor\nPoint   len ;");
    }
};

QTEST_MAIN(TestEditorLanguage)
#include "tst_editorlanguage.moc"
