// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/latestrun.h"

#include "app/gui/core/widgets.h"
#include "app/gui/editor/editortabs.h"
#include "engine/base/tr.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace clwb {

QWidget *withOrigin(QWidget *chart, Workbench &workbench, Profiles &profiles)
{
    QLabel *origin = plainLabel();
    origin->setAccessibleName(Tr::tr("Origin of the run"));
    origin->setIndent(4);
    origin->hide();
    const auto follow = [origin, &workbench, &profiles] {
        const std::shared_ptr<const ShownRun> run = profiles.latest();
        const bool foreign =
            run && !run->record.title.isEmpty() && run->record.experiment != workbench.experiment().path;
        origin->setText(foreign ? Tr::tr("This run is of “%1”.").arg(run->record.title) : QString());
        origin->setVisible(foreign);
    };
    QObject::connect(&profiles, &Profiles::changed, origin, follow);
    QObject::connect(&workbench, &Workbench::experimentChanged, origin, follow);

    auto *panel = new QWidget;
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(origin);
    layout->addWidget(chart, 1);
    return panel;
}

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
