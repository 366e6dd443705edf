// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/axis.h"
#include "engine/source/buildoptions.h"
#include "tests/support/files.h"

using namespace clwb;
using namespace clwb::test;

class TestBuildOptions : public QObject
{
    Q_OBJECT

private slots:
    void findsDefinitionsHoweverTheyAreWritten()
    {
        BuildOptions options(R"(-D N=1  -DNN=2 -DTEXT="a -DN=3" -cl-mad-enable -DBARE -I "my headers" -Iother)");
        QCOMPARE(options.valueOf("N"), "1");
        QCOMPARE(options.valueOf("TEXT"), "a -DN=3");
        QCOMPARE(options.valueOf("BARE"), QString());
        QVERIFY(!options.valueOf("B"));
        QCOMPARE(options.takeIncludeFolders(), QStringList({"my headers", "other"}));
        QCOMPARE(options.undefine("N").remove("-cl-mad-enable").text(), R"(-DNN=2 -DTEXT="a -DN=3" -DBARE)");
        VERIFY_CONTAINS(inputErrorOf([] { BuildOptions("-D -w").validate(); }), "-D needs a name");
    }

    void anAxisTakesEverySetting()
    {
        Experiment experiment{.options = "-w -D TILE=8 -cl-mad-enable"};
        const QList<std::array<QString, 3>> choices = {
            {"@options", "-cl-mad-enable, -cl-opt-disable", "-cl-opt-disable"},
            {"-w", "0, 1", "0"},
            {"TILE", "4..16*2", "16"},
            {"@local", "8x8", "8x8"},
            {"@memory", "copy, mapped", "mapped"},
            {"@queues", "single", "single"},
            {"@repeat", "5", "5"}};
        for (const auto &[name, values, chosen] : choices)
            Axis::parse(name, values).apply(chosen, experiment);
        QCOMPARE(experiment.buildOptions(), "-cl-opt-disable -DTILE=16");
        QCOMPARE(experiment.steps[0].local, "8, 8");
        QCOMPARE(QStringList({experiment.memory, experiment.queues}), QStringList({"mapped", "single"}));
        QCOMPARE(experiment.repeats, 5);
    }
};

QTEST_GUILESS_MAIN(TestBuildOptions)
#include "tst_buildoptions.moc"
