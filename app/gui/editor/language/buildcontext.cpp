// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/language/buildcontext.h"

#include "app/gui/editor/highlighter.h"
#include "app/gui/editor/language/codeassistant.h"
#include "engine/source/buildoptions.h"
#include "engine/source/clang.h"

namespace clwb {

namespace {

QStringList flagsOf(const Experiment &experiment, const Device &device)
{
    QString options;
    attempt([&] { options = experiment.buildOptions(); });
    QStringList flags = Clang::flagsFor(options, device) << "-I" + QFileInfo(experiment.sourcePath()).path();
    for (const QString &folder : experiment.includes)
        flags << "-I" + experiment.absolute(folder);
    const BuildOptions given(options);
    for (const BuildOptions::Option &option : given.all()) {
        if (option.flag == "-I")
            flags << "-I" + experiment.absolute(option.value);
    }
    return flags;
}

} // namespace

void keepEditorInformed(Workbench &workbench, EditorTabs &editor)
{
    QObject::connect(&workbench, &Workbench::built, &editor, [&workbench, &editor, seen = QString()]() mutable {
        const BuildResult &build = workbench.build();
        CodeModel &model = editor.assistant().model();
        model.setProgram(workbench.experiment().sourcePath(), build.sources,
                         flagsOf(workbench.experiment(), workbench.device().value_or(Device())));
        // clangd would take time from a run on a CPU, so it reads ahead only a new file, or for the fix of an error.
        const QString path = editor.currentPath();
        const bool isNew = std::exchange(seen, path) != path;
        if ((isNew || !build.diagnostics.isEmpty()) && !workbench.isBusy() &&
            definitionForFile(path) == openClDefinition())
            model.prepare(path);
    });
}

} // namespace clwb
