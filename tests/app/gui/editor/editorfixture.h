// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/editor/editortabs.h"
#include "tests/support/files.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTimer>

namespace clwb::test {

/// Editor tabs in an active window.
class EditorWindow : public EditorTabs
{
public:
    EditorWindow()
    {
        resize(700, 400);
        show();
        activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(this));
    }

    explicit EditorWindow(const QString &text) : EditorWindow() { openUntitled(text); }

    QString text() const { return texts().value(currentPath()); }

    /// Keys go to the widget with the focus, as a user's do.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    static void type(QByteArrayView keys)
    {
        for (const char key : keys)
            QTest::keyClick(QApplication::focusWidget(), key == '\n' ? '\r' : key);
    }

    template <class Widget>
    Widget *named(const QString &accessibleName) const
    {
        for (Widget *widget : findChildren<Widget *>()) {
            if (widget->accessibleName() == accessibleName)
                return widget;
        }
        return nullptr;
    }

    /// Whether a visible label has `part` in its text.
    bool shows(const QString &part) const
    {
        return std::ranges::any_of(findChildren<QLabel *>(),
                                   [&](QLabel *label) { return label->isVisible() && label->text().contains(part); });
    }
};

/// Acts on the next modal dialog. It must be of the given type.
template <class Dialog, class Action>
void onNextDialog(const Action &act)
{
    QTimer::singleShot(0, [act] {
        auto *dialog = qobject_cast<Dialog *>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        act(*dialog);
    });
}

} // namespace clwb::test
