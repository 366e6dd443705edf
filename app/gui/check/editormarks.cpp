// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/check/editormarks.h"

#include "app/gui/editor/editortabs.h"
#include "engine/base/findingtext.h"
#include "engine/tools/check/check.h"

namespace clwb {

void keepEditorMarked(Workbench &workbench, EditorTabs &editor)
{
    const auto mark = [&workbench, &editor] {
        const BuildResult &build = workbench.build();
        const RunRecord run = workbench.lastRun();
        // The findings of a failed build only explain its diagnostics.
        QList<Finding> findings = build.outcome.ok() ? build.outcome.findings : QList<Finding>();
        if (run.coverage && run.build.sources == build.sources)
            findings = run.outcome.findings;
        QList<Diagnostic> marks = build.diagnostics;
        for (const Finding &finding : std::as_const(findings)) {
            const FindingText text = describe(finding);
            marks.append({finding.severity, finding.file, finding.line, 0, text.message + u' ' + text.fix});
        }
        editor.setDiagnostics(marks);
    };
    QObject::connect(&workbench, &Workbench::built, &editor, mark);
    QObject::connect(&workbench, &Workbench::lastRunChanged, &editor, mark);
}

} // namespace clwb
