// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/tomlnotes.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/tomltext.h"

namespace clwb {
namespace {

struct Span {
    QString place;
    int first = 0;
    int last = 0;
};

void collect(const toml::node &node, const QString &place, QList<Span> &spans)
{
    const QString prefix = place.isEmpty() ? place : place + u'.';
    const auto first = static_cast<int>(node.source().begin.line);
    if (node.is_array_of_tables()) {
        int index = 0;
        for (const toml::node &item : *node.as_array())
            collect(item, prefix + QString::number(index++), spans);
    } else if (const toml::table *table = node.as_table()) {
        if (!place.isEmpty())
            spans.append({place, first, first});
        for (const auto &[key, value] : *table)
            collect(value, prefix + QString::fromUtf8(key.data(), key.length()), spans);
    } else {
        spans.append({place, first, static_cast<int>(node.source().end.line)});
    }
}

} // namespace

TomlNotes::TomlNotes(const QString &text)
{
    QList<Span> spans;
    try {
        collect(parseToml(text), {}, spans);
    } catch (const InputError &) {
        spans.clear(); // The comments of a broken file have no places, and all go to the end.
    }
    std::ranges::stable_sort(spans, {}, &Span::first);
    for (const Span &span : spans)
        m_lines[span.place] = span.first;

    int line = 1;
    qsizetype counted = 0;
    for (const QRegularExpressionMatch &match : tomlStringOrComment().globalMatch(text)) {
        if (match.capturedLength(1) == 0)
            continue;
        line += static_cast<int>(QStringView(text).sliced(counted, match.capturedStart() - counted).count(u'\n'));
        counted = match.capturedStart();
        const auto owner = std::ranges::find_if(spans, [&](const Span &span) { return span.last >= line; });
        const bool owned = owner != spans.end();
        m_comments.append({owned ? owner->place : QString(), match.captured(1), owned && owner->last == line});
    }
}

int TomlNotes::lineOf(const QString &place) const
{
    return m_lines.value(place, std::numeric_limits<int>::max());
}

QString TomlNotes::annotate(const QString &place, const QString &line)
{
    QString above;
    QString behind;
    for (const Comment &comment : m_comments) {
        if (comment.place == place && comment.behind)
            behind += "  " + comment.text;
        else if (comment.place == place)
            above += comment.text + u'\n';
    }
    m_comments.removeIf([&](const Comment &comment) { return comment.place == place; });
    return above + line + behind + u'\n';
}

QString TomlNotes::rest() const
{
    QString text;
    for (const Comment &comment : m_comments)
        text += comment.text + u'\n';
    return text.isEmpty() ? text : u'\n' + text;
}

} // namespace clwb
