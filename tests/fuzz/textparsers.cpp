// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/files.h"
#include "engine/base/findingtext.h"
#include "engine/experiment/arithmetic.h"
#include "engine/experiment/axis.h"
#include "engine/experiment/expression.h"
#include "engine/experiment/spec.h"
#include "engine/model/sourcetext.h"
#include "engine/source/buildfaults.h"
#include "engine/source/buildlog.h"
#include "tests/fuzz/parsers.h"

namespace clwb::fuzz {
namespace {

std::optional<Number> onlyN(const QString &name)
{
    return name == "N" || name == "len(a)" ? std::optional<Number>(qint64{1000}) : std::nullopt;
}

void readExpression(const QByteArray &bytes)
{
    const Number value = evaluate(QString::fromUtf8(bytes), onlyN);
    if (!std::isnan(toDouble(value)))
        require(compare("==", evaluate(numberText(value), {}), value), "a value's text is that value");
}

void readArgument(const QByteArray &bytes)
{
    const BufferSpec spec = BufferSpec::parse(QString::fromUtf8(bytes));
    const DataType type = spec.type.value_or(DataType::vector(Scalar::Int, 2));
    if (!spec.fill.isEmpty())
        require(parseElement(spec.fill, type, onlyN).size() == type.size, "an element has its type's size");
}

void readRange(const QByteArray &bytes)
{
    const Axis axis = Axis::parse("N", QString::fromUtf8(bytes));
    require(!axis.values.isEmpty() && axis.values.size() <= Axis::maxValues, "an axis keeps to its limits");
}

void readBuildLog(const QByteArray &bytes)
{
    BuildResult build{.log = QString::fromUtf8(bytes),
                      .sources = {{"/k.cl", "kernel void k(int *a)\n{ min(1, 2.f); }"}}};
    build.diagnostics = parseBuildLog(build.log, "/k.cl", {{"v.h", "/v.h"}});
    for (const Diagnostic &diagnostic : std::as_const(build.diagnostics))
        require(diagnostic.line >= 0 && diagnostic.column >= 0, "no position is negative");
    const QList<Finding> causes = explainFailedBuild(build, -11);
    require(!causes.isEmpty() && !describe(causes[0]).message.isEmpty(), "a failed build has a cause");
}

void readSource(const QByteArray &bytes)
{
    const QString source = decodeText(bytes);
    const QString stripped = withoutComments(source);
    require(stripped.size() == source.size() && stripped.count(u'\n') == source.count(u'\n'), "places stay");
}

void readExperiment(const QByteArray &bytes)
{
    const QString text = decodeText(bytes);
    const Experiment experiment = parseExperiment(text, "/e.clwb");
    for (const QString &saved : {formatExperiment(experiment), formatExperiment(experiment, text)}) {
        try {
            require(parseExperiment(saved, "/e.clwb") == experiment, "saving keeps an experiment's meaning");
        } catch (const InputError &) {
            require(false, "a saved experiment opens");
        }
    }
}

auto these(const QByteArrayList &samples)
{
    return [samples] { return samples; };
}

} // namespace

QList<Parser> textParsers()
{
    return {
        {"expression",
         these({"round_up(N, 64) // 3 ** 2", "1 < N <= 2e3 and not N % 7 in [1, 2]", "-0x7fffffffffffffff - 1",
                "max(len(a), ~5 << 2) if N & 1 | 2 ^ 3 else sqrt(abs(-.5f)) / log2(8u)", "int(1e18) * floor(pi)"}),
         readExpression},
        {"argument", these({"N:1, 2", "4x4x2:7 as uchar4", "@a b.npy as half", "8:hex:0011223344556677"}),
         readArgument},
        {"range", these({"1, 2, 3", "16..512*2", "0..1+0.25", "-3..3+1, 8x8"}), readRange},
        {"list", these({"[1, 2] + list(range(4, 64, 4))", "[2**i for i in range(0, 6) if i != 3]"}),
         [](const QByteArray &bytes) { evaluateList(QString::fromUtf8(bytes)); }},
        {"log",
         these({"error: /tmp/tempfile_a.cl:2:3 <Spelling=./v.h:1:1>: call to '_cl_min' is ambiguous\n",
                "<kernel>:1:20: error: pointer arguments to kernel functions must reside in '__global'\n",
                "\"/tmp/OCL1.cl\", line 2: warning #177-D: variable\n          never used\n  int a;\n      ^\n",
                "ptxas error   : Entry function 'k' uses too much shared data\nCannot find symbol f\n"}),
         readBuildLog},
        {"source",
         these({"/* a */ kernel void k(local int *tile) { // b\n#if 1 \\\n\nint i = get_local_id(0); tile[i] = '\"';\n"
                "if (i < 3) { barrier(CLK_LOCAL_MEM_FENCE); return; }\nprintf(\"}\", tile[i + 1]); }"}),
         readSource},
        {"experiment", [] { return filesAt({"tests/fixtures/formats/*.clwb", "tests/fixtures/export/*.clwb"}); },
         readExperiment},
    };
}

} // namespace clwb::fuzz
