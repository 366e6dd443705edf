// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "app/gui/editor/editortabs.h"
#include "engine/tools/lines/lineprofile.h"

class QAction;

namespace clwb {

/// The line profile of the current experiment, its heat in the editor, and the trials of its advice.
class LineProfiler : public QObject
{
    Q_OBJECT

public:
    using Baseline = std::function<std::optional<RunRecord>()>;

    /// A piece of advice, with what can be done about it next.
    struct Tip {
        Finding finding;
        QString trial; ///< what came of trying it
        QString offer; ///< empty for nothing
        std::function<void()> take;
    };

    LineProfiler(Workbench &workbench, EditorTabs &editor, Baseline baseline);

    QAction *action() const { return m_action; }
    /// Null unless it is of the experiment and the text as they are now.
    const lines::LineProfile *current() const;
    /// That of the pinned baseline, or else of the text before the last edit. Null for none.
    const lines::LineProfile *before() const;
    QList<Tip> tips();
    /// What the device is doing for it, or what went wrong.
    QString news() const { return m_news; }

signals:
    void changed();

private:
    struct Profiled {
        Experiment experiment;
        QString device;
        lines::LineProfile profile;
        std::optional<lines::LineProfile> before;
        QHash<qsizetype, RunRecord> trials;
    };

    void profile();
    void tryAdvice(qsizetype index);
    void apply(const Entries &edited);
    void markEditor();

    Workbench &m_workbench;
    EditorTabs &m_editor;
    Baseline m_baseline;
    QAction *m_action;
    QCache<QString, Profiled> m_profiled{Workbench::keptRuns}; ///< by the path of the experiment
    QString m_news;
    const lines::LineProfile *m_told = nullptr; ///< what current() gave at the last signal
};

} // namespace clwb
