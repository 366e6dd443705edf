// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/chart.h"
#include "engine/tools/accesses/recorder.h"
#include "tests/app/gui/windowfixture.h"

using namespace clwb;
using namespace clwb::test;

namespace {

template <class... Types>
bool isAnyOf(const QWidget *widget)
{
    return (dynamic_cast<const Types *>(widget) || ...);
}

QString placeOf(const QWidget *widget)
{
    QStringList names;
    for (; widget; widget = widget->parentWidget())
        names.prepend(widget->accessibleName().isEmpty() ? QString::fromLatin1(widget->metaObject()->className())
                                                         : widget->accessibleName());
    return names.join(" > ");
}

bool isControl(const QWidget *widget)
{
    // The buttons of the rail, tabs and fields repeat what has a key or a menu entry.
    if (isAnyOf<QAbstractButton>(widget))
        return !isAnyOf<QToolBar, QMenuBar, QTabBar, QLineEdit, QTableView>(widget->parentWidget());
    if (isAnyOf<QLineEdit>(widget))
        return !isAnyOf<QComboBox, QAbstractSpinBox>(widget->parentWidget());
    return isAnyOf<QComboBox, QAbstractSpinBox, QSlider, QAbstractScrollArea, Chart>(widget) &&
           !isAnyOf<QScrollArea, QHeaderView>(widget);
}

bool hasName(const QWidget *widget)
{
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    return !widget->accessibleName().isEmpty() || (button && button->text().contains(QRegularExpression(R"(\p{L})")));
}

void noteClashes(const QList<std::pair<QKeySequence, QString>> &keys, QSet<QString> &faults)
{
    QMap<QKeySequence, QString> owners;
    for (const auto &[key, owner] : keys) {
        if (!key.isEmpty() && owners.contains(key))
            faults << QString("%1 belongs to both %2 and %3").arg(key.toString(), owners[key], owner);
        owners[key] = owner;
    }
}

} // namespace

class TestAccessibility : public WindowFixture
{
    Q_OBJECT

    QSet<QString> m_faults;

    QWidgetList shownWidgets() const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QWidgetList widgets = m_window->findChildren<QWidget *>();
        widgets.removeIf([](const QWidget *widget) { return !widget->isVisible(); });
        return widgets;
    }

    void visitTabs(QWidget *view, const std::function<void()> &visit)
    {
        QCoreApplication::processEvents();
        visit();
        for (QTabWidget *tabs : view->findChildren<QTabWidget *>()) {
            for (int index = tabs->count() - 1; index >= 0 && tabs->isVisible(); --index) {
                tabs->setCurrentIndex(index);
                QCoreApplication::processEvents();
                visit();
            }
        }
    }

    /// Shows each panel and page, and each tab in them.
    void visitAll(const std::function<void()> &visit)
    {
        for (const View &view : m_window->workspace().views())
            visitTabs(m_window->workspace().show(view.ids[0]), visit);
        m_window->showEditor();
    }

    /// Where Tab leads, from the list of devices until it is back there.
    QSet<QWidget *> tabStops()
    {
        constexpr int mostPresses = 300;
        auto *first = named<QWidget>("Device");
        first->setFocus();
        QSet<QWidget *> stops;
        for (int count = 0; count < mostPresses && !stops.contains(first); ++count) {
            if (QApplication::focusWidget() == m_window->editor().currentEditor())
                press(Qt::Key_Escape);
            press(Qt::Key_Tab);
            stops << QApplication::focusWidget();
        }
        if (!stops.contains(first))
            m_faults << "Tab is trapped in " + placeOf(QApplication::focusWidget());
        return stops;
    }

    void checkControls()
    {
        const QSet<QWidget *> stops = tabStops();
        for (QWidget *widget : shownWidgets()) {
            const bool isStop = stops.contains(widget);
            if ((isControl(widget) || isAnyOf<QProgressBar>(widget) || (isStop && !isAnyOf<QTabBar>(widget))) &&
                !hasName(widget))
                m_faults << "No name: " + placeOf(widget);
            if (isControl(widget) && widget->isEnabled() && !isStop)
                m_faults << "Tab does not reach " + placeOf(widget);
        }
    }

    void checkKeys()
    {
        QList<std::pair<QKeySequence, QString>> keys;
        for (const QAction *action : m_window->findChildren<QAction *>()) {
            for (const QKeySequence &key : action->shortcuts())
                keys.append({key, action->text()});
        }
        for (const QAction *menu : m_window->menuBar()->actions())
            keys.append({QKeySequence::mnemonic(menu->text()), menu->text()});
        for (const QWidget *widget : shownWidgets()) {
            if (const auto *button = qobject_cast<const QAbstractButton *>(widget))
                keys.append({button->shortcut(), button->text()});
        }
        noteClashes(keys, m_faults);
    }

    void verifyNoFaults()
    {
        for (const QString &fault : std::as_const(m_faults))
            qWarning().noquote() << fault;
        QCOMPARE(m_faults.size(), 0);
    }

private slots:
    void init()
    {
        setUp();
        m_faults.clear();
    }

    void cleanup() { tearDown(); }

    void everyControlHasANameAndIsReachedByTab()
    {
        start();
        press(Qt::Key_L, Qt::ControlModifier);
        press(Qt::Key_H, Qt::ControlModifier);
        runAndWait();
        const QPlainTextEdit *editor = m_window->editor().currentEditor();
        const QString text = editor->toPlainText();
        int views = 0;
        visitAll([&] {
            checkControls();
            checkKeys();
            ++views;
        });
        m_window->workbench().stop();
        AWAIT(!m_window->workbench().isBusy());
        m_window->workspace().show("inside");
        AWAIT(m_window->debugger().trace());
        checkControls();
        checkKeys();
        verifyNoFaults();
        QVERIFY(views > 30);
        QCOMPARE(editor->toPlainText(), text);
    }

    void noMenuUsesALetterTwice()
    {
        start();
        for (const QMenu *menu : m_window->findChildren<QMenu *>()) {
            QList<std::pair<QKeySequence, QString>> letters;
            for (const QAction *action : menu->actions())
                letters.append({QKeySequence::mnemonic(action->text()), action->text()});
            noteClashes(letters, m_faults);
        }
        verifyNoFaults();
    }

    void noFieldSwallowsAKeyOfTheWindow()
    {
        start();
        for (QWidget *field : QWidgetList{m_window->editor().currentEditor(), named<QLineEdit>("Global size")}) {
            for (const QAction *action : m_window->findChildren<QAction *>()) {
                if (action->shortcut().isEmpty() || action->shortcutContext() != Qt::WindowShortcut)
                    continue;
                const QKeyCombination key = action->shortcut()[0];
                QKeyEvent claim(QEvent::ShortcutOverride, key.key(), key.keyboardModifiers());
                claim.ignore();
                QCoreApplication::sendEvent(field, &claim);
                if (claim.isAccepted())
                    m_faults << placeOf(field) + " takes " + action->shortcut().toString();
            }
        }
        verifyNoFaults();
    }

    void usersTextStaysText()
    {
        const QString name = "<b>R&D";
        m_folder->write(name + ".cl", "#warning <b>R&D\nkernel void k(global int *out) { printf(\"<b>R&D\"); }");
        start({m_folder->write(name + ".clwb", "format = 1\ntitle = \"<b>R&D\"\nsource = \"<b>R&D.cl\"\n")});
        runAndWait();
        int seen = 0;
        const auto expectPlain = [&](const QString &text, bool mayBeHtml, const QWidget *widget) {
            if (mayBeHtml && text.contains(name))
                m_faults << placeOf(widget) + ": " + text;
            seen += text.contains(name) || text.contains(name.toHtmlEscaped()) ? 1 : 0;
        };
        visitAll([&] {
            for (const QWidget *widget : shownWidgets()) {
                expectPlain(widget->toolTip(), true, widget);
                if (const auto *label = qobject_cast<const QLabel *>(widget))
                    expectPlain(label->text(), label->textFormat() != Qt::PlainText || label->buddy(), label);
                if (const auto *browser = qobject_cast<const QTextBrowser *>(widget))
                    QCOMPARE(browser->toPlainText().count("R&D"), browser->toPlainText().count(name));
                const auto *tabs = qobject_cast<const QTabBar *>(widget);
                for (int index = 0; tabs && index < tabs->count(); ++index)
                    expectPlain(tabs->tabText(index) + tabs->tabToolTip(index), true, tabs);
                const auto *tree = qobject_cast<const QTreeWidget *>(widget);
                for (const QTreeWidgetItem *item :
                     tree ? tree->findItems({}, Qt::MatchContains | Qt::MatchRecursive) : QList<QTreeWidgetItem *>())
                    expectPlain(item->toolTip(0) + item->toolTip(1), true, tree);
            }
        });
        for (const QAction *action : m_window->findChildren<QAction *>())
            expectPlain(action->text(), true, m_window.get());
        verifyNoFaults();
        QVERIFY(seen > 0);
        m_window->open(m_folder->path(name + ".clwb"));
        VERIFY_CONTAINS(status(), name);
    }
};

QTEST_MAIN(TestAccessibility)
#include "tst_accessibility.moc"
