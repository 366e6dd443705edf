// SPDX-License-Identifier: GPL-3.0-or-later
// Saves a picture of every mode and page, empty and full, in two sizes and both themes, for one language.
// `./run screenshots` starts it for each language.
#include "app/gui/core/flatstyle.h"
#include "app/gui/core/theme.h"
#include "app/gui/shell/library.h"
#include "app/gui/shell/mainwindow.h"
#include "engine/base/language.h"
#include "engine/base/paths.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>

using namespace clwb;

namespace {

class Photographer
{
public:
    Photographer(QString folder, const QString &pages) : m_folder(std::move(folder)), m_pages(pages)
    {
        m_window.show();
    }

    void takeAll()
    {
        Workspace &workspace = m_window.workspace();
        take("welcome");
        const QList<View> views = workspace.views();
        for (const bool full : {false, true}) {
            for (const View &view : views) {
                if (!view.ids[0].contains(m_pages))
                    continue;
                if (view.waitsForRun || (view.isPanel() && view.ids[0] != "editor" && view.ids[0] != "lesson"))
                    continue;
                static const Entries examples = {
                    {"tuner", "reduction_tunable"}, {"lines", "matmul_naive"}, {"assembly", "matmul_tiled"}};
                m_window.open(examples.contains(view.ids[0])
                                  ? bundledPath("kernels/examples/" + examples[view.ids[0]] + ".clwb")
                                  : firstExample());
                const QWidget *page = workspace.show(view.ids[0]);
                if (full)
                    fill(view, *page);
                take(view.ids[0] + (full ? QString("-full") : QString("-empty")));
                if (auto *tabs = qobject_cast<QTabWidget *>(workspace.show(view.ids[0]));
                    tabs && full && view.ids[0] == "assembly") {
                    tabs->setCurrentIndex(1);
                    QTest::qWait(3000);
                    take("other-gpus");
                }
            }
        }
        m_window.open(firstExample());
        m_window.editor().currentEditor()->find("b[i];");
        m_window.editor().currentEditor()->insertPlainText("b[i + 1] * 0.5;");
        settle();
        m_window.runActions().findFaults->trigger();
        take("editor-fault");

        m_window.open(bundledPath("kernels/examples/reduction.clwb"));
        m_window.editor().currentEditor()->find("active > 0");
        m_window.editor().currentEditor()->insertPlainText("active > 1");
        settle();
        m_window.workbench().run();
        take("wrong");
        m_window.debugger().explain("total", 0);
        take("why");
        for (int step = 0; step < 3; ++step)
            m_window.debugger().move(Debugger::Move::Over, false);
        m_window.debugger().watch("scratch[me]");
        take("group");
        workspace.show("inside");
        take("accesses");
    }

private:
    void settle()
    {
        constexpr int patienceMs = 60'000;
        QTest::qWait(2 * Workbench::typingPauseMs);
        const Workbench &workbench = m_window.workbench();
        if (!QTest::qWaitFor([&] { return !workbench.isBusy() && !workbench.isLookingForDevices(); }, patienceMs)) {
            m_window.workbench().stop();
            settle();
        }
    }

    /// As a user would: with the page's primary button, or else by running.
    void fill(const View &view, const QWidget &page)
    {
        settle();
        if (view.ids[0] == "lesson")
            return m_window.classroom().check();
        if (view.ids[0] == "course")
            return;
        if (view.ids[0] == "lines")
            return page.findChild<QPushButton *>()->click();
        if (view.ids[0] == "program")
            page.findChild<QLineEdit *>()->setText(u'"' + QCoreApplication::applicationDirPath() +
                                                   "/recording_subject\" round-trips");
        if (view.ids[0] == "roofline")
            emit m_window.workbench().peaksWanted();
        if (view.ids[0] == "compare") {
            m_window.history().pin(m_window.history().entries().value(0).id);
            settle();
        }
        for (QPushButton *button : page.findChildren<QPushButton *>()) {
            if (button->isVisible() && button->property(FlatStyle::primaryProperty).toBool() && view.ids[0] != "doctor")
                return button->click();
        }
        if (view.subject == Subject::Run || view.isPanel())
            m_window.workbench().run();
    }

    void take(const QString &name)
    {
        settle();
        settle();
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            for (const QSize size : {QSize(1920, 1080), QSize(1366, 768)}) {
                constexpr int titleBar = 28;
                m_window.resize(size.width(), size.height() - titleBar);
                QTest::qWait(80);
                m_window.grab().save(QString("%1/%2-%3-%4-%5.png")
                                         .arg(m_folder, name, currentLanguage(),
                                              theme == Theme::Dark ? QString("dark") : QString("light"))
                                         .arg(size.width()));
            }
        }
    }

    QString m_folder;
    QRegularExpression m_pages;
    MainWindow m_window;
};

} // namespace

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toUtf8());
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 3 || !QDir().mkpath(arguments[2])) {
        std::fputs("usage: screenshots LANGUAGE FOLDER [PATTERN OF PAGES]\n", stderr);
        return 2;
    }
    installLanguage(arguments[1]);
    Photographer(arguments[2], arguments.value(3)).takeAll();
    return 0;
}
