// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/app/gui/windowfixture.h"

using namespace clwb;
using namespace clwb::test;

class TestExchangeMenus : public WindowFixture
{
    Q_OBJECT

    QAction *item(const QString &text) const
    {
        for (QAction *action : m_window->findChildren<QAction *>()) {
            if (action->text().remove(u'&') == text)
                return action;
        }
        qFatal("The window has no item %s", qPrintable(text));
    }

    void answer(const QString &path) const
    {
        AWAIT(qobject_cast<QFileDialog *>(QApplication::activeModalWidget()));
        const QWidget *dialog = QApplication::activeModalWidget();
        auto *field = dialog->findChild<QLineEdit *>("fileNameEdit");
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
        QVERIFY(!dialog->isVisible());
    }

private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void importsAndExports()
    {
        start({m_folder->write("first.cl", "kernel void k(global int *a) { a[0] = 1; }")});
        QVERIFY(!item("Trace of the Last Run…")->isEnabled());

        item("Trace…")->trigger();
        answer(fixture("intercept/stages.json"));
        AWAIT(m_runs.size() == 1);
        QCOMPARE(m_runs[0].commands.size(), 9);
        QCOMPARE(page(), "trace");
        VERIFY_CONTAINS(status(), "first.cl · not run yet");

        item("Kernel Capture…")->trigger();
        answer(fixture("intercept/capture"));
        answer(m_folder->path({}));
        AWAIT(m_window->workbench().experiment().path == m_folder->path("capture/blend.clwb"));
        m_window->workbench().run();
        AWAIT(m_runs.size() == 2);
        QCOMPARE(m_runs[1].verdict, Verdict::Correct);

        item("Trace of the Last Run…")->trigger();
        answer(m_folder->path("run.json"));
        AWAIT(QFile::exists(m_folder->path("run.json")));
        QVERIFY(readFile(m_folder->path("run.json")).contains(R"("verdict":"correct")"));

        m_folder->write("blend-clhpp/main.cpp", "mine");
        item("CLHPP Program…")->trigger();
        answer(m_folder->path({}));
        AWAIT(m_window->findChild<QLabel *>("notice") &&
              m_window->findChild<QLabel *>("notice")->text().endsWith("blend-clhpp-2"));
        QCOMPARE(readFile(m_folder->path("blend-clhpp/main.cpp")), "mine");
        QVERIFY(readFile(m_folder->path("blend-clhpp-2/main.cpp")).contains("\"blend\""));

        item("PyOpenCL Script…")->trigger();
        answer(m_folder->path({}));
        AWAIT(QFile::exists(m_folder->path("blend-pyopencl/experiment.py")));

        item("Trace…")->trigger();
        answer(m_folder->path("first.cl"));
        AWAIT(m_window->findChild<QMessageBox *>("failure"));
        VERIFY_CONTAINS(m_window->findChild<QMessageBox *>("failure")->text(), "not a trace");
    }
};

QTEST_MAIN(TestExchangeMenus)
#include "tst_exchangemenus.moc"
