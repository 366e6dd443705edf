// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/signature.h"

#include <QRegularExpression>

namespace clwb {
namespace {

std::optional<KernelArgument> parseParameter(const QString &text)
{
    static const QRegularExpression form(R"(^([\w\s]+?)\s*(\*[\w\s]*?)?\s*\b(\w+)$)");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch())
        return std::nullopt;
    QStringList words = match.captured(1).simplified().split(u' ');
    const auto take = [&](const QString &word) { return words.removeAll(word) + words.removeAll("__" + word) > 0; };
    const bool isPointer = match.hasCaptured(2);
    KernelArgument argument{match.captured(3)};
    argument.kind = take("global")     ? ArgumentKind::Global
                    : take("constant") ? ArgumentKind::Constant
                    : take("local")    ? ArgumentKind::Local
                    : isPointer        ? ArgumentKind::Unsupported
                                       : ArgumentKind::Value;
    argument.readOnly = take("const") || take("read_only") || argument.kind == ArgumentKind::Constant;
    argument.typeName = words.join(u' ') + (isPointer ? QString("*") : QString());
    argument.type = DataType::builtIn(words.join(u' ')).value_or(DataType());
    return argument;
}

} // namespace

QList<KernelArgument> declaredArguments(const QString &code, const QString &kernel, qsizetype count)
{
    const QRegularExpression definition(
        QString(R"(\bvoid\s+%1\s*\(([^{};]*)\)\s*\{)").arg(QRegularExpression::escape(kernel)));
    QRegularExpressionMatchIterator definitions = definition.globalMatch(code);
    if (!definitions.hasNext())
        return {};
    const QStringList parameters = definitions.next().captured(1).split(u',');
    if (definitions.hasNext() || parameters.size() != count)
        return {};
    QList<KernelArgument> arguments;
    for (const QString &parameter : parameters) {
        const std::optional<KernelArgument> argument = parseParameter(parameter);
        if (!argument)
            return {};
        arguments.append(*argument);
    }
    return arguments;
}

QStringList declaredKernels(const QString &code)
{
    static const QRegularExpression definition(R"(\b(?:__)?kernel\b[^{};]*?\bvoid\s+(\w+)\s*\()");
    QStringList names;
    for (const QRegularExpressionMatch &match : definition.globalMatch(code))
        names.append(match.captured(1));
    names.removeDuplicates();
    return names;
}

} // namespace clwb
