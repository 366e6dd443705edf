// SPDX-License-Identifier: GPL-3.0-or-later
// Nothing is called correct, free of faults, passed or a winner without evidence.
#include "engine/base/paths.h"
#include "tests/support/case.h"

#include <random>

#include <QStandardPaths>

using namespace clwb;
using namespace clwb::test;

class TestVerdicts : public QObject
{
    Q_OBJECT

    /// An experiment in which `kernel` and `reference` are the bodies of functions of `a`, `b` and `c`.
    static Reply compared(const QByteArray &kernel, const QByteArray &reference, const QByteArray &buffers,
                          const QString &options = {})
    {
        const Case folder;
        const QByteArray head =
            "(__global const float *a, __global const float *b, __global float *c) { int i = get_global_id(0); ";
        folder.write("k.cl", "__kernel void k" + head + kernel + "; }\n__kernel void right" + head + reference + "; }");
        folder.write("k.clwb", "format = 1\nbuffers = {" + buffers +
                                   "}\n[[steps]]\nkernel = 'k'\nglobal = 64\n[reference]\nkernel = 'right'");
        return clwbJson("run k.clwb " + options);
    }

    static QProcessEnvironment withoutClang(const Case &folder)
    {
        QDir().mkdir("bin");
        for (const QString &program : QStringList{"ld", "sh"})
            QFile::link(QStandardPaths::findExecutable(program), "bin/" + program);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", folder.path("bin"));
        return environment;
    }

private slots:
    void comparisons_data()
    {
        QTest::addColumn<QByteArray>("kernel");
        QTest::addColumn<QByteArray>("reference");
        QTest::addColumn<QByteArray>("buffers");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char *name, const QByteArray &kernel, const QByteArray &reference,
                            const QByteArray &buffers, const QString &verdict) {
            QTest::newRow(name) << kernel << reference << buffers << verdict;
        };
        const QByteArray sum = "c[i] = a[i] + b[i]";
        const QByteArray varied = "a = '64:random', b = '64:random', c = '64'";
        row("varied", sum, sum, varied, "correct");
        row("no inputs used", "c[i] = i", "c[i] = i", varied, "correct");
        row("all NaN", "c[i] = NAN", "c[i] = sqrt(-1 - a[i])", varied, "unchecked");
        row("nearly all NaN", "c[i] = i ? NAN : 1", "c[i] = i ? NAN : 1", varied, "unchecked");
        row("left as it was", "", "c[i] = a[i] * b[i]", "a = '64', b = '64', c = '64'", "unchecked");
        row("constant inputs", "c[i] = a[0] + b[0]", sum, "a = '64:1', b = '64:2', c = '64'", "unchecked");
        row("one constant input, right", sum, sum, "a = '64:random', b = '64:2', c = '64'", "correct");
        row("one constant input hides an index", "c[i] = a[i] + b[0]", sum, "a = '64:random', b = '64:2', c = '64'",
            "unchecked");
        row("weak but wrong", "c[i] = 7", sum, "a = '64:1', b = '64:2', c = '64'", "wrong");
        row("slightly off", sum + " + 1e-4f", sum, varied, "wrong");
        row("one huge value excuses no other", "c[i] = i ? a[i] + 0.01f : 1e9f", "c[i] = i ? a[i] : 1e9f", varied,
            "wrong");
        row("tiny values", "c[i] = 2e-20f * a[i]", "c[i] = 1e-20f * a[i]", varied, "wrong");
    }

    void comparisons()
    {
        QFETCH(const QByteArray, kernel);
        QFETCH(const QByteArray, reference);
        QFETCH(const QByteArray, buffers);
        QFETCH(const QString, verdict);
        const Reply reply = compared(kernel, reference, buffers);
        VERIFY_REPLY(reply, "verdict", verdict);
        QCOMPARE(reply.exitCode, verdict == "wrong" ? 1 : 0);
        QCOMPARE(messageOf(reply, "comparison-weak").isEmpty(), verdict != "unchecked");
    }

    void aFileCannotShowWhatAConstantInputHides()
    {
        const Case folder;
        folder.write("k.cl", "__kernel void k(__global const float *a, __global const float *b, __global float *c) { "
                             "int i = get_global_id(0); c[i] = a[i] + b[0]; }");
        folder.write("c.csv", "1\n2\n3\n4\n");
        folder.write("k.clwb", "format = 1\nbuffers = {a = '4:index', b = '4:1', c = '4'}\n[[steps]]\nkernel = 'k'\n"
                               "global = 4\n[reference.files]\nc = 'c.csv'");
        const Reply reply = clwbJson("run k.clwb");
        VERIFY_REPLY(reply, "verdict", "unchecked");
        VERIFY_CONTAINS(messageOf(reply, "comparison-weak"), "all elements of b are the same");
    }

    void aConstantInputOfIntegersMayHideAnIndex()
    {
        const Case folder;
        const QByteArray head = "(__global const int *a, __global const int *b, __global int *c) { int i = "
                                "get_global_id(0); c[i] = a[i] + ";
        folder.write("k.cl", "__kernel void k" + head + "b[0]; }\n__kernel void right" + head + "b[i]; }");
        folder.write("k.clwb", "format = 1\nbuffers = {a = '64:index', b = '64:1', c = '64'}\n[[steps]]\nkernel = "
                               "'k'\nglobal = 64\n[reference]\nkernel = 'right'");
        VERIFY_REPLY(clwbJson("run k.clwb"), "verdict", "unchecked");
    }

    void checkTellsOfGapsInAGuessedOutput()
    {
        const Case folder;
        folder.write("k.cl", "__kernel void k(__global const float *in, __global float *out) { int i = "
                             "get_global_id(0); if (in[i] > LEAST) out[i] = in[i]; }");
        VERIFY_CONTAINS(messageOf(clwbJson("run k.cl --global 4096 --check --param LEAST=0.5f"), "output-unwritten"),
                        "of the 4096 elements of out");
        QCOMPARE(messageOf(clwbJson("run k.cl --global 4096 --check --param LEAST=-9"), "output-unwritten"), "");
    }

    void anEmptyKernelIsNotCorrect()
    {
        const Case folder("verdict-empty-kernel");
        VERIFY_REPLY(clwbJson("run k.clwb"), "verdict", "unchecked");
    }

    void everyBufferOfTheReferenceIsCompared()
    {
        const Case folder("verdict-output-not-compared");
        VERIFY_CONTAINS(messageOf(clwbJson("run k.clwb"), "wrong-result"), "The reference writes mean");
    }

    void everyRepeatIsCompared()
    {
        // Each launch sees another value in the worker's own memory, as a race would give now and then.
        const Case folder;
        folder.write("k.cl",
                     "__global int runs = 0;\n__kernel void k(__global int *out) { out[0] = ++runs == 3 ? 6 : 5; }");
        folder.write("five.csv", "5");
        const QString options = " --options=-cl-std=CL2.0 --global 1 --arg out=1 --expect out=five.csv";
        const Reply reply = clwbJson("run k.cl --repeat 4 --dump out=o.csv" + options);
        if (reply["status"] == "build-failed")
            QSKIP("this driver has no variables at program scope");
        VERIFY_REPLY(reply, "status", "wrong-result");
        VERIFY_CONTAINS(messageOf(reply, "wrong-sometimes"), "1 of 5");
        QCOMPARE(readFile("o.csv"), "6\n");
    }

    void numpysProductPassesAndToleranceIsAnOption()
    {
        const Case folder("numpy-matmul-tolerance");
        const QString line = "run mm.cl --arg A=@A.npy --arg B=@B.npy --expect C=C.npy";
        const Reply reply = clwbJson(line);
        VERIFY_REPLY(reply, "verdict", "correct");
        VERIFY_REPLY(reply, "guessed", QJsonArray({"global", "n", "C"}));
        QCOMPARE(reply["launches"][0]["global"], QJsonArray({64, 64}));
        VERIFY_CONTAINS(messageOf(clwbJson(line + " --absolute 0 --relative 1e-9"), "wrong-result"),
                        "The largest error is ");
        VERIFY_REPLY(clwbJson(line + " --absolute 1e-3 --relative 0"), "verdict", "correct");
        VERIFY_REPLY(clwbJson(line + " --absolute 1e9"), "verdict", "unchecked");
    }

    void theExamplesNoticeALostSign()
    {
        const Case folder;
        folder.write("vector_add.clwb", readFile(bundledPath("kernels/examples/vector_add.clwb")));
        folder.write("vector_add.cl",
                     readFile(bundledPath("kernels/examples/vector_add.cl"))
                         .replace("        c[i] = a[i] + b[i];\n}\n\n", "        c[i] = fabs(a[i]) + b[i];\n}\n\n"));
        VERIFY_REPLY(clwbJson("run vector_add.clwb"), "verdict", "wrong");
    }

    void checkNeverPassesAFault_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("status");
        const QString small = "--global 1024 --local 64 --arg a=1024:random --arg sum=1 ";
        QTest::newRow("check-cl30") << QString(small + "--options=-cl-std=CL3.0") << "check-failed";
        QTest::newRow("check-no-oclgrind") << small << "check-incomplete";
        QTest::newRow("check-oob-read-unsampled") << "--global 1048576 --local 64" << "check-failed";
        QTest::newRow("check-cmpxchg-local-race") << small << "check-failed";
    }

    void checkNeverPassesAFault()
    {
        QFETCH(const QString, options);
        QFETCH(const QString, status);
        const QString name = QString::fromLatin1(QTest::currentDataTag());
        const Case folder(name);
        const Reply reply =
            clwbJson("run k.cl --check " + options,
                     name.endsWith("no-oclgrind") ? withoutClang(folder) : QProcessEnvironment::systemEnvironment());
        VERIFY_REPLY(reply, "status", status);
        QCOMPARE(reply.exitCode, 1);
    }

    void aLessonWithSkippedChecksIsNotPassedOrMarked()
    {
        const Case folder;
        const QProcessEnvironment environment = withoutClang(folder);
        folder.write("answer.cl", readFile(bundledPath("kernels/lessons/reduction/solution.cl")));
        const Reply checked = clwbJson("lesson check reduction answer.cl", environment);
        VERIFY_REPLY(checked, "status", "check-incomplete");
        VERIFY_REPLY(checked, "passed", false);
        QDir().mkdir("in");
        VERIFY_REPLY(clwbJson("lesson hand-in --student s1 --answer reduction=answer.cl --out in/s1.handin"), "status",
                     "ok");
        VERIFY_REPLY(clwbJson("lesson hand-in --student s2 --answer reduction=answer.cl --out in/s1.handin"), "status",
                     "bad-input");
        const Reply graded = clwbJson("lesson grade in --lesson reduction", environment);
        VERIFY_REPLY(graded, "status", "check-incomplete");
        QCOMPARE(graded["students"][0]["score"], 0);
        VERIFY_CONTAINS(readTextFile("grades/scores.csv"), "could not be checked fully");
    }

    void aSpeedUpOverOtherResultsIsNeverBare()
    {
        const Case folder("baseline-different-output");
        const Reply large = clwbJson("run new.cl --baseline old.cl --global 17000000 --repeat 1");
        QVERIFY(!messageOf(large, "baseline-differs").isEmpty());
        QCOMPARE(large["comparison"]["same_results"], false);
        folder.write("renamed.cl", readFile("old.cl").replace("*o", "*result").replace("o[i]", "result[i]"));
        VERIFY_CONTAINS(QString::fromUtf8(runClwb({"run", "new.cl", "--baseline", "renamed.cl"}).output),
                        "Kernel: different results, ");
        QCOMPARE(clwbJson("run old.cl --baseline renamed.cl")["comparison"]["same_results"], true);
    }

    void aSweepEndsAsWrongIfAPointIs()
    {
        const Case folder;
        folder.write("k.cl", "#if P == 1\n#error no\n#endif\n__kernel void k(__global int *out) { out[0] = P; }");
        folder.write("two.csv", "2");
        const Reply reply = clwbJson("sweep k.cl --global 1 --arg out=1 --expect out=two.csv --param P=2,1,3");
        VERIFY_REPLY(reply, "status", "wrong-result");
        QCOMPARE(reply["points"][2]["verdict"], "wrong");
    }

    void theTunerChecksAgainstTheExperimentsOwnValues()
    {
        const Case folder("tune-wrong-first");
        for (const QString &options : QStringList{"", "--param TILE=16,32,128"}) {
            const Reply reply = clwbJson("tune k.clwb --fresh " + options);
            QVERIFY2(reply["best"]["parameters"]["TILE"].toInt() >= 64, reply.output);
            QCOMPARE(reply["best"]["checked_against"], "own-values");
        }
        folder.write("guarded.cl", "#ifndef TILE\n#define TILE 64\n#endif\n" + readFile("k.cl"));
        QCOMPARE(
            clwbJson("tune guarded.cl --global 64 --arg a=4096:random --param TILE=16,64 --fresh")["best"]["parameters"]
                                                                                                  ["TILE"],
            64);
    }

    void theTunerVariesNoMacroUnaskedIfItCannotCheck()
    {
        const Case folder("tune-bare-skips-work");
        const Reply reply = clwbJson("tune k.cl --global 1024 --fresh --budget 3");
        QVERIFY2(reply["best"]["parameters"]["ITERATIONS"].isUndefined(), reply.output);
        QCOMPARE(reply["best"]["verdict"], "unchecked");
        VERIFY_CONTAINS(messageOf(reply, "tune-macros-kept"), "ITERATIONS");
        const Reply asked = clwbJson("tune k.cl --global 1024 --fresh --param ITERATIONS=64,16");
        QCOMPARE(asked["trials"].toArray().size(), 2);
        QCOMPARE(asked["best"]["verdict"], "unchecked");
    }

    void aCandidateThatNeedsAConstantInputDoesNotWin()
    {
        const Case folder;
        folder.write(
            "k.cl",
            "__kernel void k(__global const float *a, __global const float *w, __global float *out) { float sum = 0;\n"
            "for (int j = 0; j < (FAST ? 1 : 256); ++j) sum += FAST ? 256 * w[0] : w[j];\nout[get_global_id(0)] = sum "
            "* a[get_global_id(0)]; }");
        const Reply reply =
            clwbJson("tune k.cl --global 4096 --arg a=4096:random --arg w=256:1 --param FAST=0,1 --fresh");
        QVERIFY2(reply["best"]["parameters"]["FAST"] == 0, reply.output);
    }

    void anExportedProgramKnowsAWeakComparison()
    {
        const Case folder("verdict-empty-kernel");
        VERIFY_REPLY(clwbJson("export k.clwb --pyopencl program"), "status", "ok");
        QProcess python;
        python.start("/usr/bin/python3", {"program/experiment.py"});
        python.waitForFinished(-1);
        VERIFY_CONTAINS(QString::fromUtf8(python.peek(1000)), "not checked");
    }

    void aFigureThatIsAlikeForAllKernelsIsNotTold()
    {
        const Case folder("private-memory-constant");
        const auto told = [](const QString &file) {
            return clwbJson("build --resources " + file)["resources"]["e"]["private_bytes"];
        };
        const QJsonValue small = told("e.cl");
        QVERIFY(small.isNull() || (small.isDouble() && small != told("e2.cl")));
    }

    void aStreamOfOtherCodebooksIsRefused()
    {
        const Case folder;
        VERIFY_REPLY(runClwb({"lpcnet", "encode", bundledPath("lpcnet/clip.wav"), "whole.bits", "--json"}), "status",
                     "ok");
        folder.write("a.bits", readFile("whole.bits").mid(52 * 10, 52 * 40));
        // The same entries in another order are other codebooks.
        QByteArray codebooks = readFile(bundledPath("lpcnet/codebooks.f32"));
        const auto entries = reinterpret_cast<std::array<float, 18> *>(codebooks.data());
        std::shuffle(entries, entries + 2048, std::mt19937(1));
        folder.write("other.f32", codebooks);
        const Reply refused = clwbJson("lpcnet decode a.bits a.wav --codebooks other.f32");
        QVERIFY2(refused.exitCode == 2 && !messageOf(refused, "lpcnet-wrong-codebooks").isEmpty(), refused.output);
        QVERIFY(!QFile::exists("a.wav"));
        VERIFY_REPLY(clwbJson("lpcnet decode a.bits a.wav --strategy host --codebooks other.f32 --force"), "status",
                     "ok");
        VERIFY_REPLY(clwbJson("lpcnet decode a.bits a.wav --strategy host"), "status", "ok");
    }
};

QTEST_GUILESS_MAIN(TestVerdicts)
#include "tst_verdicts.moc"
