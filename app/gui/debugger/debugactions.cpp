// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/debugger/debugactions.h"

#include "app/gui/core/icons.h"
#include "app/gui/editor/codeeditor.h"
#include "engine/base/tr.h"
#include "engine/tools/debugger/failuresearch.h"

#include <QAction>
#include <QInputDialog>

namespace clwb {

namespace {

/// The experiment takes the failing case's values, so that Run and the debugger see it too.
void findFailingInput(Workbench &workbench, Debugger &debugger, const std::optional<RunRecord> &baseline)
{
    const auto work = [baseline](Session &session, const Job &given, const Control &control) {
        Job job = baseline && given.experiment.reference.isEmpty() ? debug::comparedWith(given, *baseline) : given;
        debug::FoundFailure found = debug::searchForFailure(session, job, {}, control);
        found.record.buffers.clear();
        if (!found.experiment)
            return found;
        // Later cases have taken the place of its results.
        job.experiment = *found.experiment;
        if (found.record.verdict == Verdict::Wrong)
            found.record.buffers = session.run(job, control).buffers;
        found.experiment->reference = given.experiment.reference;
        return found;
    };
    const auto show = [&workbench, &debugger,
                       asked = workbench.experiment()](const Result<debug::FoundFailure> &found) {
        if (workbench.experiment() != asked)
            return;
        RunRecord record = found.value.record;
        record.outcome = found.ok() ? record.outcome : found.outcome;
        record.experiment = asked.path;
        record.kind = RunKind::InputSearch;
        if (record.build.sources.isEmpty())
            record.build = workbench.build();
        workbench.setExperiment(found.value.experiment.value_or(asked));
        workbench.showRun(record);
        QList<Debugger::Lead> leads;
        for (const Finding &finding : std::as_const(record.outcome.findings))
            leads += debugger.leadsFrom(finding);
        if (!leads.isEmpty())
            leads[0].follow();
    };
    workbench.start({&workbench}, work, show);
}

void askForCondition(CodeEditor &editor)
{
    const int line = editor.textCursor().blockNumber() + 1;
    const QPointer<CodeEditor> stillOpen(&editor);
    bool accepted = false;
    const QString condition = QInputDialog::getText(&editor, Tr::tr("Breakpoint"),
                                                    Tr::tr("Stop on line %1 only if this OpenCL C is true:").arg(line),
                                                    QLineEdit::Normal, editor.breakpoints().value(line), &accepted);
    if (accepted && stillOpen)
        editor.setBreakpoint(line, condition.trimmed());
}

} // namespace

DebugActions::DebugActions(Debugger &debugger, Workbench &workbench, EditorTabs &editor, const Baseline &baseline)
{
    const auto make = [&debugger](const QString &text, const char *key, const QString &iconName,
                                  const std::function<void()> &act) {
        auto *action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, &debugger);
        action->setShortcut(QKeySequence(QLatin1StringView(key)));
        QObject::connect(action, &QAction::triggered, &debugger, act);
        return action;
    };
    using enum Debugger::Move;
    const auto move = [&](const QString &text, const char *key, const QString &iconName, Debugger::Move how,
                          bool forwards) {
        QAction *action =
            moves.emplace_back(make(text, key, iconName, [&debugger, how, forwards] { debugger.move(how, forwards); }));
        action->setToolTip(QString("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
    };
    debug = make(Tr::tr("&Debug or Continue"), "F8", "debug-run", [&debugger] {
        if (debugger.trace())
            debugger.move(ToBreakpoint);
        else
            debugger.start();
    });
    debug->setIconText(Tr::tr("Debug"));
    debug->setToolTip(Tr::tr("Goes to the next breakpoint (F8). Click a line's number to set one."));
    move(Tr::tr("Continue Backwards"), "Shift+F8", "media-seek-backward", ToBreakpoint, false);
    move(Tr::tr("Step Back"), "Ctrl+F10", "edit-undo", Over, false);
    move(Tr::tr("Step Over"), "F10", "debug-step-over", Over, true);
    move(Tr::tr("Step Into"), "F12", "debug-step-into", Into, true);
    move(Tr::tr("Step Back Into"), "Ctrl+F12", {}, Into, false);
    move(Tr::tr("Step Out"), "Shift+F12", "debug-step-out", Out, true);
    move(Tr::tr("Go to the Next Barrier"), "Ctrl+F8", "media-skip-forward", ToBarrier, true);
    end = make(Tr::tr("&End Debugging"), "Ctrl+Shift+F8", "paint-none", [&debugger] { debugger.end(); });
    end->setToolTip(Tr::tr("Ends debugging (Ctrl+Shift+F8). So does an edit."));
    findInput = make(Tr::tr("Find a &Failing Input"), "Shift+F7", {},
                     [&workbench, &debugger, baseline] { findFailingInput(workbench, debugger, baseline()); });
    findInput->setToolTip(
        Tr::tr("Tries awkward sizes and inputs for 10 s, and opens the smallest case that fails in the debugger."));

    const auto inEditor = [&editor](const std::function<void(CodeEditor &)> &act) {
        return [&editor, act] {
            if (CodeEditor *text = editor.editors().value(editor.currentPath()))
                act(*text);
        };
    };
    breakpoints = {make(Tr::tr("Toggle &Breakpoint"), "F9", {},
                        inEditor([](CodeEditor &text) { text.toggleBreakpoint(text.textCursor().blockNumber() + 1); })),
                   make(Tr::tr("Breakpoint with a &Condition…"), "Shift+F9", {}, inEditor(askForCondition))};

    const auto follow = [*this, &debugger, &workbench] {
        for (QAction *action : moves)
            action->setEnabled(debugger.trace() && !workbench.isBusy());
        for (QAction *action : {debug, findInput})
            action->setEnabled(!workbench.isBusy());
        end->setEnabled(debugger.isActive());
    };
    follow();
    QObject::connect(&debugger, &Debugger::changed, &debugger, follow);
    QObject::connect(&workbench, &Workbench::busyChanged, &debugger, follow);
}

} // namespace clwb
