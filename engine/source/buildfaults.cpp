// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/buildfaults.h"

#include "engine/model/errors/errorcodes.h"
#include "engine/model/sourcetext.h"
#include "engine/source/buildoptions.h"

#include <QDir>
#include <QRegularExpression>

namespace clwb {
namespace {

struct BuildBadOption {
    QString text;
    CLWB_FINDING("build-bad-option", Error, text)
    CLWB_WORDING(Findings::tr("The compiler does not know one of the build options. {text}"),
                 Findings::tr("Remove that option."))
};

struct BuildDecimalComma {
    QString name, value;
    CLWB_FINDING("build-decimal-comma", Warning, name, value)
    CLWB_WORDING(
        Findings::tr("The build option -D{name}={value} has a decimal comma, which OpenCL C reads as two values."),
        Findings::tr("Write a point. If a program formats the number, let it use the C locale."),
        Findings::tr(
            "The comma usually comes from the host's locale. The kernel may build, and use only one of the two parts."))
};

struct BuildQuotedFolder {
    QString folder;
    CLWB_FINDING("build-quoted-folder", Error, folder)
    CLWB_WORDING(
        Findings::tr("The driver mishandles the quoted include folder “{folder}”."),
        Findings::tr("Give a path with no space, and without quotes."),
        Findings::tr("Some drivers split the options at every space, and some keep the quotes as part of the path."))
};

struct BuildAmbiguousCall {
    QString text;
    CLWB_FINDING("build-ambiguous-call", Error, text)
    CLWB_WORDING(
        Findings::tr("The arguments match several versions of a function: {text}"),
        Findings::tr("Cast them to one type, as in min((int)get_global_id(0), last), and write 2.0f rather than 2."))
};

struct BuildAddressSpace {
    QString text;
    CLWB_FINDING("build-address-space", Error, text)
    CLWB_WORDING(Findings::tr("A pointer would change its address space: {text}"),
                 Findings::tr("A pointer without a qualifier is __private. Declare it __global, __constant or __local, "
                              "to match what it points to."))
};

struct BuildReservedWord {
    QString name;
    CLWB_FINDING("build-reserved-word", Error, name)
    CLWB_WORDING(Findings::tr("{name} is a reserved word of OpenCL C, so it cannot be a name."),
                 Findings::tr("Rename it everywhere, for example to my_{name}."))
};

struct BuildNoFp64 {
    QString text;
    CLWB_FINDING("build-no-fp64", Error, text)
    CLWB_WORDING(
        Findings::tr("Doubles are not available here: {text}"),
        Findings::tr(
            "Use float, or add #pragma OPENCL EXTENSION cl_khr_fp64 : enable if the device has that extension."))
};

struct BuildNotOpenclC {
    QString text;
    CLWB_FINDING("build-not-opencl-c", Error, text)
    CLWB_WORDING(Findings::tr("This is C, but not OpenCL C: {text}"),
                 Findings::tr("Kernels return void, and cannot take size_t or unqualified pointers. Arrays have fixed "
                              "sizes, and __local variables belong in a kernel."))
};

constexpr qsizetype maxFindings = 20;

std::optional<Finding> recognise(const Diagnostic &error)
{
    static const QRegularExpression tooMuchLocal(R"('(\w+)' uses too much shared data \(0x(\w+) bytes, 0x(\w+) max)");
    if (const QRegularExpressionMatch match = tooMuchLocal.match(error.message); match.hasMatch()) {
        return LocalMemoryTooBig{match.captured(1), match.captured(2).toLongLong(nullptr, 16),
                                 match.captured(3).toLongLong(nullptr, 16)};
    }

    using Pattern = QRegularExpression;
    static const QList<std::pair<Finding, Pattern>> faults = {
        {BuildAmbiguousCall{}, Pattern("is ambiguous|more than one instance of overloaded")},
        {BuildAddressSpace{}, Pattern("changes address space")},
        {BuildNoFp64{}, Pattern("cl_khr_fp64|__opencl_c_fp64|Double type is not supported")},
        {BuildNotOpenclC{},
         Pattern("kernel must have void return|cannot be used as the type of a kernel parameter|variable length array|"
                 "pointer arguments to kernel functions must|kernel parameter cannot be declared as a pointer|"
                 "non-kernel function variable cannot be declared in|program scope variable must reside")},
        {BuildUnresolved{},
         Pattern("file not found|Cannot find symbol|Unresolved extern|undefined (hidden )?(symbol|reference)")},
    };
    for (auto [fault, pattern] : faults) {
        if (pattern.match(error.message).hasMatch())
            return located(fault.add(BuildError{error.message}), error.file, error.line);
    }
    return std::nullopt;
}

/// A program that does not build has no syntax tree, so this looks at the words on the line of the error.
QList<Finding> findReservedWords(const BuildResult &build, const Diagnostic &error)
{
    static const QRegularExpression declared(
        R"((?:\*|\b(?!(?:__)?(?:const|volatile|global|local|constant|private)\b)\w+\s)\s*)"
        R"((kernel|global|local|constant|private|generic|half|read_only|write_only|read_write|pipe)\s*[=;,)\[])");
    const QString line =
        withoutComments(build.sources.value(error.file).section(u'\n', error.line - 1, error.line - 1));
    QList<Finding> findings;
    for (const QRegularExpressionMatch &match : declared.globalMatch(line))
        findings.append(located(BuildReservedWord{match.captured(1)}, error.file, error.line));
    return findings;
}

Finding unrecognised(const Diagnostic &error)
{
    // Kernels from other projects often get such names from their host program.
    static const QRegularExpression undeclaredCapitals("undeclared identifier '(?!CLK?_)([A-Z][A-Z\\d_]*)'");
    const BuildError failure{error.message, undeclaredCapitals.match(error.message).captured(1)};
    return located(failure.name.isEmpty() ? failure : failure.asMacro(), error.file, error.line);
}

/// One that is to blame: the driver names a piece of it as an option, or misses a header that it holds.
std::optional<Finding> findQuotedFolder(const BuildResult &build, bool refusesOptions, const BuildSetting &setting)
{
    static const QRegularExpression missing("'([^']+)' file not found");
    const QString header = missing.match(build.log).captured(1);
    const BuildOptions options(setting.options);
    for (const BuildOptions::Option &option : options.all()) {
        if (option.flag != "-I" || !option.text.contains(u'"'))
            continue;
        const bool isSplit = refusesOptions && option.value.contains(u' ') &&
                             (build.log.trimmed().isEmpty() ||
                              build.log.contains(option.value.section(u' ', 1, 1, QString::SectionSkipEmpty)));
        if (isSplit || (!header.isEmpty() && QDir(QDir(setting.folder).filePath(option.value)).exists(header)))
            return BuildQuotedFolder{option.value};
    }
    return std::nullopt;
}

} // namespace

std::optional<Finding> CompilerUnknownCpu::in(const QString &log)
{
    static const QRegularExpression line("unknown target CPU '[^'\n]*'");
    const QRegularExpressionMatch match = line.match(log);
    return match.hasMatch() ? std::optional<Finding>(CompilerUnknownCpu{match.captured()}) : std::nullopt;
}

QList<Finding> findDecimalCommas(const QString &options, const QString &code)
{
    static const QRegularExpression withComma(R"(\A[-+]?\d+,\d+([eE][-+]?\d+)?([fF])?\z)");
    QList<Finding> findings;
    const BuildOptions given(options);
    for (const BuildOptions::Option &option : given.all()) {
        const QRegularExpressionMatch match = withComma.match(option.macroValue());
        if (option.macro().isEmpty() || !match.hasMatch())
            continue;
        const QRegularExpression asOperand(
            QString(R"([-+*/=<>]\s*%1\b|\b%1\s*[-+*/<>])").arg(QRegularExpression::escape(option.macro())));
        if (match.hasCaptured(1) || match.hasCaptured(2) || withoutComments(code).contains(asOperand))
            findings.append(BuildDecimalComma{option.macro(), option.macroValue()});
    }
    return findings;
}

QList<Finding> explainFailedBuild(const BuildResult &build, int errorCode, const BuildSetting &setting)
{
    const QString firstLine = build.log.trimmed().section(u'\n', 0, 0).left(300);
    const bool refusesOptions =
        errorName(errorCode) == "CL_INVALID_BUILD_OPTIONS" || firstLine.contains("Error in processing command line");
    if (const std::optional<Finding> broken = CompilerUnknownCpu::in(build.log))
        return {*broken};
    if (const std::optional<Finding> folder = findQuotedFolder(build, refusesOptions, setting))
        return {*folder};
    if (refusesOptions)
        return {BuildBadOption{firstLine}};

    const QList<Finding> commas = findDecimalCommas(setting.options, build.sources.values().join(u'\n'));
    QList<Finding> findings;
    std::optional<Finding> firstError;
    for (const Diagnostic &diagnostic : build.diagnostics) {
        if (diagnostic.severity != Severity::Error || findings.size() >= maxFindings)
            continue;
        if (const QList<Finding> words = findReservedWords(build, diagnostic); !words.isEmpty()) {
            const auto isOnThisLine = [&](const Finding &known) {
                return known.line == diagnostic.line && known.file == diagnostic.file;
            };
            findings += std::ranges::any_of(findings, isOnThisLine) ? QList<Finding>() : words;
        } else if (const auto lack = findMissingFeature(diagnostic, setting)) {
            if (std::ranges::none_of(findings,
                                     [&](const Finding &known) { return known.arguments == lack->arguments; }))
                findings.append(*lack);
        } else if (const auto finding = recognise(diagnostic))
            findings.append(*finding);
        else if (!firstError)
            firstError = unrecognised(diagnostic);
    }
    if (findings.isEmpty()) {
        const QString text = firstLine.isEmpty() ? errorName(errorCode) : firstLine;
        findings.append(firstError.value_or(BuildError{text}));
    }
    // The log quotes the part after the comma, if that is what the compiler stumbles over.
    const auto isCause = [&](const Finding &comma) {
        static const QRegularExpression aboutNumbers("octal constant|invalid (digit|suffix)|too many arguments");
        return build.log.contains(comma.as<BuildDecimalComma>().value) || build.log.contains(aboutNumbers);
    };
    for (const Finding &comma : commas) {
        if (isCause(comma))
            findings.prepend(withSeverity(Severity::Error, comma));
        else
            findings.append(comma);
    }
    return findings;
}

} // namespace clwb
