// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/sharing.h"

#include "engine/base/paths.h"
#include "engine/model/comparison.h"
#include "engine/source/buildfaults.h"
#include "engine/source/clang.h"

namespace clwb {
namespace {

struct FilesOutside {
    QStringList files;
    CLWB_FINDING("files-outside", Error, files)
    CLWB_WORDING(Findings::tr("This would copy files from outside the experiment's folder: {files}."),
                 Findings::tr("If others may see them, add --include-outside."))
};

struct ReportIncomplete {
    QStringList files;
    CLWB_FINDING("report-incomplete", Warning, files)
    CLWB_CASE(asOutside, "outside",
              Findings::tr("The report leaves out these files, which are outside the experiment's folder: {files}."),
              Findings::tr("If others may see them, add --include-outside."))
    CLWB_CASE(
        asHeaders, "headers",
        Findings::tr("The report leaves out the headers, because Clang could not tell which of them the kernel uses."),
        Findings::tr("Install Clang, or fix the error that stops the preprocessor."))
};

QStringList pathsOf(const Sources &sources, const QStringList &headers)
{
    QStringList paths = {sources.mainPath};
    for (const QString &name : headers)
        paths.append(sources.headerPaths[name]);
    return paths;
}

} // namespace

std::optional<QStringList> includedHeaders(const Sources &sources, const Device &device)
{
    if (sources.program.headers.isEmpty())
        return QStringList();
    try {
        const Preprocessed program = Clang(sources.program, device).preprocess();
        return program.error.isEmpty() ? std::optional(program.headers) : std::nullopt;
    } catch (const Failure &) {
        return std::nullopt;
    }
}

QStringList filesOutside(const Experiment &experiment, const QStringList &paths)
{
    const auto resolved = [](const QString &path) {
        const QFileInfo file(path);
        return file.exists() ? file.canonicalFilePath() : QDir(file.dir().canonicalPath()).filePath(file.fileName());
    };
    const QDir own(QFileInfo(experiment.path).dir().canonicalPath());
    QStringList outside = paths;
    outside.removeIf([&](const QString &path) {
        const QString relative = own.relativeFilePath(resolved(path));
        return path == experiment.path || isBundled(resolved(path)) ||
               (!relative.startsWith("../") && QDir::isRelativePath(relative));
    });
    outside.removeDuplicates();
    return outside;
}

QStringList inputsOutside(const Experiment &experiment, const Entries &unsaved, const Device &device)
{
    Experiment alone = experiment;
    alone.reference = {};
    const Sources sources = gatherSources(experiment, experiment.sourcePath(), unsaved);
    const QStringList headers = includedHeaders(sources, device).value_or(sources.headerPaths.keys());
    return filesOutside(experiment, alone.files() + pathsOf(sources, headers));
}

void refuseOutsideFiles(const QStringList &paths)
{
    throw Failure(Status::BadInput, FilesOutside{paths});
}

SharedRun::SharedRun(RunRecord record, const Device &device) : m_record(std::move(record))
{
    Entries &texts = m_record.build.sources;
    if (texts.isEmpty())
        return;
    const Experiment experiment = m_record.settings.isEmpty() ? Experiment::load(m_record.experiment)
                                                              : parseExperiment(m_record.settings, m_record.experiment);
    const Sources sources = gatherSources(experiment, experiment.sourcePath(), texts);
    const std::optional<QStringList> headers = includedHeaders(sources, device);
    m_knowsHeaders = headers.has_value();
    const QStringList used = pathsOf(sources, headers.value_or(QStringList()));
    m_outside = filesOutside(experiment, used);
    m_unshared = filesOutside(experiment, experiment.files() + texts.keys());
    texts.removeIf([&](Entries::iterator text) { return !used.contains(text.key()); });
}

RunRecord SharedRun::record(bool includeOutside) const
{
    RunRecord shared = m_record;
    if (!includeOutside) {
        shared.build.sources.removeIf([&](Entries::iterator text) { return m_outside.contains(text.key()); });
        // A compiler's message, a mismatch and the complaint about a table all quote their file.
        shared.outcome.findings.removeIf([&](const Finding &finding) {
            QString text = finding.as<BuildError>().text;
            for (const FileRead &file : m_record.filesRead) {
                if (file.isExpected && finding.is<Mismatched>() && finding.as<Mismatched>().buffer == file.buffer)
                    text = file.path;
            }
            return std::ranges::any_of(
                m_unshared, [&](const QString &path) { return finding.file == path || text.contains(path); });
        });
    }
    shared.outcome.findings += notes(includeOutside);
    return shared;
}

QList<Finding> SharedRun::notes(bool includeOutside) const
{
    QList<Finding> findings;
    if (!m_knowsHeaders)
        findings.append(ReportIncomplete{}.asHeaders());
    QStringList names;
    for (const QString &path : m_outside)
        names.append(QFileInfo(m_record.experiment).dir().relativeFilePath(path));
    if (!includeOutside && !names.isEmpty())
        findings.append(ReportIncomplete{names}.asOutside());
    return findings;
}

} // namespace clwb
