// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/syntax.h"

#include <map>

namespace clwb {

/// Replaces parts of a text from the inside out: a replacement swallows those within its range.
class Edits
{
public:
    explicit Edits(const QString &original) : m_original(original) {}

    /// With the replacements so far.
    QString text(qsizetype begin, qsizetype end) const;
    QString text(const Node &node) const { return text(node.begin, node.end); }
    bool hasChanged(const Node &node) const;

    void replace(qsizetype begin, qsizetype end, const QString &text);
    void replace(const Node &node, const QString &text) { replace(node.begin, node.end, text); }

    /// The first of these characters from `from` on that is outside all brackets, in the original.
    qsizetype find(const QString &characters, qsizetype from) const;
    /// Behind its last semicolon or brace.
    qsizetype endOf(const Node &statement) const;

private:
    struct Replacement {
        qsizetype end = 0;
        QString text;
    };

    const QString &m_original;
    std::map<qsizetype, Replacement> m_replacements;
};

} // namespace clwb
