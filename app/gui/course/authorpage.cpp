// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/course/authorpage.h"

#include "app/gui/core/saving.h"
#include "app/gui/core/tables.h"
#include "app/gui/core/widgets.h"
#include "app/gui/course/lessonpanel.h"
#include "app/gui/course/lessonview.h"
#include "app/gui/editor/codeeditor.h"
#include "app/gui/editor/editorpage.h"
#include "engine/base/article.h"
#include "engine/base/paths.h"
#include "engine/tools/check/check.h"
#include "engine/tools/course/authoring.h"
#include "engine/tools/course/gradefiles.h"
#include "engine/workloads/probes/client.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QPushButton>
#include <QSplitter>

namespace clwb {

AuthorPage::AuthorPage(Classroom &classroom, Workbench &workbench)
    : m_classroom(classroom), m_workbench(workbench), m_lessons(readOnlyTable(tr("Lessons"))), m_files(new QComboBox),
      m_editing(columnOf({m_files})), m_preview(new LessonView(tr("The lesson as students see it"))),
      m_findings(new QTextBrowser)
{
    m_files->setAccessibleName(tr("File"));
    m_findings->setAccessibleName(tr("Result of the validation"));
    m_findings->setTabChangesFocus(true);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(createButtons());
    layout->addWidget(splitterOf(Qt::Horizontal,
                                 {m_lessons, m_editing, splitterOf(Qt::Vertical, {m_preview, m_findings}, {7, 3})},
                                 {24, 42, 34}),
                      1);

    connect(&classroom, &Classroom::courseChanged, this, &AuthorPage::listLessons);
    connect(m_lessons, &QTableWidget::itemSelectionChanged, this, &AuthorPage::showLesson);
    connect(m_files, &QComboBox::activated, this, &AuthorPage::showFile);
    listLessons();
}

QLayout *AuthorPage::createButtons()
{
    auto *row = new QHBoxLayout;
    const auto add = [&](const QString &text, const std::function<void()> &action) {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    add(tr("Copy the Course…"), [this] { copyCourse(false); });
    m_forOwnCourse << add(tr("New Lesson…"), [this] { addLesson(); });
    add(tr("Copy for Students…"), [this] { copyCourse(true); });
    add(tr("Export for Gradescope…"), [this] { exportAutograder(); });
    row->addStretch();
    QPushButton *all = add(tr("Validate All"), [this] {
        QStringList ids;
        for (const course::Lesson &lesson : m_classroom.course().lessons)
            ids.append(lesson.id);
        validate(ids);
    });
    QPushButton *one =
        primary(add(tr("Validate"), [this] { validate(chosen() ? QStringList{chosen()->id} : QStringList()); }));
    for (QPushButton *button : {all, one})
        connect(&m_workbench, &Workbench::busyChanged, button, &QWidget::setDisabled);
    return row;
}

bool AuthorPage::tryTo(const std::function<void()> &action)
{
    const Outcome outcome = attempt(action);
    if (!outcome.ok())
        showWarning(this, outcomeText(outcome));
    return outcome.ok();
}

const course::Lesson *AuthorPage::chosen() const
{
    const QList<course::Lesson> &lessons = m_classroom.course().lessons;
    const int row = m_lessons->currentRow();
    return row >= 0 && row < lessons.size() ? &lessons[row] : nullptr;
}

void AuthorPage::listLessons()
{
    const course::Course &all = m_classroom.course();
    QList<QStringList> rows = {{tr("Lesson"), tr("Validation")}};
    for (const course::Lesson &lesson : all.lessons) {
        const QList<Finding> findings = m_validated.value(lesson.folder);
        rows.append({lesson.id, !m_validated.contains(lesson.folder)     ? QString()
                                : std::ranges::any_of(findings, isError) ? tr("not valid")
                                : findings.isEmpty()                     ? tr("valid")
                                                                         : tr("has warnings")});
    }
    {
        const QSignalBlocker quiet(m_lessons);
        const int row =
            std::clamp<int>(m_lessons->currentRow(), 0, std::max(static_cast<int>(all.lessons.size()) - 1, 0));
        setRows(m_lessons, rows);
        m_lessons->selectRow(row);
    }
    for (QPushButton *button : std::as_const(m_forOwnCourse))
        button->setEnabled(!isBundled(all.folder + "/."));
    showLesson();
}

void AuthorPage::showLesson()
{
    const course::Lesson *lesson = chosen();
    if (!lesson)
        return;
    const QString name = m_files->currentText();
    m_files->clear();
    m_files->addItems(
        QDir(lesson->folder)
            .entryList({"*.md", "*.toml", "*.clwb", "*.cl", "*.c", "*.h", "*.svg", "*.txt"}, QDir::Files));
    m_files->setCurrentText(m_files->findText(name) >= 0 ? name : QString("text.md"));
    showFile();

    Article article;
    for (const Finding &finding : m_validated.value(lesson->folder))
        article.finding(finding);
    if (article.isEmpty())
        article.text(
            m_validated.contains(lesson->folder)
                ? tr("The solution passes, and the starter and the wrong answers fail.")
                : tr("Validate tests that the solution passes, and that the starter and the wrong answers fail."));
    if (isBundled(lesson->folder))
        article.text(tr("This is the bundled course. To change it, press Copy the Course."));
    else
        article.labelled(tr("Folder"), QDir::toNativeSeparators(lesson->folder));
    m_findings->setHtml(article.toHtml());
}

void AuthorPage::showFile()
{
    const QString path = chosen()->file(m_files->currentText());
    if ((!m_page || m_page->document().path() != path) && saveFile()) {
        delete m_page;
        m_page = new EditorPage(path, false);
        static_cast<QBoxLayout *>(m_editing->layout())->addWidget(m_page, 100);
        const bool isRead = tryTo([&] { m_page->document().load(); });
        m_page->editor().moveCursor(QTextCursor::Start);
        m_page->editor().setReadOnly(isBundled(path) || !isRead);
        m_page->editor().setLineWrapMode(QPlainTextEdit::WidgetWidth);
        // Each pause in typing saves, so that the preview follows.
        auto *pause = new QTimer(m_page);
        pause->setSingleShot(true);
        pause->setInterval(std::chrono::seconds(1));
        pause->callOnTimeout(this, [this] {
            if (saveFile())
                showText();
        });
        connect(&m_page->document(), &Document::textChanged, pause, qOverload<>(&QTimer::start));
    }
    showText();
}

void AuthorPage::showText()
{
    // A file may be half written, so the last text that could be read stays.
    attempt([&] {
        course::Lesson lesson = *chosen();
        lesson.prose = course::Prose::readLocalised(lesson.file("text.md"));
        QMap<QString, QString> parts = lesson.prose.parts;
        parts.remove("picture");
        parts.remove("task");
        QString text = "## " + lesson.prose.title + "\n\n" + parts.take({});
        text += "\n\n" + LessonPanel::taskOf(lesson);
        for (auto part = parts.cbegin(); part != parts.cend(); ++part)
            text += "\n\n### " + part.key() + "\n\n" + *part;
        m_preview->setContents(text, &lesson);
    });
}

bool AuthorPage::saveFile()
{
    if (!m_page || !m_page->document().isModified())
        return true;
    if (m_validated.remove(QFileInfo(m_page->document().path()).path()) > 0)
        QTimer::singleShot(0, this, &AuthorPage::listLessons);
    return m_page->saveTo(m_page->document().path());
}

void AuthorPage::hideEvent(QHideEvent *)
{
    saveFile();
}

void AuthorPage::validate(QStringList ids)
{
    if (ids.isEmpty() || !saveFile())
        return;
    const QString folder = m_classroom.course().folder + u'/' + ids.takeFirst();
    const auto work = [folder](Session &session, const Job &job, const Control &control) {
        Session apart(session.spec());
        return course::validateLesson(apart, course::Lesson::load(folder), job.device, control, probes::requirePeaks)
            .findings;
    };
    m_findings->setPlainText(tr("Validating %1…").arg(QFileInfo(folder).fileName()));
    m_workbench.start({this}, work, [this, folder, ids](const Result<QList<Finding>> &result) {
        const bool isStopped = result.outcome.status == Status::Cancelled;
        if (!isStopped)
            m_validated[folder] = result.value + result.outcome.findings;
        if (result.ok() && ids.isEmpty())
            m_classroom.reloadCourse();
        listLessons();
        validate(isStopped ? QStringList() : ids);
    });
}

void AuthorPage::addLesson()
{
    const QString id =
        QInputDialog::getText(this, tr("New Lesson"), tr("The name of its folder, such as stencil:")).trimmed();
    if (!id.isEmpty() && saveFile() && tryTo([&] { course::createLesson(m_classroom.course().folder, id); }) &&
        m_classroom.reloadCourse())
        m_lessons->selectRow(static_cast<int>(m_classroom.course().indexOf(id)));
}

void AuthorPage::copyCourse(bool forStudents)
{
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose an Empty Folder for the Copy"));
    if (folder.isEmpty() || !saveFile() || !m_classroom.reloadCourse() ||
        !tryTo([&] { course::copyCourse(m_classroom.course(), folder, forStudents); }))
        return;
    if (forStudents)
        m_findings->setPlainText(
            tr("%1 is the students' copy. It has no solutions, wrong answers or hidden cases.").arg(folder));
    else
        m_classroom.openCourse(folder, false);
}

void AuthorPage::exportAutograder()
{
    const QString package = QFileDialog::getOpenFileName(this, tr("Choose the Package That Gradescope Is to Install"),
                                                         {}, tr("Packages of CL Workbench (*.deb *.tar.gz)"));
    const QString path =
        package.isEmpty() ? package : askWhereToSave(this, "autograder.zip", {tr("Zip archives (*.zip)")});
    if (path.isEmpty() || !saveFile())
        return;
    const QStringList lessons = course::lessonNamesIn(QInputDialog::getText(
        this, tr("Lessons"), tr("The numbers or ids of the lessons to grade, or nothing for all:")));
    m_findings->setPlainText(tr("Writing %1…").arg(path));
    m_workbench.start(
        {this, Queue::Store},
        [=, all = m_classroom.course()](const Control &) { course::saveAutograder(all, lessons, package, path); },
        [this, path](const Result<> &result) {
            m_findings->setPlainText(result.ok() ? tr("Written: %1").arg(path) : outcomeText(result.outcome));
        });
}

} // namespace clwb
