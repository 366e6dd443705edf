// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/course/gradepage.h"

#include "app/gui/core/tables.h"
#include "app/gui/core/widgets.h"
#include "engine/base/findingtext.h"
#include "engine/tools/course/gradefiles.h"
#include "engine/workloads/probes/client.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTextBrowser>

namespace clwb {
namespace {

constexpr int debugColumn = 1;

} // namespace

GradePage::GradePage(Classroom &classroom, Workbench &workbench)
    : m_classroom(classroom), m_workbench(workbench), m_handIns(new QLineEdit), m_roster(new QLineEdit),
      m_chosen(new QLineEdit), m_partial(new QCheckBox(tr("Partial credit"))),
      m_save(new QPushButton(tr("Save Grades and Feedback…"))),
      m_news(quietLabel(tr("Every answer is run again, in a sandbox, on the same new inputs."))),
      m_lessons(readOnlyTable(tr("Where the class fails"))), m_answers(readOnlyTable(tr("Answers"))),
      m_sources(new QTextBrowser),
      m_results(
          splitterOf(Qt::Vertical, {m_lessons, splitterOf(Qt::Horizontal, {m_answers, m_sources}, {5, 5})}, {3, 7}))
{
    m_sources->setAccessibleName(tr("The answer, beside those that are similar"));
    m_sources->setTabChangesFocus(true);
    m_results->hide();
    m_save->setEnabled(false);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(createForm());
    layout->addWidget(m_news);
    layout->addWidget(m_results, 100);
    layout->addStretch(1);

    connect(m_save, &QPushButton::clicked, this, &GradePage::save);
    connect(m_lessons, &QTableWidget::itemSelectionChanged, this, &GradePage::showLesson);
    connect(m_answers, &QTableWidget::itemSelectionChanged, this, [this] { showAnswer(m_answers->currentRow()); });
    connect(m_answers, &QTableWidget::cellActivated, this, &GradePage::debugAnswer);
    connect(m_answers, &QTableWidget::cellClicked, this, [this](int row, int column) {
        if (column == debugColumn)
            debugAnswer(row);
    });
}

QLayout *GradePage::createForm()
{
    auto *grid = new QGridLayout;
    const auto addField = [&](int row, const QString &title, QLineEdit *field, const QString &hint) {
        auto *label = new QLabel(title);
        label->setBuddy(field);
        field->setAccessibleName(title);
        field->setPlaceholderText(hint);
        grid->addWidget(label, row, 0);
        grid->addWidget(field, row, 1);
    };
    const auto addChooser = [&](int row, int column, const QString &text, QLineEdit *field,
                                const std::function<QString()> &ask) {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, field, [field, ask] {
            if (const QString path = ask(); !path.isEmpty())
                field->setText(path);
        });
        grid->addWidget(button, row, column);
    };
    addField(0, tr("Hand-ins"), m_handIns, tr("A folder, or the zip that Moodle or Canvas gives"));
    addChooser(0, 2, tr("Zip…"), m_handIns,
               [this] { return QFileDialog::getOpenFileName(this, tr("Hand-ins"), {}, tr("Zip archives (*.zip)")); });
    addChooser(0, 3, tr("Folder…"), m_handIns,
               [this] { return QFileDialog::getExistingDirectory(this, tr("Hand-ins")); });
    addField(1, tr("Roster"), m_roster, tr("Optional: a CSV file with names and ids"));
    addChooser(1, 2, tr("File…"), m_roster,
               [this] { return QFileDialog::getOpenFileName(this, tr("Roster"), {}, tr("Tables (*.csv *.txt)")); });
    addField(2, tr("Lessons"), m_chosen, tr("Optional: their numbers or ids, such as 1 2 reduction"));
    auto *start = primary(new QPushButton(tr("Grade")));
    connect(start, &QPushButton::clicked, this, &GradePage::grade);
    connect(&m_workbench, &Workbench::busyChanged, start, &QWidget::setDisabled);
    grid->addWidget(m_partial, 2, 2, 1, 2);
    grid->addWidget(start, 0, 4);
    grid->addWidget(m_save, 2, 4);
    grid->setColumnStretch(1, 1);
    return grid;
}

void GradePage::grade()
{
    if (m_handIns->text().trimmed().isEmpty())
        return m_news->setText(tr("Choose the hand-ins first."));
    const course::GradingOptions options{.lessons = course::lessonNamesIn(m_chosen->text()),
                                         .jobs = std::min(QThread::idealThreadCount(), 8),
                                         .roster = m_roster->text().trimmed(),
                                         .partialCredit = m_partial->isChecked(),
                                         .peaks = probes::measurePeaks};
    const auto work = [options, folder = m_classroom.course().folder,
                       path = m_handIns->text().trimmed()](Session &, const Job &job, const Control &control) {
        const course::Course all = course::Course::load(folder);
        return std::pair(all, course::gradeFolder(all, path, job.device, options, control));
    };
    const auto follow = [this](const Progress &progress) {
        m_news->setText(tr("Answers graded: %1 of %2").arg(progress.done).arg(progress.total));
    };
    m_news->setText(tr("Grading…"));
    m_workbench.start({this, Queue::Device, follow}, work, [this](const auto &result) {
        if (!result.ok())
            return m_news->setText(outcomeText(result.outcome));
        std::tie(m_course, m_grades) = result.value;
        showGrades();
    });
}

void GradePage::showGrades()
{
    QStringList news = {describe(m_grades.sandbox).message};
    for (const Finding &gap : std::as_const(m_grades.gaps))
        news.append(describe(gap).message);
    constexpr qsizetype mostProblems = 5;
    for (const course::Graded &entry : std::as_const(m_grades.entries)) {
        if (!entry.problem.isEmpty())
            news.append(
                tr("%1: %2").arg(entry.handIn.student.isEmpty() ? entry.file : entry.handIn.student, entry.problem));
    }
    if (news.size() > mostProblems)
        news = news.first(mostProblems) << tr("The saved report lists the other problems.");
    m_news->setText(news.join(u'\n'));

    course::Grades answered = m_grades;
    answered.lessons.removeIf([&](const QString &id) {
        return std::ranges::none_of(m_grades.entries,
                                    [&](const course::Graded &entry) { return entry.results.contains(id); });
    });
    m_shownLessons = answered.lessons;
    setRows(m_lessons, course::classTable(m_course, answered));
    m_results->show();
    m_save->setEnabled(true);
    m_lessons->selectRow(0);
    showLesson();
}

QString GradePage::chosenLesson() const
{
    return m_shownLessons.value(m_lessons->currentRow());
}

void GradePage::showLesson()
{
    const QString id = chosenLesson();
    m_shownEntries.clear();
    for (qsizetype index = 0; index < m_grades.entries.size(); ++index) {
        if (m_grades.entries[index].results.contains(id))
            m_shownEntries.append(index);
    }
    std::ranges::stable_sort(m_shownEntries, {}, [&](qsizetype index) { return m_grades.entries[index].points[id]; });
    QList<QStringList> rows = {
        {tr("Student"), tr("Open in"), tr("Points"), tr("Score"), tr("Similar to"), tr("Result")}};
    for (const qsizetype index : std::as_const(m_shownEntries)) {
        const course::Graded &entry = m_grades.entries[index];
        QStringList alike;
        for (const course::SimilarAnswers &set : std::as_const(m_grades.similar))
            alike += set.lesson == id && set.entries.contains(index) ? m_grades.studentsOf(set) : QStringList();
        alike.removeOne(entry.handIn.student);
        const course::LessonResult result = entry.results[id];
        rows.append({entry.handIn.student, m_course.lesson(id).isHostCode ? tr("Editor") : tr("Debugger"),
                     QLocale().toString(entry.points[id]), tr("%L1 of %L2").arg(entry.score).arg(m_grades.fullScore),
                     alike.mid(0, 2).join("; ") + (alike.size() > 2 ? QString("; …") : QString()),
                     course::verdictOf(result)});
    }
    setRows(m_answers, rows);
    for (int row = 0; row < m_answers->rowCount(); ++row)
        m_answers->item(row, debugColumn)->setForeground(palette().link());
    m_answers->selectRow(0);
    showAnswer(0);
}

void GradePage::showAnswer(int row)
{
    if (row < 0 || row >= m_shownEntries.size())
        return m_sources->clear();
    const QString id = chosenLesson();
    QList<qsizetype> shown = {m_shownEntries[row]};
    for (const course::SimilarAnswers &set : std::as_const(m_grades.similar)) {
        if (set.lesson == id && set.entries.contains(shown[0]))
            shown.append(set.entries[set.entries[0] == shown[0] ? 1 : 0]);
    }
    QStringList students;
    QStringList sources;
    for (const qsizetype index : std::as_const(shown)) {
        students.append(m_grades.entries[index].handIn.student);
        sources.append(abridged(m_grades.entries[index].handIn.lessons[id].source));
    }
    m_sources->setHtml(Article()
                           .text(course::reasonFor(m_grades.entries[shown[0]].results[id]))
                           .sideBySide(students, sources)
                           .toHtml());
}

void GradePage::debugAnswer(int row)
{
    const QString id = chosenLesson();
    const course::Graded &entry = m_grades.entries[m_shownEntries[row]];
    m_classroom.debugAnswer(m_course.lesson(id), entry.handIn.student, entry.handIn.lessons[id].source,
                            entry.results[id].smallestFailure);
}

void GradePage::save()
{
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Save Grades and Feedback"));
    if (folder.isEmpty())
        return;
    m_workbench.start(
        {this, Queue::Store},
        [folder, all = m_course, grades = m_grades](const Control &) {
            return course::saveGrades(all, grades, folder);
        },
        [this](const Result<QStringList> &result) {
            m_news->setText(
                m_news->text() + u'\n' +
                (result.ok() ? tr("Written: %1").arg(result.value.join(", ")) : outcomeText(result.outcome)));
        });
}

} // namespace clwb
