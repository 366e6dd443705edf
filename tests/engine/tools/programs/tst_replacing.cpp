// SPDX-License-Identifier: GPL-3.0-or-later
// A program runs with another kernel.
#include "engine/base/childprocess.h"
#include "engine/tools/programs/lifting.h"
#include "engine/tools/programs/macros.h"
#include "engine/tools/programs/sourcepatch.h"
#include "tests/engine/tools/programs/recordingsupport.h"

using namespace clwb;
using namespace clwb::test;

class TestReplacing : public QObject
{
    Q_OBJECT

    static Reply withGrow(const QString &way, const QByteArray &source)
    {
        const Scratch folder;
        return profileSubject(way, {"--replace", "grow=" + folder.write("new.cl", source)});
    }

private slots:
    void comparesWhatTheHostReads()
    {
        const Reply same =
            withGrow("tidy", "kernel void grow(global float *data) { data[get_global_id(0)] += 1.00001f; }");
        QCOMPARE(same["status"], "ok");
        QCOMPARE(same["verdict"], "correct");
        QCOMPARE(same["comparison"]["kernels"].toArray().size(), 2);

        const Reply other = withGrow("tidy", "kernel void grow(global float *data) { data[get_global_id(0)] += 9; }");
        QCOMPARE(other["status"], "wrong-result");
        VERIFY_CONTAINS(messagesOf(other, "wrong-result"), "data[0] is 45, and should be 5");
        VERIFY_CONTAINS(other["output_diff"].toString(), "-sum 16793600.0");
    }

    void dataThatIsNotSeenIsNotCalledCorrect()
    {
        const Reply reply =
            withGrow("shares-memory", "kernel void grow(global float *data) { data[get_global_id(0)] += 1; }");
        QCOMPARE(reply["verdict"], "unchecked");
        VERIFY_CONTAINS(messagesOf(reply, "comparison-weak"), "shared memory");
    }

    void onlyNumbersThatReachTheHostCount()
    {
        const QByteArray wrong = "kernel void grow(global float *data) { data[get_global_id(0)] *= 3; }";
        for (const QString &way : QStringList{"reads-another", "all-nan"}) {
            const Reply reply = withGrow(way, wrong);
            QCOMPARE(reply["verdict"], "unchecked");
            VERIFY_CONTAINS(messagesOf(reply, "comparison-weak"), "proves nothing about grow");
        }
        QCOMPARE(withGrow("passes-on", wrong)["verdict"], "wrong");
        QCOMPARE(withGrow("passes-on", QByteArray(wrong).replace("*= 3", "+= 1"))["verdict"], "correct");
    }

    void aKernelThatNeverRanIsNotCorrect()
    {
        const Reply reply = withGrow("tidy", "kernel void grow(global float *data, int more) { data[0] = more; }");
        QCOMPARE(reply["status"], "invalid-launch");
        QCOMPARE(reply["verdict"], "unchecked");
        VERIFY_CONTAINS(messagesOf(reply, "replacement-unused"), "CL_INVALID_KERNEL_ARGS: 5");
        QCOMPARE(withGrow("tidy", "kernel void grow(")["status"], "build-failed");
        VERIFY_CONTAINS(messagesOf(withGrow("tidy", "kernel void other() {}"), "bad-input"), "no kernel “grow”");
        VERIFY_CONTAINS(messagesOf(withGrow("repeats", "kernel void grow() {}"), "bad-input"), "launched no kernel");
    }

    void resultsThatVaryAreNotJudged()
    {
        const Scratch folder;
        const QString file = folder.write("new.cl", "kernel void scale(global const float *in, global float *out, "
                                                    "float f) { out[get_global_id(0)] = f * in[get_global_id(0)]; }");
        const Reply reply = profileSubject("unseeded", {"--replace", "scale=" + file});
        QCOMPARE(reply["verdict"], "unchecked");
        VERIFY_CONTAINS(messagesOf(reply, "comparison-weak"), "two runs of the unchanged program");
    }

    void newSizesScaleToOtherLaunches()
    {
        const Scratch folder;
        const QString path =
            profileSubject("several-sizes", {"--capture", "grow:2", "--out", folder.path("out")})["captures"][0]
                .toString();
        Experiment experiment = Experiment::load(path);
        experiment.parameters["EACH"] = "4";
        experiment.steps[0].global = "2048 / EACH";
        experiment.steps[0].local = "16";
        writeFile(path, formatExperiment(experiment).toUtf8());
        writeFile(experiment.sourcePath(), "kernel void grow(global float *data) { for (int i = 0; i < EACH; ++i) "
                                           "data[EACH * get_global_id(0) + i] += 1; }");
        const Reply reply = profileSubject("several-sizes", {"--replace", "grow=" + path});
        QCOMPARE(reply["verdict"], "unchecked");
        VERIFY_CONTAINS(QString::fromUtf8(reply.output), "The results are the same, but some launches");
        QCOMPARE(reply["changes"][0]["global"][0], 512);
        QCOMPARE(reply["changes"][0]["options"], "-DEACH=4");
        VERIFY_CONTAINS(messagesOf(reply, "replacement-unused"), "do not scale to theirs: 1");
    }

    void thePatchAppliesToTheUsersFile_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("prelude");
        const QByteArray kernel = "kernel void k(global int *a)\n{\n    a[0] = 1;\n}\n";
        QTest::newRow("alone") << kernel << "";
        QTest::newRow("after a prelude") << kernel << "#define A 1\n#define B 2\n";
        QTest::newRow("in a script") << QByteArray("import x\nsource = '''" + kernel + "'''\nrun(source)\n") << "";
        QTest::newRow("CRLF") << QByteArray(kernel).replace('\n', "\r\n") << "";
    }

    void thePatchAppliesToTheUsersFile()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, prelude);
        const Scratch folder;
        const QString path = folder.write("src/k.txt", file);
        const QString built = prelude + "kernel void k(global int *a)\n{\n    a[0] = 1;\n}\n";
        const SourcePatch patch =
            patchFor({.folder = folder.path({})}, built, QString(built).replace("= 1", "= 7"), {}, {});
        QCOMPARE(patch.file, path);
        const QString saved = folder.write("change.diff", patch.diff.toUtf8());
        QVERIFY(runChild({{"git", "apply", "-p0", saved}, 30, folder.path({})}).ok());
        QCOMPARE(readFile(path), file.replace("= 1", "= 7"));
    }

    void aLiftedMacroGoesBackWithItsNewValue()
    {
        Experiment experiment;
        QString source = "#define W 2\n#ifndef W\n#define W 1\n#endif\n";
        liftMacros(experiment, source);
        experiment.parameters["W"] = "8";
        QCOMPARE(lowerMacros(experiment, source), "#define W 8\n#ifndef W\n#define W 1\n#endif\n");
    }

    void readsAnOriginOfVersion1()
    {
        const Scratch folder;
        folder.write("captured-from.json", readFile(fixture("formats/captured-from-v1.json")));
        const CaptureOrigin origin =
            CaptureOrigin::of(Experiment::forSource(folder.path("k.cl"))).value_or(CaptureOrigin());
        QCOMPARE(origin.command, (QStringList{"python3", "blur.py"}));
        QCOMPARE(origin.launch, (LaunchShape{"blur", {640, 368}, {16, 16}}));
    }
};

QTEST_GUILESS_MAIN(TestReplacing)
#include "tst_replacing.moc"
