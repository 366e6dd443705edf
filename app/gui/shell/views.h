// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

#include <typeindex>

namespace clwb {

class MainWindow;

/// Pages share the middle of the window. The other places are docks, where later views get a tab beside the first.
enum class Place { Page, WholeWindow, Library, Lesson, Launch, Results, Problems, Log, Timing };

/// A page or a panel.
struct View {
    enum Trait {
        MadeAtOnce = 1,     ///< a page is otherwise made when it is first shown
        NotInLessons = 2,   ///< its tab would crowd the others; a link or the View menu brings it back
        InPresentation = 4, ///< large type leaves room for few panels
    };

    QString id; ///< in the stored layout, and in lessons' links
    QString title;
    QString key;
    Place place;
    std::function<QWidget *(MainWindow &)> create;
    std::type_index type; ///< of the widget, by which the code finds it
    int traits;

    template <class Create>
    View(const char *name, QString text, const char *shortcut, Place where, Create make, int flags = 0)
        : id(QLatin1StringView(name)), title(std::move(text)), key(QLatin1StringView(shortcut)), place(where),
          create(make), type(typeid(std::invoke_result_t<Create, MainWindow &>)), traits(flags)
    {}

    bool isPage() const { return place == Place::Page || place == Place::WholeWindow; }
};

/// In the order of their tabs and of the View menu. The actions() of the panels at Place::Timing join the Analyse menu.
QList<View> allViews();

} // namespace clwb
