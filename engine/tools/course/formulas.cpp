// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/formulas.h"

#include <QMap>
#include <QRegularExpression>

namespace clwb::course {
namespace {

QString symbolOf(const QString &command)
{
    static const QStringList greek = QString("alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi "
                                             "omicron pi rho varsigma sigma tau upsilon phi chi psi omega")
                                         .split(u' ');
    static const QMap<QString, QString> symbols = {
        {"sum", "∑"},   {"prod", "∏"},  {"cdot", "·"},   {"times", "×"},      {"le", "≤"},  {"leq", "≤"},  {"ge", "≥"},
        {"geq", "≥"},   {"ne", "≠"},    {"approx", "≈"}, {"infty", "∞"},      {"pm", "±"},  {"to", "→"},   {"in", "∈"},
        {"dots", "…"},  {"ldots", "…"}, {"cdots", "⋯"},  {"varepsilon", "ε"}, {"left", ""}, {"right", ""}, {"text", ""},
        {"mathrm", ""}, {",", " "},     {";", " "},      {"quad", " "},       {"|", "‖"}};
    if (const qsizetype index = greek.indexOf(command.toLower()); index >= 0)
        return QChar(static_cast<char16_t>((command[0].isUpper() ? u'Α' : u'α') + index));
    return symbols.value(command, command);
}

class FormulaWriter
{
public:
    FormulaWriter(QString text, bool marked) : m_text(std::move(text)), m_marked(marked) {}

    /// Up to the closing brace or the end. Only one level can be raised or lowered.
    QString list(bool isScript)
    {
        QString result;
        while (m_at < m_text.size() && m_text[m_at] != u'}')
            result += item(isScript);
        ++m_at;
        return result;
    }

private:
    static QString bracketed(const QString &part)
    {
        static const QRegularExpression compound(R"([ +\x{2212}/·×])");
        static const QRegularExpression script(
            QString("[%1%2][^%3]*").arg(formula::raised).arg(formula::lowered).arg(formula::level));
        return QString(part).remove(script).contains(compound) ? u'(' + part + u')' : part;
    }

    QString item(bool isScript)
    {
        if (m_at >= m_text.size())
            return {};
        const QChar letter = m_text[m_at++];
        if (letter == u'{')
            return list(isScript);
        if (letter == u'^' || letter == u'_')
            return script(letter, item(true), isScript);
        if (letter != u'\\')
            return letter == u'-' ? QString("−") : letter == u'*' ? QString("∗") : QString(letter);
        static const QRegularExpression word("[A-Za-z]+|.?");
        const QString command = word.match(m_text, m_at).captured();
        m_at += command.size();
        if (command == "sqrt")
            return "√" + bracketed(item(isScript));
        if (command != "frac")
            return symbolOf(command);
        const QString above = bracketed(item(isScript));
        return above + " / " + bracketed(item(isScript));
    }

    QString script(QChar sign, QString text, bool isScript) const
    {
        static const QString plain = "0123456789+−ijkmnx";
        static const QString low = "₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₘₙₓ";
        static const QString high = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱʲᵏᵐⁿˣ";
        if (m_marked && !isScript)
            return (sign == u'^' ? formula::raised : formula::lowered) + text + formula::level;
        if (!std::ranges::all_of(text, [](QChar letter) { return plain.contains(letter); }))
            return sign + (text.size() > 1 ? u'(' + text + u')' : text);
        for (QChar &letter : text)
            letter = (sign == u'^' ? high : low)[plain.indexOf(letter)];
        return text;
    }

    QString m_text;
    bool m_marked;
    qsizetype m_at = 0;
};

} // namespace

QString withFormulas(const QString &markdown, bool marked)
{
    // Code comes first, so that a dollar sign in it is passed over.
    static const QRegularExpression parts(R"((?s:(`+).*?\1)|\$\$?([^\s$](?:[^$\n]{0,300}[^\s$])?)\$\$?(?!\d))");
    static const QRegularExpression markup(R"(([_\[\]<>|]))");
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : parts.globalMatch(markdown)) {
        if (!match.hasCaptured(2))
            continue;
        QString text = FormulaWriter(match.captured(2), marked).list(false);
        if (marked)
            text = formula::level + text.replace(markup, R"(\\1)").replace(u' ', QChar::Nbsp) + formula::end;
        result += markdown.mid(copied, match.capturedStart() - copied) + text;
        copied = match.capturedEnd();
    }
    return result + markdown.mid(copied);
}

QString withoutMarkdown(const QString &remark)
{
    static const QRegularExpression marks(R"((?|`([^`]+)`|\*\*([^*`]+)\*\*|\*([^*`]+)\*|\[([^\]`]+)\]\([^)\s]+\)))");
    return withFormulas(remark, false).replace(marks, "\\1").simplified();
}

} // namespace clwb::course
