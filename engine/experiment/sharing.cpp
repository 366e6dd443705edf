// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/sharing.h"

#include "engine/base/childprocess.h"
#include "engine/base/files.h"
#include "engine/base/paths.h"
#include "engine/model/comparison.h"
#include "engine/model/vendors.h"
#include "engine/source/buildfaults.h"
#include "engine/source/buildoptions.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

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
        Findings::tr("Install Clang, or mend the error that stops the preprocessor."))
};

QString findClang()
{
    QString path = QStandardPaths::findExecutable("clang");
    for (int version = 30; path.isEmpty() && version >= 15; --version)
        path = QStandardPaths::findExecutable(QString("clang-%1").arg(version));
    return path;
}

/// Only what decides an #if is passed on, since other options of a stranger's experiment could make Clang run code.
QStringList preprocessorOptions(const QString &buildOptions, const Device &device)
{
    static const QRegularExpression harmless(R"(\A(-[DU]\w|-cl-std=|-cl-fast-relaxed-math\z))");
    static const QRegularExpression version(R"(OpenCL (\d)\.(\d))");
    const QRegularExpressionMatch digits = version.match(device.property("CL_DEVICE_VERSION").toString());
    QStringList options = {"-Xclang", "-cl-ext=-all",
                           "-D__OPENCL_VERSION__=" + digits.captured(1) + digits.captured(2) + u'0'};
    for (const QString &extension : fromCbor<QStringList>(device.property("CL_DEVICE_EXTENSIONS")))
        options.append("-D" + extension);
    if (device.hasExtension(nvidiaQueries))
        options.append("-D__NV_CL_C_VERSION=120");
    const BuildOptions given(buildOptions);
    for (const BuildOptions::Option &option : given.all())
        options += QStringList(option.flag + option.value).filter(harmless);
    return options;
}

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
    constexpr int deadlineMs = 20'000;
    const ProgramSource &program = sources.program;
    if (program.headers.isEmpty())
        return QStringList();
    const QString clangPath = findClang();
    const QTemporaryDir folder;
    if (clangPath.isEmpty() || !folder.isValid())
        return std::nullopt;
    for (auto header = program.headers.begin(); header != program.headers.end(); ++header)
        writeFile(folder.filePath(header.key()), header->toUtf8());
    writeFile(folder.filePath("input.cl"), program.text.toUtf8());

    const ChildResult clang =
        runChild({QStringList{clangPath, "-x", "cl", "-target", "spir64", "-cl-no-stdinc", "-w", "-M", "-MG", "-I."} +
                          preprocessorOptions(program.options, device)
                      << "input.cl",
                  deadlineMs / 1000.0, folder.path()});
    if (!clang.ok())
        return std::nullopt;
    // The worker's names have no spaces, so Make's escapes do not matter.
    static const QRegularExpression separator(R"(\s+(\.[/\\])*)");
    QStringList names = QString::fromUtf8(clang.output).split(separator);
    names.removeIf([&](const QString &name) { return !program.headers.contains(name); });
    return names;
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
