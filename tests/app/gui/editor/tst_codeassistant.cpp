// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/commandsearch.h"
#include "app/gui/editor/language/codeassistant.h"
#include "tests/app/gui/windowfixture.h"

#include <QSignalSpy>

using namespace clwb;
using namespace clwb::test;

class TestCodeAssistant : public WindowFixture
{
    Q_OBJECT

    QString m_kernel;
    QString m_header;

    QPlainTextEdit *editor() const { return m_window->editor().currentEditor(); }
    QString textOf(const QString &path) const { return m_window->editor().texts().value(path); }

    /// Puts the cursor behind the first character of the text.
    void goTo(const QString &text) const
    {
        QTextCursor cursor = editor()->textCursor();
        cursor.setPosition(static_cast<int>(editor()->toPlainText().indexOf(text)) + 1);
        editor()->setTextCursor(cursor);
        editor()->setFocus();
    }

    void typeOnANewLine(const QString &keys) const
    {
        goTo("// here");
        press(Qt::Key_End);
        press(Qt::Key_Return);
        QTest::keyClicks(editor(), keys);
    }

    QStringList rowsOf(const QString &name, int column = 0) const
    {
        QStringList texts;
        for (const QTreeWidget *list : m_window->findChildren<QTreeWidget *>()) {
            for (int row = 0; list->accessibleName() == name && list->isVisible() && row < list->topLevelItemCount();
                 ++row)
                texts.append(list->topLevelItem(row)->text(column));
        }
        return texts;
    }

private slots:
    void init()
    {
        setUp();
        m_header = m_folder->write("parts/body.h", "typedef struct { float4 place; float mass; } Body;\n"
                                                   "float weigh(Body body, float gain) { return gain * body.mass; }\n"
                                                   "float twice(Body body) { return weigh(body, 2); }\n");
        m_kernel = m_folder->write("k.cl", "#include \"body.h\"\n"
                                           "__kernel void k(__global Body *bodies, __global float *out)\n{\n"
                                           "    int item = get_global_id(0); // here\n"
                                           "#if WIDE\n    float8 lanes = 0;\n#endif\n"
                                           "    /* 重さ weigh */ out[item] = weigh(bodies[item], 1);\n}\n");
        start({m_folder->write("k.clwb", "format = 1\ninclude = ['parts']\nparameters = {WIDE = 1}\n")});
    }

    void cleanup()
    {
        tearDown();
        qunsetenv("CLWB_CLANGD");
    }

    void goesToADefinitionInAHeaderAndBack()
    {
        goTo("weigh(bodies");
        press(Qt::Key_F2);
        AWAIT(m_window->editor().currentPath() == m_header);
        QCOMPARE(editor()->textCursor().blockNumber(), 1);
        press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(m_window->editor().currentPath(), m_kernel);
    }

    void findsUsesAcrossHeadersAndNotInComments()
    {
        goTo("weigh(bodies");
        press(Qt::Key_F2, Qt::ShiftModifier);
        AWAIT(!rowsOf("Commands found").isEmpty());
        QStringList places = rowsOf("Commands found", 1);
        places.sort();
        QCOMPARE(places, (QStringList{"body.h:2", "body.h:3", "k.cl:8"}));
    }

    void renamesAcrossHeadersAsEditsThatAreNotSaved()
    {
        goTo("weigh(bodies");
        m_window->editor().assistant().rename("weight_of");
        AWAIT(textOf(m_header).count("weight_of(") == 2);
        VERIFY_CONTAINS(textOf(m_kernel), "/* 重さ weigh */ out[item] = weight_of(bodies");
        QCOMPARE(m_window->editor().currentPath(), m_kernel);
        QVERIFY(!readTextFile(m_header).contains("weight_of"));

        // The unsaved header counts.
        m_window->editor().assistant().rename("scaled");
        AWAIT(textOf(m_header).count("scaled(") == 2 && textOf(m_kernel).contains("= scaled("));
    }

    void namesTheTypeAndTheAddressSpace()
    {
        goTo("out[item]");
        press(Qt::Key_F1);
        AWAIT(QToolTip::text().contains("__global float *"));
    }

    void completes_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("offered");
        QTest::addColumn<QString>("absent");
        QTest::newRow("local") << "ite" << "item" << "int";
        QTest::newRow("member") << "bodies[item]." << "mass" << "lo";
        QTest::newRow("arrow") << "bodies->" << "place" << "item";
        QTest::newRow("swizzle") << "bodies[item].place." << "xyz" << "mass";
        QTest::newRow("longer swizzle") << "float2 v = fabs(bodies->place.w" << "wz" << "x";
        QTest::newRow("narrow") << "float2 v = 0; v." << "y" << "z";
    }

    void completes()
    {
        QFETCH(const QString, keys);
        QFETCH(const QString, offered);
        QFETCH(const QString, absent);
        typeOnANewLine(keys);
        QTRY_VERIFY2_WITH_TIMEOUT(rowsOf("Completions").contains(offered), qPrintable(rowsOf("Completions").join(u' ')),
                                  30'000);
        QVERIFY(!rowsOf("Completions").contains(absent));
    }

    void seesTheExperimentsMacros()
    {
        goTo("out[item]");
        press(Qt::Key_End);
        QTest::keyClicks(editor(), " lanes.");
        AWAIT(rowsOf("Completions").contains("s7"));
    }

    void showsTheSignatureWithTheCurrentParameter()
    {
        typeOnANewLine("weigh(*bodies, ");
        AWAIT(QToolTip::text().contains("<b>float gain</b>"));
    }

    void listsTheOutline()
    {
        m_window->open(m_header);
        press(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
        AWAIT(rowsOf("Commands found").contains("twice"));
        QVERIFY(rowsOf("Commands found").contains("Body"));
    }

    void formatsInOneUndoStep()
    {
        replaceText("out[item] = ", "out [ item ]=");
        press(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        AWAIT(textOf(m_kernel).contains("out[item] = weigh"));
        editor()->undo();
        VERIFY_CONTAINS(textOf(m_kernel), "out [ item ]=");
    }

    void appliesTheCompilersFix()
    {
        const QString right = textOf(m_kernel);
        const QSignalSpy found(&m_window->editor().assistant().model(), &CodeModel::fixesFound);
        replaceText("out[item]", "out[itme]");
        AWAIT(!found.isEmpty() && problem(1).contains("itme"));
        AWAIT((press(Qt::Key_Period, Qt::ControlModifier), textOf(m_kernel) == right));
    }

    void saysWhatIsMissingWithoutClangd()
    {
        qputenv("CLWB_CLANGD", "no-such-clangd");
        start({m_kernel});
        goTo("weigh(bodies");
        press(Qt::Key_F2);
        AWAIT(QToolTip::text().replace(QChar::Nbsp, u' ').contains("needs clangd"));
    }
};

QTEST_MAIN(TestCodeAssistant)
#include "tst_codeassistant.moc"
