// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/restorerun.h"

#include "app/gui/editor/editortabs.h"
#include "engine/base/tr.h"

#include <QPlainTextEdit>

namespace clwb {

bool restoreRun(const RunRecord &record, Workbench &workbench, EditorTabs &editor)
{
    Experiment experiment;
    if (!attempt([&] { experiment = parseExperiment(record.settings, workbench.experiment().path); }).ok())
        return false;
    Entries present = workbench.build().sources;
    present.insert(editor.texts());
    for (auto source = record.build.sources.begin(); source != record.build.sources.end(); ++source) {
        if (present.value(source.key()) == source.value())
            continue;
        if (!editor.texts().contains(source.key()) && !QFile::exists(source.key())) {
            editor.openUntitled(source.value());
            continue;
        }
        editor.goTo(source.key(), 0, 0);
        if (editor.currentPath() != source.key())
            continue;
        QTextCursor cursor(editor.currentEditor()->document());
        cursor.select(QTextCursor::Document);
        cursor.insertText(source.value());
    }
    editor.goTo(experiment.sourcePath(), 0, 0);
    workbench.setExperiment(experiment);
    return true;
}

} // namespace clwb
