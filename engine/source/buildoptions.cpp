// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/buildoptions.h"

#include "engine/base/inputerror.h"

#include <QRegularExpression>

namespace clwb {

BuildOptions::BuildOptions(const QString &text)
{
    static const QRegularExpression option(R"re((?:(-[DUI])(?:\s+(?![\s-]))?|(?=\S))((?:"[^"]*"|'[^']*'|\S)*+))re");
    static const QRegularExpression quoted(R"re("([^"]*)"|'([^']*)')re");
    for (const QRegularExpressionMatch &match : option.globalMatch(text)) {
        const QString rest = match.captured(2).replace(quoted, "\\1\\2");
        m_options.append(match.hasCaptured(1) ? Option{match.captured(), match.captured(1), rest}
                                              : Option{match.captured(), match.captured()});
    }
}

QString BuildOptions::text() const
{
    QStringList words;
    std::ranges::transform(m_options, std::back_inserter(words), &Option::text);
    return words.join(u' ');
}

std::optional<QString> BuildOptions::valueOf(const QString &macro) const
{
    const auto last = std::ranges::find(m_options.crbegin(), m_options.crend(), macro, &Option::macro);
    return last == m_options.crend() ? std::nullopt : std::optional(last->macroValue());
}

void BuildOptions::validate() const
{
    for (const Option &option : m_options) {
        if ((option.flag == "-D" || option.flag == "-I") && option.value.isEmpty())
            throw InputError(Tr::tr("The build option %1 needs a name after it.").arg(option.flag));
    }
}

BuildOptions &BuildOptions::remove(const QString &flag)
{
    m_options.removeIf([&](const Option &option) { return option.flag == flag; });
    return *this;
}

BuildOptions &BuildOptions::undefine(const QString &macro)
{
    m_options.removeIf([&](const Option &option) { return option.macro() == macro; });
    return *this;
}

QStringList BuildOptions::takeIncludeFolders()
{
    const auto namesFolder = [](const Option &option) { return option.flag == "-I" && !option.value.isEmpty(); };
    QStringList folders;
    for (const Option &option : std::as_const(m_options)) {
        if (namesFolder(option))
            folders.append(option.value);
    }
    m_options.removeIf(namesFolder);
    return folders;
}

} // namespace clwb
