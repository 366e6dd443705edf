// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/buildfaults.h"

#include "engine/diagnosis/errorcodes.h"

#include <QRegularExpression>

namespace clwb {
namespace {

constexpr qsizetype maxFindings = 20;

std::optional<Finding> recognise(const Diagnostic &error)
{
    static const QRegularExpression tooMuchLocal(R"('(\w+)' uses too much shared data \(0x(\w+) bytes, 0x(\w+) max)");
    if (const QRegularExpressionMatch match = tooMuchLocal.match(error.message); match.hasMatch()) {
        return Finding{"launch-local-too-big",
                       {{"kernel", match.captured(1)},
                        {"needed", match.captured(2).toLongLong(nullptr, 16)},
                        {"limit", match.captured(3).toLongLong(nullptr, 16)}}};
    }

    using Pattern = QRegularExpression;
    static const QList<std::pair<QString, Pattern>> faults = {
        {"build-ambiguous-call", Pattern("is ambiguous|more than one instance of overloaded")},
        {"build-address-space", Pattern("changes address space")},
        {"build-no-fp64", Pattern("cl_khr_fp64|__opencl_c_fp64|Double type is not supported")},
        {"build-not-opencl-c",
         Pattern("kernel must have void return|cannot be used as the type of a kernel parameter|variable length array|"
                 "pointer arguments to kernel functions must|kernel parameter cannot be declared as a pointer|"
                 "non-kernel function variable cannot be declared in|program scope variable must reside")},
        {"build-unresolved",
         Pattern("file not found|Cannot find symbol|Unresolved extern|undefined (hidden )?(symbol|reference)")},
    };
    for (const auto &[id, pattern] : faults) {
        if (pattern.match(error.message).hasMatch())
            return Finding{id, {{"text", error.message}}, Severity::Error, error.file, error.line};
    }
    return std::nullopt;
}

Finding unrecognised(const Diagnostic &error)
{
    Finding finding{"build-failed", {{"text", error.message}}, Severity::Error, error.file, error.line};
    // Kernels from other projects often get such names from their host program.
    static const QRegularExpression undeclaredCapitals("undeclared identifier '(?!CLK?_)([A-Z][A-Z\\d_]*)'");
    if (const QRegularExpressionMatch match = undeclaredCapitals.match(error.message); match.hasMatch()) {
        finding.arguments.insert(QString("case"), QString("macro"));
        finding.arguments.insert(QString("name"), match.captured(1));
    }
    return finding;
}

} // namespace

QList<Finding> explainFailedBuild(const BuildResult &build, int errorCode)
{
    const QString firstLine = build.log.trimmed().section(u'\n', 0, 0).left(300);
    if (errorName(errorCode) == "CL_INVALID_BUILD_OPTIONS" || firstLine.contains("Error in processing command line"))
        return {{"build-bad-option", {{"text", firstLine}}}};

    QList<Finding> findings;
    std::optional<Finding> firstError;
    for (const Diagnostic &diagnostic : build.diagnostics) {
        if (diagnostic.severity != Severity::Error || findings.size() >= maxFindings)
            continue;
        if (const auto finding = recognise(diagnostic))
            findings.append(*finding);
        else if (!firstError)
            firstError = unrecognised(diagnostic);
    }
    if (findings.isEmpty()) {
        const QString text = firstLine.isEmpty() ? errorName(errorCode) : firstLine;
        findings.append(firstError.value_or(Finding{"build-failed", {{"text", text}}}));
    }
    return findings;
}

} // namespace clwb
