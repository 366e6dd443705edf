// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/course/animationview.h"
#include "engine/tools/course/authoring.h"
#include "engine/tools/course/handin.h"
#include "tests/app/gui/windowfixture.h"

#include <QScrollBar>
#include <QSignalSpy>

using namespace clwb;
using namespace clwb::test;

class TestLessonPanel : public WindowFixture
{
    Q_OBJECT

    Classroom &classroom() const { return m_window->classroom(); }
    QString lessonText() const { return named<QTextBrowser>("Text of the lesson")->toPlainText(); }
    QString feedback() const { return named<QTextBrowser>("Result of the check")->toPlainText(); }
    QString answer() const { return m_window->editor().currentEditor()->toPlainText(); }
    bool isShown(const QString &name) const { return named<QWidget>(name)->isVisible(); }

    void setAnswer(const QString &text) const
    {
        m_window->editor().currentEditor()->selectAll();
        m_window->editor().currentEditor()->insertPlainText(text);
    }

    void checkAndWait()
    {
        const QSignalSpy checked(&classroom(), &Classroom::checked);
        press(Qt::Key_F6);
        AWAIT(!checked.isEmpty());
    }

private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void leadsThroughTheFirstLessonAndRemembersIt()
    {
        start();
        QVERIFY(!isShown("Text of the lesson"));
        press(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(isShown("Text of the lesson"));
        VERIFY_CONTAINS(answer(), "TODO");
        QVERIFY2(lessonText().contains(QChar::ObjectReplacementCharacter), "the picture is missing");
        QVERIFY(!lessonText().contains("Hint 1"));
        QCoreApplication::processEvents();
        QCOMPARE(named<QTextBrowser>("Text of the lesson")->verticalScrollBar()->value(), 0);

        checkAndWait();
        VERIFY_CONTAINS(feedback(), "Not passed yet.");
        VERIFY_CONTAINS(status(), "not passed");
        VERIFY_CONTAINS(feedback(), "nothing has been stored");
        VERIFY_CONTAINS(feedback(), "Expected");
        press(Qt::Key_F6, Qt::ShiftModifier);
        VERIFY_CONTAINS(lessonText(), "Hint 1 of 2");
        QVERIFY(!lessonText().contains("Hint 2"));

        const QString solution = readTextFile(classroom().lesson()->solutionPath());
        setAnswer(solution);
        runAndWait();
        QCOMPARE(m_runs.last().verdict, Verdict::Correct);
        VERIFY_CONTAINS(status(), "Press F6");
        checkAndWait();
        VERIFY_CONTAINS(feedback(), "Passed.");
        VERIFY_CONTAINS(named<QComboBox>("Lesson")->currentText(), QString("✓"));

        setAnswer(solution + "// mine\n");
        QVERIFY(m_window->close());
        start();
        QVERIFY(isShown("Text of the lesson"));
        VERIFY_CONTAINS(lessonText(), "Hint 1 of 2");
        QVERIFY(classroom().progress("first-kernel").passed);
        QCOMPARE(answer(), solution + "// mine\n");

        QVERIFY(classroom().handIn("s1", m_folder->path("s1.handin")));
        QCOMPARE(course::HandIn::load(m_folder->path("s1.handin")).lessons["first-kernel"].source, answer());
        classroom().startAgain();
        VERIFY_CONTAINS(answer(), "TODO");
        m_window->editor().currentEditor()->undo();
        VERIFY_CONTAINS(answer(), "mine");
        classroom().closeLesson();
        QVERIFY(!isShown("Text of the lesson"));
    }

    void aFailingCaseOpensInTheDebuggerAndThePassedTextComesBack()
    {
        start();
        classroom().openLesson("first-kernel");
        const QString solution = readTextFile(classroom().lesson()->solutionPath());
        setAnswer(solution);
        checkAndWait();
        setAnswer(readTextFile(fixture("answers/first-kernel/wrong-local-id.cl")));
        checkAndWait();
        QCOMPARE(classroom().tickOf(*classroom().lesson()), course::Tick::EditedSince);
        QVERIFY(isShown("Task"));
        const QString shown = QRegularExpression(R"(case \(N = (\d+))").match(feedback()).captured(1);
        emit named<QTextBrowser>("Result of the check")->anchorClicked(QUrl("debug:"));
        AWAIT(m_window->debugger().isActive());
        QCOMPARE(m_window->workbench().experiment().parameters["N"], shown);
        AWAIT(m_window->debugger().trace());
        QVERIFY(isShown("Task of the lesson"));
        classroom().restorePassed();
        QCOMPARE(answer(), solution);
    }

    void runsAHostProgram()
    {
        if (!course::hasCompiler())
            QSKIP("there is no C compiler");
        start();
        classroom().openLesson("host-buffers");
        setAnswer(readTextFile(classroom().lesson()->solutionPath()));
        press(Qt::Key_F5);
        AWAIT(feedback().contains("clEnqueueNDRangeKernel"));
        VERIFY_CONTAINS(feedback(), "gives the right values");
    }

    void aTeacherValidatesAndGrades()
    {
        const QString folder = course::createLesson(m_folder->path("lab"), "twice");
        const QString right = readTextFile(folder + "/solution.cl");
        start({m_folder->path("lab")});
        const auto clickPrimary = [this](const QString &id, const QString &text) {
            for (QPushButton *button : m_window->workspace().show(id)->findChildren<QPushButton *>()) {
                if (button->text() == text)
                    button->click();
            }
        };
        clickPrimary("authoring", "Validate");
        AWAIT(named<QTextBrowser>("Result of the validation")->toPlainText().startsWith("The solution passes"));

        const QString id = classroom().course().id;
        course::HandIn{"a", id, {}, {{"twice", {right}}}}.save(m_folder->write("in/a.handin", {}));
        course::HandIn{"b", id, {}, {{"twice", {QString(right).replace("2.0", "3.0")}}}}.save(
            m_folder->write("in/b.handin", {}));
        m_window->workspace().show("grading")->findChild<QLineEdit *>()->setText(m_folder->path("in"));
        clickPrimary("grading", "Grade");
        auto *answers = named<QTableWidget>("Answers");
        AWAIT(answers->rowCount() == 2);
        QCOMPARE(answers->item(0, 0)->text(), "b");
        emit answers->cellClicked(0, 1);
        AWAIT(m_window->debugger().isActive());
        VERIFY_CONTAINS(answer(), "3.0f");
    }

    void opensEveryLessonWithLinksThatLeadSomewhere()
    {
        start();
        for (int index = 0; index < classroom().course().lessons.size(); ++index) {
            classroom().openLesson(classroom().course().lessons[index].id);
            const course::Lesson &lesson = *classroom().lesson();
            QCOMPARE(classroom().course().indexOf(lesson.id), index);
            QCOMPARE(answer(), readTextFile(lesson.starterPath()));
            QCOMPARE(m_window->workbench().experiment().title, lesson.prose.title);
            QVERIFY(m_window->editor().paths().size() <= 3);
            const QString text = lesson.prose.parts.values().join(u' ');
            for (const QRegularExpressionMatch &link : QRegularExpression(R"(\(show:(\w+)\))").globalMatch(text))
                QVERIFY2(m_window->workspace().show(link.captured(1)), qPrintable(link.captured()));
        }
        emit named<QTextBrowser>("Text of the lesson")->anchorClicked(QUrl("show:rc5"));
        QCOMPARE(page(), "rc5");
    }

    void takesSettingsFromTheAnswer()
    {
        start();
        classroom().openLesson("transfers");
        AWAIT(m_window->workbench().experiment().memory == "copy");
        setAnswer(answer().replace("= copy", "= mapped"));
        AWAIT(m_window->workbench().experiment().memory == "mapped");
    }

    void animatesAndShowsAccesses()
    {
        start();
        classroom().openLesson("nbody");
        classroom().animate();
        auto *view = named<AnimationView>("Animation");
        AWAIT(view->isVisible() && view->frame() > 2);

        // Without Clang, those of the solution.
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", m_folder->path("nowhere").toUtf8());
        QString title;
        connect(&classroom(), &Classroom::recorded, this,
                [&](const inside::AccessRecording &shown) { title = shown.title; });
        classroom().recordAccesses();
        qputenv("PATH", path);
        VERIFY_CONTAINS(title, "recorded from the solution");
    }

    void opensACourseFromAnywhere()
    {
        course::createLesson(m_folder->path("my course"), "twice");
        start({m_folder->path("my course")});
        VERIFY_CONTAINS(lessonText(), "Doubling");
        QCOMPARE(named<QComboBox>("Lesson")->count(), 1);
        QVERIFY(!classroom().openCourse(m_folder->path("my course/twice")));
        VERIFY_CONTAINS(m_window->findChild<QMessageBox *>("failure")->text(), "the folder above it");
        QCOMPARE(classroom().lesson()->id, "twice");
    }

    void presentsInLargeTypeAndComesBack()
    {
        start();
        const auto sizes = [&] {
            return QList{named<QTreeWidget>("Problems")->fontMetrics().height(),
                         m_window->editor().currentEditor()->fontMetrics().height()};
        };
        const QList<int> before = sizes();
        press(Qt::Key_F11);
        QTRY_VERIFY(sizes()[0] > 1.3 * before[0] && sizes()[1] > 1.3 * before[1]);
        press(Qt::Key_F11);
        QTRY_COMPARE(sizes(), before);
    }

    void opensAnIncludedFile()
    {
        const QString header = m_folder->write("parts/knob.h", "#define KNOB 1\n");
        m_folder->write("k.cl", "#include \"knob.h\"\n__kernel void k(__global int *out) { out[0] = KNOB; }\n");
        start({m_folder->write("k.clwb", "format = 1\ninclude = [\"parts\"]\n")});
        m_window->editor().currentEditor()->setFocus();
        press(Qt::Key_F2);
        AWAIT(m_window->editor().currentPath() == header);
        QCOMPARE(m_window->workbench().experiment().path, m_folder->path("k.clwb"));
    }

    void opensAnExperimentAtItsKernel()
    {
        m_folder->write("far.cl",
                        "// void far(\n" + QByteArray(99, '\n') + "__kernel void far(__global int *out) {}\n");
        start({m_folder->write("far.clwb", "format = 1\n[[steps]]\nkernel = \"far\"\n")});
        QCOMPARE(m_window->editor().currentEditor()->textCursor().blockNumber(), 100);
    }

    void linksOfReleasedLessonsStillLeadSomewhere()
    {
        start();
        const QString ids =
            "editor devices compare sweep tuner program inside rc5 lpcnet limits doctor library lesson "
            "launch results problems log timing breakdown timeline history advice roofline assembly load";
        for (const QString &id : ids.split(u' '))
            QVERIFY2(m_window->workspace().show(id), qPrintable(id));
    }
};

QTEST_MAIN(TestLessonPanel)
#include "tst_lessonpanel.moc"
