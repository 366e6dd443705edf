// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/instrument/edits.h"

namespace clwb {

QString Edits::text(qsizetype begin, qsizetype end) const
{
    QString result;
    for (auto next = m_replacements.lower_bound(begin); next != m_replacements.end() && next->first < end; ++next) {
        result += QStringView(m_original).mid(begin, next->first - begin);
        result += next->second.text;
        begin = next->second.end;
    }
    return result.append(QStringView(m_original).mid(begin, std::max<qsizetype>(end - begin, 0)));
}

bool Edits::hasChanged(const Node &node) const
{
    return m_replacements.lower_bound(node.begin) != m_replacements.lower_bound(node.end);
}

void Edits::replace(qsizetype begin, qsizetype end, const QString &text)
{
    m_replacements.erase(m_replacements.lower_bound(begin), m_replacements.lower_bound(end));
    m_replacements[begin] = {end, text};
}

qsizetype Edits::find(const QString &characters, qsizetype from) const
{
    for (int depth = 0; from < m_original.size(); ++from) {
        const QChar next = m_original[from];
        if (depth == 0 && characters.contains(next))
            break;
        depth += next == u'(' || next == u'[' ? 1 : next == u')' || next == u']' ? -1 : 0;
    }
    return from;
}

qsizetype Edits::endOf(const Node &statement) const
{
    using enum Node::Kind;
    if (statement.is(Block) || statement.is(Declarations) || statement.is(Nothing))
        return statement.end;
    for (const Node::Kind holder : {If, For, While, Switch, Case, Label, Hinted}) {
        if (statement.is(holder))
            return endOf(*statement.children.last());
    }
    return find(";", statement.end) + 1;
}

} // namespace clwb
