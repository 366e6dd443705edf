// SPDX-License-Identifier: GPL-3.0-or-later
// Launches of a recorded program become experiments.
#include "engine/tools/programs/macros.h"
#include "tests/engine/tools/programs/recordingsupport.h"

using namespace clwb;
using namespace clwb::test;

class TestLifting : public QObject
{
    Q_OBJECT

    static Reply replay(const QJsonValue &experiment, const QStringList &options = {})
    {
        return runClwb(QStringList{"run", experiment.toString(), "--json", "--device", "Portable Computing Language"} +
                       options);
    }

private slots:
    void replaysTheChosenLaunches()
    {
        const Scratch folder;
        const Reply reply =
            profileSubject("tidy", {"--capture", "scale", "--capture", "grow:3", "--out", folder.path("out")});
        QCOMPARE(reply.errors, "sum 16793600.0\n");
        QCOMPARE(reply["captures"].toArray().size(), 2);
        QCOMPARE(replay(reply["captures"][0])["verdict"], "correct");
        QCOMPARE(replay(reply["captures"][0], {"--arg", "factor=3"})["verdict"], "wrong");

        QCOMPARE(replay(reply["captures"][1], {"--dump", "data=" + folder.path("data.bin")})["verdict"], "correct");
        QCOMPARE(numbersOf(loadBuffer(folder.path("data.bin"), DataType::vector(Scalar::Float))).value(10), 2 * 10 + 3);
    }

    void capturesNullPointersAndArraysOfImages()
    {
        const Scratch folder;
        for (const auto &[way, kernel] : {std::pair("piecewise", "bias"), std::pair("layers", "layers")}) {
            const Reply reply = profileSubject(QLatin1StringView(way),
                                               {"--capture", QLatin1StringView(kernel), "--out", folder.path("out")});
            QCOMPARE(replay(reply["captures"][0], {"--check"})["verdict"], "correct");
        }
    }

    void warnsOfALaunchThatChangesNothing()
    {
        const Scratch folder;
        const auto warning = [&](const QString &launch) {
            return messagesOf(profileSubject("repeats", {"--capture", launch, "--out", folder.path("out")}),
                              "capture-lacks");
        };
        QCOMPARE(warning("scale:1"), "");
        VERIFY_CONTAINS(warning("scale:2"), "left its buffers as they were");
    }

    void capturesEveryKindOfArgument()
    {
        const Scratch folder;
        const Reply reply = profileSubject("varied", {"--capture", "blend", "--out", folder.path("out")});
        const Experiment experiment = Experiment::load(reply["captures"][0].toString());
        QCOMPARE(experiment.parameters["TIMES"], "3");
        const Entries arguments = experiment.steps[0].arguments;
        QCOMPARE(arguments["knobs"], "2, 1.5");
        QCOMPARE(arguments["shared"], "shared + 256");
        QCOMPARE(arguments["tile"], "4");
        QCOMPARE(arguments["sampler"], "unnormalized, clamp_to_edge, linear");
        QCOMPARE(experiment.reference.files.keys(), (QStringList{"result", "shared"}));
        VERIFY_CONTAINS(readTextFile(experiment.sourcePath()), "\n// #line 100");
        QVERIFY(QDir(folder.path("out/recording")).removeRecursively());
        QCOMPARE(replay(reply["captures"][0])["verdict"], "correct");
    }

    void tunesACapturedLaunch()
    {
        const Scratch folder;
        const Reply reply = profileSubject("varied", {"--capture", "blend", "--out", folder.path("out")});
        const Reply tuned =
            runClwb({"tune", reply["captures"][0].toString(), "--param", "TIMES=2,3", "--json", "--device",
                     "Portable Computing Language", "--store", folder.path("tuning.sqlite")});
        QCOMPARE(tuned["best"]["parameters"]["TIMES"], 3); // The other gives another result than the program's.
    }

    void capturesAPyOpenClKernelThatIsInItsCache()
    {
        const Scratch folder;
        const QString script = folder.write("twice.py", R"(
import numpy, pyopencl, pyopencl.array
platform = next(each for each in pyopencl.get_platforms() if each.name == "Portable Computing Language")
context = pyopencl.Context(platform.get_devices()[:1])
queue = pyopencl.CommandQueue(context)
data = pyopencl.array.to_device(queue, numpy.arange(64, dtype=numpy.int32))
program = pyopencl.Program(context, "kernel void twice(global int *data) { data[get_global_id(0)] *= 2; }")
program.build().twice(queue, data.shape, None, data.data)
print(data.get().sum())
)");
        const QStringList command = {"env", "XDG_CACHE_HOME=" + folder.path("cache"), "/usr/bin/python3", script};
        QCOMPARE(launchesOf(profileCommand(command), "twice"), 1);
        const Reply reply = profileCommand(command, {"--capture", "twice", "--out", folder.path("out")});
        VERIFY_CONTAINS(QString::fromUtf8(reply.errors), "4032\n");
        QCOMPARE(replay(reply["captures"][0])["verdict"], "correct");
    }

    void makesParametersOfMacros()
    {
        Experiment experiment{.options = "-D TILE=16 -DTILE2=1 -DGAIN=1.5f -DTWICE=1 -DTWICE=2 -DOCTAL=010 -w"};
        QString source =
            "#define WIDE 4 // lanes\n#define FIXED 2\n#if EARLY\n#define INNER 1\n#endif\n#define EARLY 1\n"
            "#ifndef WIDE\n#define WIDE 1\n#endif\n#ifndef INNER\n#endif\n#ifndef EARLY\n#endif\n";
        const QString expected = "// Now a parameter: " + source;
        liftMacros(experiment, source);
        QCOMPARE(experiment.parameters, (Entries{{"TILE", "16"}, {"TILE2", "1"}, {"WIDE", "4"}}));
        QCOMPARE(experiment.options, "-DGAIN=1.5f -DTWICE=1 -DTWICE=2 -DOCTAL=010 -w");
        QCOMPARE(source, expected);
    }

    void capturesALaunchThatCrashes()
    {
        const Scratch folder;
        const Reply reply = profileSubject("wild-at-once", {"--capture", "wild", "--out", folder.path("out")});
        QCOMPARE(reply["status"], "crashed");
        VERIFY_CONTAINS(messagesOf(reply, "capture-lacks"), "not checked");
        QCOMPARE(replay(reply["captures"][0])["status"], "crashed");
    }

    void saysWhyALaunchCannotBeCaptured()
    {
        const Scratch folder;
        const auto why = [&](const QString &way, const QString &launch) {
            const Reply reply =
                profileSubject(way, {"--capture", launch, "--capture", "shrink", "--out", folder.path("out")});
            return reply["status"] == "ok" && reply["captures"].toArray().isEmpty()
                       ? messagesOf(reply, "capture-impossible")
                       : QString();
        };
        VERIFY_CONTAINS(why("three-launches", "wild"), "user event");
        const QString absent = why("tidy", "grow:6");
        VERIFY_CONTAINS(absent, "Launches of this kernel: 5");
        VERIFY_CONTAINS(absent, "no kernel of that name");
    }
};

QTEST_GUILESS_MAIN(TestLifting)
#include "tst_lifting.moc"
