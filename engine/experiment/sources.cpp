// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/sources.h"

#include "engine/base/files.h"
#include "engine/model/sourcetext.h"
#include "engine/source/buildoptions.h"
#include "engine/source/compiled.h"
#include "engine/source/spirv.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace clwb {
namespace {

constexpr qsizetype maxHeaders = 1000;
constexpr qint64 maxProgramLength = 64 << 20;

/// Other encodings than Unicode's do no harm in comments, but for these cases.
void refuseMisreading(const QString &text)
{
    static const QRegularExpression nul(R"(\x00\s*+[^\x00\s])");
    if (text.contains(nul))
        throw InputError(Tr::tr("It is not text, or is UTF-16 without a byte order mark. Save it as UTF-8."));
    // As decodeText() and EditableText leave a byte that is not UTF-8.
    static const QRegularExpression undecoded(R"([\x{FFFD}\x{F780}-\x{F7FF}])");
    if (!text.contains(undecoded))
        return;
    static const QRegularExpression inLiteral(R"(["'][^"'\n]*?)" + undecoded.pattern());
    // The second byte of some letters in Shift-JIS, GBK and Big5.
    static const QRegularExpression joinsLines(R"((?m)^(?=.*//).*[^\x00-\x7F]\\ *$)");
    const auto lineAt = [&](qsizetype at) { return text.first(at).count(u'\n') + 1; };
    if (const qsizetype at = withoutComments(text).indexOf(inLiteral); at >= 0)
        throw InputError(Tr::tr("Line %1 has a string that is not UTF-8. Save the file as UTF-8.").arg(lineAt(at)));
    if (const qsizetype at = text.indexOf(joinsLines); at >= 0) {
        throw InputError(Tr::tr("Line %1 ends in a letter that is not UTF-8. The compiler would read its last byte as "
                                "a backslash, and the next line as part of the comment. Save the file as UTF-8.")
                             .arg(lineAt(at)));
    }
}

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
        m_length += text.size();
        if (m_length > maxProgramLength) {
            throw InputError(Tr::tr("The program and its headers are larger than the limit of %1.")
                                 .arg(QLocale().formattedDataSize(maxProgramLength, 0)));
        }
        withPlace(path, [&] { refuseMisreading(text); });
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
        // A source that a program dumped may end with its NUL, which would cut off what the worker appends.
        return result.append(text.mid(copied)).remove(QChar::Null);
    }

    /// A further file of the program follows the main one, so that every tool sees one text.
    QString inclusionOf(const QString &path) { return "\n#include \"" + nameFor(path) + "\"\n"; }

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
        if (QString known = m_names.value(path); !known.isEmpty())
            return known;
        if (m_sources.headerPaths.size() >= maxHeaders)
            throw InputError(Tr::tr("The program includes more than the limit of %1 files.").arg(maxHeaders));

        static const QRegularExpression awkward("[^A-Za-z0-9._-]");
        const QString plain = QFileInfo(path).fileName().replace(awkward, "_");
        QString name = plain;
        for (int number = 2; m_taken.contains(name.toLower()); ++number)
            name = QString::number(number) + u'_' + plain;
        m_taken.insert(name.toLower());
        m_names[path] = name;
        m_sources.headerPaths[name] = path;
        const QString text = rewritten(path);
        m_sources.program.headers[name] = text;
        return name;
    }

    Sources &m_sources;
    QStringList m_folders;
    const Entries &m_unsaved;
    Entries m_names; ///< by path
    /// In lower case, which some file systems ignore. Some compilers call the main file input.cl.
    QSet<QString> m_taken = {"input.cl"};
    qint64 m_length = 0;
};

/// A size that only expressions use would otherwise cost a build for each of its values.
void dropUnusedMacros(BuildOptions &options, const Experiment &experiment, const QString &code)
{
    if (code.contains("##") || code.contains(QRegularExpression(R"(\w\\\n)"))) // Any name may be pasted together.
        return;
    const QString all = withoutComments(code) + u' ' + experiment.parameters.values().join(u' ');
    for (const QString &name : experiment.parameters.keys()) {
        if (!all.contains(QRegularExpression("\\b" + name + "\\b")) && !BuildOptions(experiment.options).valueOf(name))
            options.undefine(name);
    }
}

} // namespace

QByteArray readCompiledFile(const QString &path)
{
    const QByteArray bytes = readFile(path, maxProgramLength);
    if (bytes.isEmpty())
        throw InputError(Tr::tr("%1 is empty.").arg(path));
    if (isSpirV(bytes))
        withPlace(path, [&] { kernelsInSpirV(bytes); });
    return bytes;
}

void requireReadableSource(const Experiment &experiment)
{
    if (const QString path = experiment.sourcePath(); isCompiledFile(path))
        readCompiledFile(path);
    else
        readTextFile(path);
}

void Sources::requireOpenClC() const
{
    if (!program.binary.isEmpty() || isCxx(program))
        throw InputError(Tr::tr("This needs the kernel in OpenCL C, which %1 is not.").arg(mainPath));
}

Sources gatherSources(const Experiment &experiment, const QString &mainPath, const Entries &unsaved)
{
    BuildOptions options(experiment.buildOptions());
    QStringList folders;
    for (const QString &folder : experiment.includes + options.takeIncludeFolders())
        folders.append(experiment.absolute(folder));
    folders.append(QFileInfo(mainPath).path());
    options.validate();

    Sources sources{{.name = QFileInfo(mainPath).fileName()}, mainPath};
    Gatherer gatherer(sources, folders, unsaved);
    QString text;
    if (isCompiledFile(mainPath))
        sources.program.binary = readCompiledFile(mainPath);
    else
        text = gatherer.rewritten(mainPath);
    for (const QString &file : mainPath == experiment.sourcePath() ? experiment.linked : QStringList())
        text += gatherer.inclusionOf(experiment.absolute(file));
    sources.program.text = text;
    dropUnusedMacros(options, experiment, sources.texts.values().join(u'\n') + u'\n' + experiment.options);
    sources.program.options = options.text();
    return sources;
}

} // namespace clwb
