// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/devicemacros.h"

#include <QRegularExpression>

namespace clwb {

namespace {

QStringList compilersMacrosIn(const ProgramSource &program)
{
    static const QRegularExpression condition(R"(^[ \t]*#[ \t]*(el)?if(?:[^\\\n]|\\\r?\n?)*|\b__OPENCL_\w+)",
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression reserved(R"(\b(?!__has_)(_[_A-Z]|cl_|cles_|FP_FAST|CL_|POCL)\w*)");
    QStringList names;
    for (const QString &text : program.headers.values() + QStringList{program.text, program.options}) {
        for (const QRegularExpressionMatch &line : condition.globalMatch(text)) {
            for (const QRegularExpressionMatch &name : reserved.globalMatch(line.captured()))
                names.append(name.captured());
        }
    }
    names.sort();
    names.removeDuplicates();
    return names;
}

} // namespace

DeviceMacros askDeviceMacros(const ProgramSource &program,
                             const std::function<BuildResult(const ProgramSource &)> &build)
{
    const QStringList names = compilersMacrosIn(program);
    if (names.isEmpty())
        return {};
    // The answers are the names of kernels, so nothing has to run. A value that cannot be part of a name fails the
    // first build, and the second asks only whether each macro is defined.
    for (const bool withValues : {true, false}) {
        QString text = "#define CLWB_JOIN(a, b) a##b\n#define CLWB_NAME(a, b) CLWB_JOIN(a, b)\n"
                       "__kernel void clwb_macros(int unused) {}\n";
        for (qsizetype index = 0; index < names.size(); ++index) {
            text += QString("#ifdef %1\n__kernel void CLWB_NAME(clwb_%2_, %3)(int unused) {}\n#endif\n")
                        .arg(names[index], QString::number(index), withValues ? names[index] : QString("1"));
        }
        const BuildResult result = build({.name = "macros.cl", .text = text, .options = program.options + " -w"});
        if (!result.outcome.ok())
            continue;
        DeviceMacros macros;
        for (qsizetype index = 0; index < names.size(); ++index) {
            const QString prefix = QString("clwb_%1_").arg(index);
            const QStringList found = result.kernelNames().filter(prefix);
            macros[names[index]] = found.isEmpty() ? std::nullopt : std::optional(found[0].mid(prefix.size()));
        }
        return macros;
    }
    return {};
}

} // namespace clwb
