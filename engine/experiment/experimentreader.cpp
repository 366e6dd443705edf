// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/files.h"
#include "engine/base/inputerror.h"
#include "engine/experiment/tomltable.h"

#include <QFileInfo>

namespace clwb {
namespace {

QList<Step> readSteps(const TomlTable &owner)
{
    QList<Step> steps;
    for (const TomlTable &step :
         owner.tables("steps", {"kernel", "global", "local", "offset", "repeat", "counter", "swap", "arguments"})) {
        steps.append({step.text("kernel"), step.text("global"), step.text("local"), step.text("offset"),
                      step.text("repeat"), step.text("counter"), step.texts("swap"),
                      step.table("arguments").entries()});
    }
    return steps;
}

Reference readReference(const TomlTable &file)
{
    const TomlTable table =
        file.table("reference", {"source", "kernel", "steps", "compare", "files", "python", "absolute", "relative"});
    Reference reference{table.text("source"), table.text("kernel"), readSteps(table), table.texts("compare"),
                        table.table("files").entries()};
    reference.python = table.text("python");
    if (table.has("absolute"))
        reference.tolerance.absolute = table.number("absolute", 0, 0, Tolerance::most);
    reference.tolerance.relative = table.number("relative", Tolerance().relative, 0, Tolerance::most);
    return reference;
}

Experiment readExperiment(const QString &text, const QString &path)
{
    const TomlTable file =
        TomlTable::parse(text, {"title",   "description", "source",     "workload",   "options", "include",  "repeat",
                                "timeout", "bytes",       "operations", "parameters", "buffers", "steps",    "memory",
                                "queues",  "tune",        "tuned",      "reference",  "seed",    "unwritten"},
                         {Experiment::formatVersion, 256, true});
    Experiment experiment{
        path,
        file.text("title"),
        file.text("description"),
        file.texts("source").value(0),
        file.text("workload"),
        file.texts("options").join(u' '),
        file.texts("include"),
        static_cast<int>(file.number("repeat", 0, 1, Experiment::maxRepeats)),
        file.number("timeout", Experiment::defaultTimeout, Experiment::minTimeout, Experiment::maxTimeout),
        file.text("bytes"),
        file.text("operations"),
        file.table("parameters").entries(),
        file.table("buffers").entries(),
        readSteps(file)};
    experiment.seed = static_cast<int>(file.number("seed", 0, 0, std::numeric_limits<int>::max()));
    experiment.linked = file.texts("source").mid(1);
    experiment.unwritten = file.texts("unwritten");
    experiment.memory = file.text("memory");
    experiment.queues = file.text("queues");
    const TomlTable tune = file.table("tune", {"parameters", "constraints", "objective", "sizes"});
    experiment.tuning = {tune.table("parameters").entries(), tune.texts("constraints"), tune.text("objective"),
                         tune.texts("sizes")};
    for (const TomlTable &best : file.tables("tuned", {"device", "parameters"}))
        experiment.tuned[best.text("device")] = best.table("parameters").entries();
    experiment.reference = readReference(file);
    // The tuner compares with a candidate where there is nothing else, and takes the tolerance for that.
    if (file.has("reference") && experiment.reference.isEmpty() && experiment.tuning == Tuning())
        file.refuse(Tr::tr("a reference needs a kernel, steps, files or a Python function"), "reference");
    if (experiment.source.isEmpty())
        experiment.source = QFileInfo(path).completeBaseName() + ".cl";
    return experiment;
}

} // namespace

Experiment Experiment::load(const QString &path)
{
    const Experiment bare = forSource(path);
    return bare.isBare() ? bare : parseExperiment(decodeText(readFile(path, maxTomlBytes)), bare.path);
}

Experiment parseExperiment(const QString &text, const QString &path)
{
    return withPlace(path, [&] { return readExperiment(text, path); });
}

} // namespace clwb
