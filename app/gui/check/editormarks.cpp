// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/check/editormarks.h"

#include "app/gui/editor/editortabs.h"
#include "engine/base/findingtext.h"

namespace clwb {

void keepEditorMarked(Workbench &workbench, EditorTabs &editor)
{
    const auto checked = std::make_shared<RunRecord>();
    const auto mark = [&workbench, &editor, checked] {
        QList<Diagnostic> marks = workbench.build().diagnostics;
        const bool current =
            checked->experiment == workbench.experiment().path && checked->build.sources == workbench.build().sources;
        for (const Finding &finding : current ? checked->outcome.findings : QList<Finding>()) {
            if (finding.line > 0)
                marks.append({finding.severity, finding.file, finding.line, 0, describe(finding).message});
        }
        editor.setDiagnostics(marks);
    };
    QObject::connect(&workbench, &Workbench::built, &editor, mark);
    QObject::connect(&workbench, &Workbench::ran, &editor, [checked, mark](const RunRecord &record) {
        // The marks explain a row of Problems, and go when another run takes that away.
        const bool hadMarks = !checked->outcome.findings.isEmpty();
        *checked = record.coverage ? record : RunRecord();
        if (hadMarks || !checked->outcome.findings.isEmpty())
            mark();
    });
}

} // namespace clwb
