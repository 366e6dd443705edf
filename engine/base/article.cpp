// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/article.h"

#include "engine/base/printable.h"

#include "engine/base/findingtext.h"
#include "engine/base/tr.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace clwb {
namespace {

QString markdownText(const QString &text)
{
    // An underscore inside a word is no emphasis, and OpenCL's names are full of them.
    static const QRegularExpression special(
        R"([\\`*\[\]<>|&~$]|(?<![[:alnum:]])_|_(?![[:alnum:]])|^[#+=-]|^\d+\K[.)](?= ))");
    QString result;
    qsizetype copied = 0;
    const QString line = text.simplified();
    for (const QRegularExpressionMatch &match : special.globalMatch(line)) {
        result += line.mid(copied, match.capturedStart() - copied) + u'\\';
        copied = match.capturedStart();
    }
    return result + line.mid(copied);
}

QString textTable(const QList<QStringList> &rows)
{
    constexpr qsizetype widest = 60;
    QList<qsizetype> widths(rows[0].size());
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < widths.size(); ++column)
            widths[column] = std::clamp(row.value(column).size(), widths[column], widest);
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype column = 0; column < widths.size(); ++column)
            line += "  " + row.value(column).simplified().leftJustified(widths[column]);
        lines.append("  " + line.trimmed());
    }
    return lines.join(u'\n');
}

QString markdownTable(const QList<QStringList> &rows)
{
    QStringList lines;
    for (QStringList row : rows) {
        std::ranges::transform(row, row.begin(), markdownText);
        lines.append("| " + row.join(" | ") + " |");
    }
    lines.insert(1, QString("|---").repeated(rows[0].size()) + u'|');
    return lines.join(u'\n');
}

QString htmlTable(const QList<QStringList> &rows, const QString &cellForm = "<td>%1</td>")
{
    QString html = R"(<table border="1" cellspacing="0" cellpadding="4">)";
    for (const QStringList &row : rows) {
        html += "\n<tr>";
        for (const QString &cell : row)
            html += (&row == rows.constData() ? QString(R"(<th align="left">%1</th>)") : cellForm)
                        .arg(cell.toHtmlEscaped());
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace

Article &Article::add(const Part &part)
{
    if (!part.text.isEmpty() || !part.rows.isEmpty())
        m_parts.append(part);
    return *this;
}

Article &Article::table(const QList<QStringList> &rows)
{
    return rows.size() < 2 ? *this : add({.kind = Kind::Table, .rows = rows});
}

Article &Article::finding(const Finding &finding)
{
    const FindingText words = describe(finding);
    const QString place = finding.line > 0 ? Tr::tr(", line %1").arg(finding.line) : QString();
    const QString level = describe(finding.severity);
    subheading(Tr::tr("%1%2: %3").arg(level.left(1).toUpper() + level.mid(1), place, words.message))
        .labelled(Tr::tr("What it means"), QString(words.meaning + u' ' + describeCertainty(finding)).trimmed());
    return labelled(Tr::tr("What to do"), words.fix).command(words.command).labelled(Tr::tr("Id"), finding.id);
}

Article &Article::append(const Article &other)
{
    m_parts += other.m_parts;
    return *this;
}

QString Article::toText() const
{
    QStringList lines;
    for (const Part &part : m_parts) {
        if (part.kind <= Kind::Subheading && !lines.isEmpty())
            lines.append(QString());
        if (part.kind <= Kind::Subheading)
            lines.append(part.text);
        if (part.kind <= Kind::Heading)
            lines.append(QString(part.text.size(), part.kind == Kind::Title ? u'=' : u'-'));
        else if (part.kind == Kind::Text)
            lines.append("  " + (part.label.isEmpty() ? part.text : Tr::tr("%1: %2").arg(part.label, part.text)));
        else if (part.kind == Kind::Table)
            lines.append(textTable(part.rows));
        else if (part.kind == Kind::Code || part.kind == Kind::Command)
            lines.append("      " + QString(part.text).replace(u'\n', "\n      "));
    }
    return printable(lines.join(u'\n'));
}

QString Article::toMarkdown() const
{
    QStringList blocks;
    for (const Part &part : m_parts) {
        QString fence = "```";
        while (part.text.contains(fence))
            fence += u'`';
        if (part.kind <= Kind::Subheading)
            blocks.append(QString(static_cast<int>(part.kind) + 1, u'#') + u' ' + markdownText(part.text));
        else if (part.kind == Kind::Text)
            blocks.append((part.label.isEmpty() ? QString() : "**" + markdownText(part.label) + ":** ") +
                          markdownText(part.text));
        else if (part.kind == Kind::Table)
            blocks.append(markdownTable(part.rows));
        else if (part.kind < Kind::Picture)
            blocks.append(fence + u'\n' + part.text + u'\n' + fence);
    }
    return printable(blocks.join("\n\n")) + u'\n';
}

QString Article::toHtml(bool copyLinks) const
{
    QStringList blocks;
    for (const Part &part : m_parts) {
        const QString text = part.text.toHtmlEscaped();
        if (part.kind <= Kind::Subheading) {
            blocks.append(QString("<h%1>%2</h%1>").arg(QString::number(static_cast<int>(part.kind) + 2), text));
        } else if (part.kind == Kind::Text) {
            blocks.append("<p>" + (part.label.isEmpty() ? QString() : "<b>" + part.label.toHtmlEscaped() + ":</b> ") +
                          text + "</p>");
        } else if (part.kind == Kind::Table) {
            blocks.append(htmlTable(part.rows));
        } else if (part.kind == Kind::Codes) {
            blocks.append(htmlTable(part.rows, R"(<td valign="top"><pre>%1</pre></td>)"));
        } else if (part.kind == Kind::Picture) {
            blocks.append(
                QString(R"(<p><img alt="%1" width="900" src="data:image/png;base64,%2"></p>)").arg(text, part.label));
        } else {
            const QString link =
                QString(R"(  <a href="copy:%1">%2</a>)")
                    .arg(QString::fromLatin1(QUrl::toPercentEncoding(part.text)), Tr::tr("Copy").toHtmlEscaped());
            blocks.append("<pre>" + text + (copyLinks && part.kind == Kind::Command ? link : QString()) + "</pre>");
        }
    }
    const QString style =
        "body { font-family: sans-serif } pre { white-space: pre-wrap; margin: 4px 0 4px 16px } p { margin: 4px 0 } "
        "table { border-collapse: collapse; border-color: #999; margin: 4px 0 }";
    return printable(QString("<!DOCTYPE html>\n<html><head><meta "
                             "charset=\"utf-8\"><title>%1</title><style>%2</style></head><body>\n%3\n</body></html>\n")
                         .arg(isEmpty() ? QString() : m_parts[0].text.toHtmlEscaped(), style, blocks.join(u'\n')));
}

FileKind articleFiles(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!QStringList{"md", "markdown", "html", "htm"}.contains(suffix))
        throw InputError(Tr::tr("%1: The name must end in .md or .html.").arg(path));
    return filesMatching(
        R"(\A[^\n]*\s+<!-- Written by CL Workbench -->|\A<!DOCTYPE html>\s<html><head><meta charset="utf-8">)"
        R"(<title>[^<]*</title><style>body \{ font-family: sans-serif \} pre )");
}

void saveArticle(const QString &path, const Article &article)
{
    const FileKind kind = articleFiles(path);
    const bool isHtml = QFileInfo(path).suffix().startsWith(u'h', Qt::CaseInsensitive);
    QString text = isHtml ? article.toHtml() : article.toMarkdown();
    if (!isHtml) // Nothing else tells it from the user's own notes.
        text.insert(text.indexOf(u'\n'), "\n\n<!-- Written by CL Workbench -->");
    writeOutput(path, kind, text.toUtf8());
}

} // namespace clwb
