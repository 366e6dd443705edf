// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/shell/mainwindow.h"
#include "tests/support/device.h"
#include "tests/support/files.h"

#include <QtWidgets>

#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace clwb::test {

/// Drives the real window, with real workers, by keys and clicks.
class WindowFixture : public QObject
{
protected:
    std::unique_ptr<Scratch> m_folder;
    std::unique_ptr<MainWindow> m_window;
    QList<RunRecord> m_runs;

    void start(const QStringList &files = {})
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>(files);
        connect(&m_window->workbench(), &Workbench::ran, this,
                [this](const RunRecord &record) { m_runs.append(record); });
        m_window->resize(1366, 740);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        AWAIT(m_window->workbench().build().compilerNs > 0 || !m_window->workbench().deviceList().outcome.ok());
    }

    template <class Widget>
    Widget *named(const QString &name) const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        for (QWidget *widget : m_window->findChildren<QWidget *>()) {
            if (auto *found = dynamic_cast<Widget *>(widget); found && widget->accessibleName() == name)
                return found;
        }
        qFatal("The window has no widget named %s", qPrintable(name));
    }

    void fill(const QString &name, const QString &text) const
    {
        auto *field = named<QLineEdit>(name);
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(m_window->windowHandle(), key, modifiers);
    }

    void runAndWait()
    {
        const qsizetype before = m_runs.size();
        press(Qt::Key_F5);
        AWAIT(m_runs.size() > before);
    }

    void replaceText(const QString &old, const QString &text) const
    {
        QPlainTextEdit *editor = m_window->editor().currentEditor();
        editor->moveCursor(QTextCursor::Start);
        QVERIFY(editor->find(old));
        QTest::keyClicks(editor, text);
        QTest::keyClick(editor, Qt::Key_Escape);
    }

    /// Of the first row of the build log. Empty if there is none, or only advice.
    QString problem(int column) const
    {
        const QTreeWidgetItem *row = named<QTreeWidget>("Problems")->topLevelItem(0);
        return row && row->text(0) != "Advice" ? row->text(column) : QString();
    }

    QString status() const { return named<QWidget>("Result of the last run")->accessibleDescription(); }
    QString page() const { return m_window->workspace().current().ids[0]; }

    /// Chooses the link with this text in the build log.
    void followLink(const QString &text) const
    {
        auto *problems = named<QTreeWidget>("Problems");
        QTreeWidgetItem *link = problems->findItems(text, Qt::MatchExactly | Qt::MatchRecursive, 1).value(0);
        QVERIFY(link);
        problems->setCurrentItem(link);
        QTest::keyClick(problems, Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    QString cell(int row, int column = 0) const
    {
        const QTableWidgetItem *item = named<QTableWidget>("Elements of the buffer")->item(row, column);
        return item ? item->text() : QString();
    }

    void setUp()
    {
        m_folder = std::make_unique<Scratch>();
        m_runs.clear();
        qputenv("XDG_DATA_HOME", m_folder->path("data").toUtf8());
        QCoreApplication::setOrganizationName("clworkbench-test");
        QSettings().clear();
        QSettings().setValue("open", QStringList()); // as on any start but the first
    }

    void tearDown()
    {
        m_window.reset();
        qunsetenv("OCL_ICD_VENDORS");
        qunsetenv("POCL_DEVICES");
    }
};

} // namespace clwb::test
