// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>
#include <QString>

#include "app/gui/core/workbench.h"
#include <functional>
#include <typeindex>

namespace clwb {

class MainWindow;

/// In the order of the rail.
enum class Mode { Code, Optimise, Learn, Machine, Workloads };

struct ModeLook {
    Mode mode;
    QString title;
    QString help;
    QString icon;
};

QList<ModeLook> allModes();

/// What a page is about. Its header names that.
enum class Subject {
    Experiment,
    Run, ///< of the experiment, so the page's primary button is Run
    Device,
    Machine,
    Course,
    Own, ///< the page's own runs; see View::runs
};

/// A page of a mode, or a panel beside the editor.
struct View {
    QStringList ids; ///< by which lessons link to it. The first is its name.
    QString title;
    Mode mode; ///< the panels of Code serve Learn too
    Subject subject;
    std::function<QWidget *(MainWindow &)> create;
    std::type_index type; ///< of the widget, by which the code finds it
    std::function<bool(const RunRecord &)> runs;
    QString heading;          ///< for Subject::Own; if empty, the title of its run
    bool waitsForRun = false; ///< it has no tab until it has a run, which brings it to the front

    template <class Create>
    View(QStringList names, QString text, Mode where, Subject about, const Create &make)
        : ids(std::move(names)), title(std::move(text)), mode(where), subject(about), create(make),
          type(typeid(std::invoke_result_t<Create, MainWindow &>))
    {}

    bool isPanel() const { return mode == Mode::Code || (mode == Mode::Learn && subject != Subject::Course); }
};

/// In the order in which they stand on the screen.
QList<View> allViews(const Workbench &workbench);

} // namespace clwb
