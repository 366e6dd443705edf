// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/lessontext.h"

#include "engine/base/files.h"
#include "engine/base/language.h"

#include <QDir>
#include <QRegularExpression>

namespace clwb::course {

QString localised(const QString &path)
{
    const QFileInfo file(path);
    const QString sibling = file.dir().filePath(file.baseName() + u'.' + currentLanguage() + u'.' + file.suffix());
    return QFileInfo::exists(sibling) ? sibling : path;
}

QString withoutStamp(QString markdown)
{
    static const QRegularExpression stamp(R"(^[ \t]*<!--\s*Model-translated[^\n]*-->[ \t]*$)",
                                          QRegularExpression::MultilineOption);
    return markdown.remove(stamp);
}

std::optional<QString> withComments(QString code, const QString &comments)
{
    static const QRegularExpression run(R"(//(?! *set\b).*(?:\n[ \t]*//(?! *set\b).*)*)");
    static const QRegularExpression blankLines(R"(\n\s*\n)");
    QStringList paragraphs = comments.trimmed().split(blankLines);
    qsizetype from = 0;
    for (QRegularExpressionMatch match; (match = run.match(code, from)).hasMatch();) {
        if (paragraphs.isEmpty())
            return std::nullopt;
        const qsizetype start = match.capturedStart();
        const QString indent(start - code.lastIndexOf(u'\n', start) - 1, u' ');
        const QString comment = "// " + paragraphs.takeFirst().replace(u'\n', u'\n' + indent + "// ");
        code.replace(start, match.capturedLength(), comment);
        from = start + comment.size();
    }
    return paragraphs.isEmpty() ? std::optional(code) : std::nullopt;
}

QString readStarter(const QString &path)
{
    const QString code = readTextFile(localised(path));
    const QString comments = QFileInfo(path).dir().filePath("starter." + currentLanguage() + ".txt");
    return QFileInfo::exists(comments) ? withComments(code, readTextFile(comments)).value_or(code) : code;
}

Prose Prose::read(const QString &path)
{
    static const QRegularExpression mark(
        R"(^\s*<!--\s*((?:task|cpu|done|picture|(?:hint|mistake|part)\s+\S+))\s*-->\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList lines = withoutStamp(readTextFile(path)).trimmed().split(u'\n');
    if (!lines[0].startsWith("# "))
        throw InputError(Tr::tr("%1 must begin with a title, as in “# My lesson”.").arg(path));
    Prose prose{lines.takeFirst().mid(2).trimmed()};
    QString name;
    for (const QString &line : lines) {
        const QRegularExpressionMatch match = mark.match(line);
        if (!match.hasMatch()) {
            prose.parts[name] += line + u'\n';
            continue;
        }
        name = match.captured(1).simplified().toLower();
        if (prose.parts.contains(name))
            throw InputError(Tr::tr("%1 has the part “%2” twice.").arg(path, name));
        prose.parts.insert(name, QString());
    }
    for (QString &part : prose.parts)
        part = part.trimmed();
    return prose;
}

Prose Prose::readLocalised(const QString &path)
{
    Prose prose = read(path);
    if (const QString sibling = localised(path); sibling != path) {
        const Prose translated = read(sibling);
        const QString words = prose.parts.value("picture");
        prose.title = translated.title;
        for (auto part = translated.parts.begin(); part != translated.parts.end(); ++part) {
            if (!part->isEmpty())
                prose.parts[part.key()] = *part;
        }
        prose.parts["picture"] += u'\n' + words; // The first line of a name counts.
    }
    return prose;
}

QStringList Prose::hints() const
{
    QStringList found;
    while (parts.contains(QString("hint %1").arg(found.size() + 1)))
        found.append(parts[QString("hint %1").arg(found.size() + 1)]);
    return found;
}

QMap<QString, QString> Prose::labels() const
{
    // A Japanese keyboard types the wide colon.
    static const QRegularExpression entry(R"(^\s*([\w-]+)\s*[:\x{FF1A}](.*)$)");
    QMap<QString, QString> words;
    for (const QString &line : parts.value("picture").split(u'\n')) {
        if (const QRegularExpressionMatch match = entry.match(line);
            match.hasMatch() && !words.contains(match.captured(1)))
            words[match.captured(1)] = match.captured(2).trimmed();
    }
    return words;
}

QString Prose::labelled(const QString &svg) const
{
    QString result = svg;
    const QMap<QString, QString> words = labels();
    for (auto label = words.begin(); label != words.end(); ++label)
        result.replace(u'{' + label.key() + u'}', label->toHtmlEscaped());
    return result;
}

} // namespace clwb::course
