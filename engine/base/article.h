// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/base/outputguard.h"

namespace clwb {

/// Something to read, apart from its markup. All text in it is plain, and stays so in every form. Empty parts are
/// left out.
class Article
{
public:
    Article &title(const QString &text) { return add({Kind::Title, text}); }
    Article &heading(const QString &text) { return add({Kind::Heading, text}); }
    Article &subheading(const QString &text) { return add({Kind::Subheading, text}); }
    Article &text(const QString &text) { return add({Kind::Text, text}); }
    /// "Label: text", with the label set off.
    Article &labelled(const QString &label, const QString &text) { return add({Kind::Text, text, label}); }
    Article &code(const QString &text) { return add({Kind::Code, text}); }
    /// Code that the window offers to copy.
    Article &command(const QString &text) { return add({Kind::Command, text}); }
    /// A PNG file, which only HTML holds.
    Article &picture(const QString &title, const QByteArray &png)
    {
        return add({Kind::Picture, title, QString::fromLatin1(png.toBase64())});
    }
    /// The first row holds the headings; a table with no other row is empty.
    Article &table(const QList<QStringList> &rows);
    /// Pieces of code beside each other, which only HTML holds.
    Article &sideBySide(const QStringList &titles, const QStringList &codes)
    {
        return add({.kind = Kind::Codes, .rows = {titles, codes}});
    }
    /// What was seen, what it means and what to do.
    Article &finding(const Finding &finding);
    Article &append(const Article &other);

    bool isEmpty() const { return m_parts.isEmpty(); }

    QString toText() const;
    QString toMarkdown() const;
    /// A whole page. `copyLinks` adds a link "copy:TEXT" to each command.
    QString toHtml(bool copyLinks = false) const;

private:
    enum class Kind { Title, Heading, Subheading, Text, Code, Command, Table, Picture, Codes };
    struct Part {
        Kind kind;
        QString text;
        QString label;
        QList<QStringList> rows;
    };

    Article &add(const Part &part);

    QList<Part> m_parts;
};

/// As Markdown or HTML, by the name's ending. Throws InputError.
void saveArticle(const QString &path, const Article &article);

/// What saveArticle() may replace. Throws InputError for a name with another ending.
FileKind articleFiles(const QString &path);

} // namespace clwb
