// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMap>
#include <QStringList>

namespace clwb::course {

/// "text.ja.md" for "text.md", if that is the program's language and the file exists. Otherwise `path` itself.
QString localised(const QString &path);

/// Without the line that says from which English a translation was made.
QString withoutStamp(QString markdown);
/// Each paragraph of `comments` takes the place of the next run of // comments, of which "// set" lines are no part.
/// Nothing if their numbers differ.
std::optional<QString> withComments(QString code, const QString &comments);
/// The starter at `path` in the user's language: with the comments of starter.ja.txt, or else from starter.ja.cl.
QString readStarter(const QString &path);

/// Markdown that begins with "# Title", and is cut into parts by lines such as "<!-- hint 1 -->".
struct Prose {
    QString title;
    QMap<QString, QString> parts; ///< by their marks; the one before the first mark has an empty name

    /// Throws InputError.
    static Prose read(const QString &path);
    /// The file with its translation over it, part by part.
    static Prose readLocalised(const QString &path);

    /// "hint 1", "hint 2" and so on, up to the first that is missing.
    QStringList hints() const;
    /// The words of the part "picture", by name.
    QMap<QString, QString> labels() const;
    /// `svg` with each "{name}" replaced by its words from the part "picture", whose lines are "name: words".
    QString labelled(const QString &svg) const;
};

} // namespace clwb::course
