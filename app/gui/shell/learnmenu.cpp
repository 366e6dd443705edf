// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/saving.h"
#include "app/gui/core/widgets.h"
#include "app/gui/course/lessonpanel.h"
#include "app/gui/course/lessonview.h"
#include "app/gui/shell/mainwindow.h"
#include "app/gui/shell/menus.h"
#include "engine/base/article.h"
#include "engine/base/files.h"
#include "engine/base/language.h"
#include "engine/tools/course/handin.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QSettings>

namespace clwb {
namespace {

constexpr auto studentSetting = "student";

void showGlossary(MainWindow &window, QPointer<LessonView> &view)
{
    if (!view) {
        QString text;
        if (const Outcome outcome = attempt([&] { text = course::withoutStamp(readTextFile(glossaryPath())); });
            !outcome.ok())
            return window.showFailure(outcomeText(outcome));
        view = new LessonView(Tr::tr("Glossary"));
        view->setObjectName("glossary");
        view->setParent(&window, Qt::Window);
        view->setWindowTitle(Tr::tr("Glossary"));
        view->resize(window.size() * 0.75);
        view->setContents(text);
        view->addAction(QString(), QKeySequence::Cancel, view, &QWidget::close);
    }
    view->show();
    view->raise();
    view->activateWindow();
}

void handIn(MainWindow &window)
{
    const QString student =
        QInputDialog::getText(&window, Tr::tr("Hand In"), Tr::tr("Your name or number, as your teacher knows it:"),
                              QLineEdit::Normal, QSettings().value(studentSetting).toString())
            .simplified();
    if (student.isEmpty())
        return;
    QSettings().setValue(studentSetting, student);
    const QString path = askWhereToSave(&window, course::HandIn{student}.fileName(), {Tr::tr("Hand-ins (*.handin)")});
    if (!path.isEmpty() && window.classroom().handIn(student, path))
        window.notify(Tr::tr("Checking all your answers again…"));
}

void showForecast(MainWindow &window, const QString &path, const course::Forecast &forecast)
{
    auto *view = new QTextBrowser(&window);
    view->setObjectName("forecast");
    view->setWindowFlag(Qt::Window);
    view->setAttribute(Qt::WA_DeleteOnClose);
    view->setWindowTitle(Tr::tr("Hand In"));
    view->setAccessibleName(view->windowTitle());
    view->resize(window.size() * 0.6);
    view->setHtml(Article()
                      .subheading(Tr::tr("Give %1 to your teacher.").arg(path))
                      .text(forecast.rows.isEmpty() ? Tr::tr("Your answers are in it, but were not checked again.")
                                                    : forecast.summary())
                      .table(forecast.rows)
                      .toHtml());
    view->addAction(QString(), QKeySequence::Cancel, view, &QWidget::close);
    view->show();
}

} // namespace

void addLearnMenu(MainWindow &window)
{
    QMenu *menu = window.menuBar()->addMenu(Tr::tr("&Learn"));
    menu->addAction(Tr::tr("&Start or Continue the Course"), QKeySequence(Tr::tr("Ctrl+L")), &window.classroom(),
                    &Classroom::resume);
    menu->addAction(Tr::tr("O&verview of the Course"), &window, [&window] { window.workspace().show("course"); });
    QMenu *lessons = menu->addMenu(Tr::tr("&Lessons"));
    QObject::connect(lessons, &QMenu::aboutToShow, &window, [&window, lessons] {
        qDeleteAll(lessons->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
        for (const course::Course::Part &part : window.classroom().course().parts) {
            QMenu *items = lessons->addMenu(menuText(part.title));
            for (const QString &id : part.lessons) {
                items->addAction(menuText(window.classroom().label(window.classroom().course().lesson(id))), &window,
                                 [&window, id] { window.classroom().openLesson(id); });
            }
        }
    });
    menu->addSeparator();
    menu->addActions(window.workspace().panel<LessonPanel>().actions());
    menu->addSeparator();
    menu->addAction(Tr::tr("&Glossary"), &window,
                    [&window, view = QPointer<LessonView>()]() mutable { showGlossary(window, view); });
    menu->addSeparator();
    menu->addAction(Tr::tr("Open a Co&urse…"), &window, [&window] {
        if (const QString folder = QFileDialog::getExistingDirectory(&window, Tr::tr("Open a Course"));
            !folder.isEmpty())
            window.classroom().openCourse(folder);
    });
    menu->addAction(Tr::tr("Open the &Bundled Course"), &window, [&window] { window.classroom().openCourse({}); });
    menu->addAction(Tr::tr("For Teachers: &Write Lessons"), &window,
                    [&window] { window.workspace().show("authoring"); });
    menu->addAction(Tr::tr("For Teachers: Gra&de"), &window, [&window] { window.workspace().show("grading"); });
    menu->addSeparator();
    menu->addAction(Tr::tr("Hand &In…"), &window, [&window] { handIn(window); });
    QObject::connect(
        &window.classroom(), &Classroom::handedIn, &window,
        [&window](const QString &path, const course::Forecast &forecast) { showForecast(window, path, forecast); });
}

} // namespace clwb
