// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/buildlog.h"

#include <QRegularExpression>

namespace clwb {
namespace {

constexpr qsizetype maxLineLength = 4000;

QRegularExpression format(QString pattern)
{
    pattern.replace("SEVERITY", "(?<severity>(?:fatal |catastrophic )?error|fatal|warning|note|remark)");
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

const QRegularExpression &legacyAmdFormat()
{
    static const QRegularExpression pattern =
        format(R"re(^"(?<file>.+)", line (?<line>\d+): SEVERITY(?: #[\w-]+)?:\s*(?<message>.*))re");
    return pattern;
}

QRegularExpressionMatch matchAnyFormat(const QString &line)
{
    static const QList<QRegularExpression> formats = {
        // PoCL puts the severity first. The first position is the user's, the spelling one inside a macro.
        format(R"(^SEVERITY: (?<file>.*?):(?<line>\d+):(?<column>\d+)(?: <Spelling=.*?:\d+>)?: (?<message>.*))"),
        // Clang's own: NVIDIA, Intel, ROCm, Mesa, Mali, Apple and Oclgrind, with any name or none.
        format(R"(^(?<file>(?:\S.*?)?):(?<line>\d+):(?<column>\d+): SEVERITY: (?<message>.*))"),
        legacyAmdFormat(),
        // Linkers and back ends give no position.
        format(R"(^(?:ptxas |ld\.lld: |lld: )?SEVERITY\s*: (?<message>.*))"),
        format(R"(^(?<message>(?:Cannot find symbol|Invalid build option|Error in processing command line).*))"),
    };
    for (const QRegularExpression &pattern : formats) {
        if (QRegularExpressionMatch match = pattern.match(line); match.hasMatch())
            return match;
    }
    return {};
}

bool namesMainFile(const QString &name)
{
    static const QRegularExpression pattern(
        R"(^(?:|\d+|<kernel>|<source>|<stdin>|<program source>|program_source|input\.cl|BC-src-code)$)"
        R"(|[/\\](?:tempfile[-_][\w-]+\.cl|program\.cl|CompileSource)$|(?:^|[/\\])OCL\w+(?:\.tmp)?\.cl$)");
    return pattern.match(name).hasMatch();
}

Severity severityOf(const QString &word)
{
    const QString lower = word.toLower();
    if (lower == "warning")
        return Severity::Warning;
    return lower == "note" || lower == "remark" ? Severity::Note : Severity::Error;
}

/// AMD's old compiler wraps a message onto lines indented by ten spaces; the quoted source is indented by two.
QString continuation(const QStringList &lines, qsizetype after)
{
    QString text;
    const auto quotesSource = [&](qsizetype index) { return lines.value(index + 1).trimmed() == "^"; };
    for (qsizetype index = after + 1; lines.value(index).startsWith("          ") && !quotesSource(index); ++index)
        text += u' ' + lines[index].trimmed();
    return text;
}

} // namespace

QString withoutDriverNoise(QString log)
{
    // NVIDIA's driver 580 says the first of every kernel, and Intel's runtime the second of all in SPIR-V.
    static const QRegularExpression noise(
        R"((?m)^.*( is a kernel, so overriding noinline attribute| instructions in function).*\n?)");
    return log.contains("overriding noinline") || log.contains("instructions in function") ? log.remove(noise) : log;
}

QList<Diagnostic> parseBuildLog(const QString &log, const QString &mainPath, const QMap<QString, QString> &headerPaths)
{
    static const QRegularExpression renamedBuiltIn("'_?_cl_(?=\\w+')");
    static const QRegularExpression currentFolder(R"(^(\.[/\\]+)+)");
    static const QRegularExpression closingLine(
        "^(Failed to compile|Compiler frontend failed|Compiling CL to|front end)");
    const QStringList lines = QString(log).remove(u'\r').split(u'\n');

    QList<Diagnostic> diagnostics;
    bool sawError = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QRegularExpressionMatch match = matchAnyFormat(lines[index].left(maxLineLength));
        if (!match.hasMatch())
            continue;
        Diagnostic diagnostic{severityOf(match.captured("severity")), match.captured("file"),
                              match.captured("line").toInt(), match.captured("column").toInt(),
                              match.captured("message")};
        if (match.regularExpression() == legacyAmdFormat())
            diagnostic.message += continuation(lines, index);
        diagnostic.message = diagnostic.message.replace(renamedBuiltIn, "'").trimmed();
        if (diagnostic.line == 0 && sawError && closingLine.match(diagnostic.message).hasMatch())
            continue;

        const QString header = QString(diagnostic.file).remove(currentFolder);
        if (headerPaths.contains(header))
            diagnostic.file = headerPaths[header];
        else if (diagnostic.line > 0 && namesMainFile(diagnostic.file))
            diagnostic.file = mainPath;
        sawError = sawError || diagnostic.severity == Severity::Error;
        diagnostics.append(diagnostic);
    }
    return diagnostics;
}

} // namespace clwb
