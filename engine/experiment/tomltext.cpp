// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/tomltext.h"

#include "engine/base/inputerror.h"

namespace clwb {
namespace {

/// toml++ limits the nesting of brackets, but follows a.b.c… until the stack overflows.
void refuseDeepKeys(const QString &text)
{
    constexpr int maxKeyParts = 16;
    static const QRegularExpression deepKey(QString(R"((?:\.[^.=,\n]*+){%1})").arg(maxKeyParts));
    if (QString(text).remove(tomlStringOrComment()).contains(deepKey))
        throw InputError(Tr::tr("a key has more than the limit of %1 parts").arg(maxKeyParts));
}

} // namespace

toml::table parseToml(const QString &text)
{
    refuseDeepKeys(text);
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error &error) {
        refuseLine(error.source().begin.line, QString::fromUtf8(error.what()));
    }
}

const QRegularExpression &tomlStringOrComment()
{
    static const QRegularExpression pattern(
        R"re("""(?:[^"\\]++|\\.|"(?!""))*+"{3,5}|'''.*?'{3,5}|"(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+'|(#[^\n]*+))re",
        QRegularExpression::DotMatchesEverythingOption);
    return pattern;
}

void refuseLine(qint64 line, const QString &message)
{
    throw InputError(Tr::tr("line %1: %2").arg(line).arg(message));
}

} // namespace clwb
