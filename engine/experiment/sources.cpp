// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/sources.h"

#include "engine/data/files.h"
#include "engine/model/sourcetext.h"

#include <QDir>
#include <QRegularExpression>

namespace clwb {
namespace {

constexpr qsizetype maxHeaders = 1000;

/// The worker keeps all headers in one folder, so each gets a plain name of its own, and each #include is rewritten to
/// that name within its line.
class Gatherer
{
public:
    Gatherer(Sources &sources, QStringList folders, const Entries &unsaved)
        : m_sources(sources), m_folders(std::move(folders)), m_unsaved(unsaved)
    {}

    QString rewritten(const QString &path)
    {
        static const QRegularExpression directive(R"re(^[ \t]*#[ \t]*include[ \t]*("([^"\n]+)"|<([^>\n]+)>|\w))re",
                                                  QRegularExpression::MultilineOption);
        const QString text = m_unsaved.contains(path) ? m_unsaved[path] : readTextFile(path);
        m_sources.texts[path] = text;
        const QStringList folders = QStringList{QFileInfo(path).path()} + m_folders;

        QString result;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch &match : directive.globalMatch(withoutComments(text))) {
            const QString wanted = QString(match.captured(2) + match.captured(3)).replace(u'\\', u'/');
            if (wanted.isEmpty()) {
                addHeadersOf(folders);
            } else if (const QString found = find(wanted, folders); !found.isEmpty()) {
                result += text.mid(copied, match.capturedStart(1) - copied) + u'"' + nameFor(found) + u'"';
                copied = match.capturedEnd(1);
            }
        }
        return result + text.mid(copied);
    }

private:
    QString find(const QString &wanted, const QStringList &folders) const
    {
        for (const QString &folder : folders) {
            QString path = QDir::cleanPath(QDir(folder).absoluteFilePath(wanted));
            if (m_unsaved.contains(path) || QFileInfo(path).isFile())
                return path;
        }
        return {};
    }

    /// Only the compiler knows what "#include MACRO" means, so it gets every header that lies near.
    void addHeadersOf(const QStringList &folders)
    {
        for (const QString &folder : folders) {
            for (const QFileInfo &file : QDir(folder).entryInfoList({"*.h", "*.cl", "*.clh", "*.inc"}, QDir::Files))
                nameFor(QDir::cleanPath(file.absoluteFilePath()));
        }
    }

    QString nameFor(const QString &path)
    {
        if (QString known = m_sources.headerPaths.key(path); !known.isEmpty())
            return known;
        if (m_sources.headerPaths.size() >= maxHeaders)
            throw InputError(Tr::tr("The program includes more than the limit of %1 files.").arg(maxHeaders));

        static const QRegularExpression awkward("[^A-Za-z0-9._-]");
        QString name = QFileInfo(path).fileName().replace(awkward, "_");
        // Some compilers call the main file input.cl, and some file systems ignore case.
        while (name == "input.cl" || m_sources.headerPaths.keys().contains(name, Qt::CaseInsensitive))
            name.prepend(u'_');
        m_sources.headerPaths[name] = path;
        const QString text = rewritten(path);
        m_sources.program.headers[name] = text;
        return name;
    }

    Sources &m_sources;
    QStringList m_folders;
    const Entries &m_unsaved;
};

/// A size that only expressions use would otherwise cost a build for each of its values.
void dropUnusedMacros(QString &options, const Experiment &experiment, const QString &code)
{
    if (code.contains("##") || code.contains(QRegularExpression(R"(\w\\\n)"))) // Any name may be pasted together.
        return;
    const QString all = withoutComments(code) + u' ' + experiment.parameters.values().join(u' ');
    for (const QString &name : experiment.parameters.keys()) {
        if (!all.contains(QRegularExpression("(\\b|-D)" + name + "\\b")))
            options.remove(QRegularExpression("(^| )-D" + name + "=\\S*"));
    }
}

} // namespace

Sources gatherSources(const Experiment &experiment, const QString &mainPath, const Entries &unsaved)
{
    QString options = experiment.buildOptions();
    QStringList folders;
    for (const QString &folder : experiment.includes + takeIncludeFolders(options))
        folders.append(experiment.absolute(folder));
    folders.append(QFileInfo(mainPath).path());
    // PoCL crashes on these.
    static const QRegularExpression unfinished(R"((?:^|\s)(-[DI])(?:\s*$|\s+-))");
    if (const QRegularExpressionMatch match = unfinished.match(options); match.hasMatch())
        throw InputError(Tr::tr("The build option %1 needs a name after it.").arg(match.captured(1)));

    Sources sources{{.name = QFileInfo(mainPath).fileName(), .options = options}, mainPath};
    const QString text = Gatherer(sources, folders, unsaved).rewritten(mainPath);
    sources.program.text = text;
    dropUnusedMacros(sources.program.options, experiment,
                     sources.texts.values().join(u'\n') + u'\n' + experiment.options);
    return sources;
}

QStringList takeIncludeFolders(QString &options)
{
    static const QRegularExpression option(R"re((?:^|\s)-I\s*(?|"([^"]*)"|'([^']*)'|(\S+)))re");
    QStringList folders;
    for (const QRegularExpressionMatch &match : option.globalMatch(options))
        folders.append(match.captured(1));
    options = options.remove(option).trimmed();
    return folders;
}

} // namespace clwb
