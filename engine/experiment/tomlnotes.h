// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMap>
#include <QStringList>

namespace clwb {

/// The comments of a TOML text and the order of its keys, which a parser drops. A place is a dotted path with indices,
/// such as "steps.0.global"; a table's path stands for its header.
class TomlNotes
{
public:
    explicit TomlNotes(const QString &text);

    /// Sorts keys as they stood, new ones last.
    int lineOf(const QString &place) const;

    /// `line` with the comments that stood above and behind that place.
    QString annotate(const QString &place, const QString &line);

    /// The comments that annotate() has not handed out: those at the end, and those of places that are gone.
    QString rest() const;

private:
    struct Comment {
        QString place;
        QString text;
        bool behind = false;
    };

    QMap<QString, int> m_lines;
    QList<Comment> m_comments;
};

} // namespace clwb
