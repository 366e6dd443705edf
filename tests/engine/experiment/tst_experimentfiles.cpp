// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/experiment.h"
#include "engine/experiment/spec.h"
#include "tests/support/files.h"

using namespace clwb;
using namespace clwb::test;

class TestExperimentFiles : public QObject
{
    Q_OBJECT

    const QString m_sample = fixture("formats/experiment-v1.clwb");

private slots:
    void evaluatesAsPythonDoes()
    {
        const Entries cases = {{"1 + 2 * 3 ** 2", "19"},
                               {"-2 ** 2", "-4"},
                               {"2 ** 3 ** 2", "512"},
                               {"2 ** -1", "0.5"},
                               {"7 / 2", "3.5"},
                               {"-7 // 2", "-4"},
                               {"-7 % 3", "2"},
                               {"7 % -3", "-2"},
                               {"1 < N <= 10", "1"},
                               {"3 > 2 > 2", "0"},
                               {"0 and 1 // 0", "0"},
                               {"0 or N", "10"},
                               {"not N == 3", "1"},
                               {"5 if N > 20 else 6", "6"},
                               {"1 << 4 | 0x0F & ~3", "28"},
                               {"round_up(1000, 64)", "1024"},
                               {"min(N, 3, 4.5)", "3"},
                               {"1_000", "1000"},
                               {"1.5f", "1.5"},
                               {"1e3", "1000"},
                               {"0xFFFFFFFFFFFFFFFF", "18446744073709551615"},
                               {"ceil(log2(N))", "4"},
                               {"-9223372036854775808", "-9223372036854775808"},
                               {"9007199254740993 + 0", "9007199254740993"}};
        const Scope scope = Experiment{.parameters = {{"N", "M * 2"}, {"M", "5"}}}.scope();
        for (const QString &expression : cases.keys())
            QCOMPARE(expression + " = " + numberText(evaluate(expression, scope)),
                     expression + " = " + cases[expression]);
    }

    void saysWhyItCannotEvaluate()
    {
        const Entries cases = {{"1 // 0", "zero"},
                               {"2 ** 63", "64 bits"},
                               {"9223372036854775807 + 1", "64 bits"},
                               {"9 ** 9 ** 9", "64 bits"},
                               {"X + 1", "X is not defined"},
                               {"1 +", "not a valid"},
                               {"", "not a valid"},
                               {"7 / 2", "whole number"},
                               {"open(1)", "no function"},
                               {"A", "depends on itself"},
                               {QString(100'000, u'('), "parentheses"},
                               {QString(100'000, u'-'), "longer than"}};
        const Scope scope = Experiment{.parameters = {{"A", "B + 1"}, {"B", "A + 1"}}}.scope();
        for (const QString &expression : cases.keys())
            VERIFY_CONTAINS(inputErrorOf([&] { evaluateInteger(expression, scope); }), cases[expression]);
    }

    void splitsSizes()
    {
        QCOMPARE(BufferSpec::parse("640x480x3:index").sides, (QStringList{"640", "480", "3"}));
        QCOMPARE(BufferSpec::parse("WxH").sides, (QStringList{"W", "H"}));
        QCOMPARE(BufferSpec::parse("0x100").sides, QStringList{"0x100"});
        QCOMPARE(BufferSpec::parse("max(N, 2) x 10x20").sides, (QStringList{"max(N, 2)", "10", "20"}));
        QCOMPARE(BufferSpec::parse("@c:/a as b.png as uchar4").file.path, "c:/a as b.png");
    }

    void opensFormatVersion1()
    {
        const Experiment experiment = Experiment::load(m_sample);
        const Step step{"smooth",
                        "N - 64",
                        "64",
                        "32",
                        "3",
                        "pass",
                        {"now", "next"},
                        {{"weights", "table + 256"}, {"scale", "0.5, pass"}}};
        const Experiment expected{
            m_sample,
            "Every key",
            "A # in a text is no comment.",
            "kernels/smooth.cl",
            "",
            "-cl-mad-enable",
            {"include", "../shared headers"},
            5,
            2.5,
            "8 * N",
            "3 * N",
            {{"N", "4096"}, {"T", "float"}, {"GAIN", "2.0"}},
            {{"now", "@data/start.npy"}, {"next", "N"}, {"table", "512:index as uint"}},
            {step},
            {"plain.cl", "", {Step{"plain", "1"}}, {"now"}, {{"next", "data/next.csv"}}, {0.001, 0}}};
        QVERIFY(experiment == expected);
        QCOMPARE(experiment.buildOptions(), "-cl-mad-enable -DGAIN=2.0 -DN=4096 -DT=float");
    }

    void savingKeepsCommentsAndMeaning()
    {
        Experiment experiment = Experiment::load(m_sample);
        experiment.parameters["N"] = "8192";
        experiment.parameters.remove("T");
        experiment.title = "\"quotes\", \\ and\nlines 日本語";
        const QString text = formatExperiment(experiment, readTextFile(m_sample));
        QVERIFY(parseExperiment(text, m_sample) == experiment);
        VERIFY_CONTAINS(text, "# The size.\nN = 8192  # a multiple of 64\n");
        VERIFY_CONTAINS(text, "# The only step.\n[[steps]]");
        for (const char *comment : {"# A sample of format 1.", "# the element type", "# inside a list", "# The end."})
            VERIFY_CONTAINS(text, QLatin1StringView(comment));
        QCOMPARE(formatExperiment(experiment, text), text);
    }

    void movingKeepsThePaths()
    {
        const Experiment moved = Experiment::load(m_sample).movedTo(fixture("elsewhere/e.clwb"));
        QCOMPARE(moved.sourcePath(), fixture("formats/kernels/smooth.cl"));
        QCOMPARE(moved.buffers["now"], "@../formats/data/start.npy");
    }

    void readsAFileFromWindows()
    {
        const Scratch folder;
        const QByteArray text = "\xEF\xBB\xBF" + readFile(m_sample).replace("\n", "\r\n");
        Experiment experiment = Experiment::load(folder.write("E.CLWB", text));
        experiment.path = m_sample;
        QVERIFY(experiment == Experiment::load(m_sample));
    }

    void refusesWithTheCause()
    {
        const Entries cases = {{"format = 4", "format 4, and this release reads up to format 3"},
                               {"source = 'a.cl'", "format = 1"},
                               {"format = 1\n[[steps]]\ngloabl = 4", "line 3: “gloabl”"},
                               {"format = 1\nrepeat = 0", "line 2: repeat"},
                               {"format = 1\n[reference]\nabsolute = 1", "needs a kernel"},
                               {"format = 1\n\ntitle = ", "line 3"}};
        for (const QString &text : cases.keys())
            VERIFY_CONTAINS(inputErrorOf([&] { parseExperiment(text, "/e.clwb"); }), cases[text]);
    }
};

QTEST_GUILESS_MAIN(TestExperimentFiles)
#include "tst_experimentfiles.moc"
