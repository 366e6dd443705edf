// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/exchange/neededheaders.h"

#include "engine/experiment/sharing.h"

namespace clwb {

QStringList neededHeaders(Session &session, Job job, const Sources &sources, const Control &control)
{
    QStringList needed = includedHeaders(sources, job.device).value_or(QStringList());
    job.experiment.source = sources.mainPath;
    // The others are replaced by an #error, so that the driver names each one that it reaches.
    for (qsizetype known = -1;
         std::exchange(known, needed.size()) < needed.size() && needed.size() < sources.headerPaths.size();) {
        job.unsaved = sources.texts;
        for (const QString &name : sources.headerPaths.keys()) {
            if (!needed.contains(name) && sources.headerPaths[name] != sources.mainPath)
                job.unsaved[sources.headerPaths[name]] = "#error needed\n";
        }
        const BuildResult build = session.build(job, control);
        if (build.outcome.status == Status::Cancelled)
            throw Failure(build.outcome);
        for (const Diagnostic &error : build.diagnostics) {
            const QString name = sources.headerPaths.key(error.file);
            if (error.severity == Severity::Error && error.message.contains("needed") && !name.isEmpty() &&
                !needed.contains(name))
                needed.append(name);
        }
    }
    return needed;
}

} // namespace clwb
