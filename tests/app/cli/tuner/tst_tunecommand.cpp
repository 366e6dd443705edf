// SPDX-License-Identifier: GPL-3.0-or-later
// clwb tune and tune-merge, with real workers.
#include "tests/support/commandline.h"
#include "tests/support/files.h"
#include <QJsonArray>

namespace clwb::test {

class TuneCommandTest : public QObject
{
    Q_OBJECT

    const QByteArray m_doubling = readFile(fixture("tuning/failing.cl"));
    std::unique_ptr<Scratch> m_folder;
    Device m_device;

    QStringList problem() const
    {
        return {
            "tune",  m_folder->path("k.cl"), "--json", "--store", m_folder->path("store"), "--global", "4096", "--arg",
            "b=4096"};
    }
    Reply tune(const QStringList &arguments) const { return runClwb(problem() + arguments); }
    Reply tuneFile(const QString &name, const QByteArray &text, const QStringList &arguments = {}) const
    {
        return runClwb(QStringList{"tune", m_folder->write(name, text), "--json", "--store", m_folder->path("store")} +
                       arguments);
    }
    static QJsonObject bestOf(const Reply &reply) { return reply["best"]["parameters"].toObject(); }
    static QByteArray countsOf(const Reply &reply)
    {
        return QJsonDocument(reply["counts"].toObject()).toJson(QJsonDocument::Compact).replace('"', "");
    }

private slots:
    void initTestCase()
    {
        Session session;
        m_device = testDevice(session);
    }

    void init()
    {
        m_folder = std::make_unique<Scratch>();
        m_folder->write("k.cl", m_doubling);
    }

    void aMacroThatSharesOutTheWorkIsTuned()
    {
        const Reply reply = runClwb({"tune", fixture("cases/tuner-drops-macro/k.clwb"), "--budget", "3", "--json",
                                     "--store", m_folder->path("store")});
        QVERIFY2(bestOf(reply).contains("PER"), reply.output);
    }

    void theSizesGoWithTheValues()
    {
        const Reply reply =
            runClwb({"tune", fixture("cases/rounded-sizes/k.clwb"), "--param", "TX=3", "--param", "TY=8", "--param",
                     "G=4", "--json", "--store", m_folder->path("store"), "--header", m_folder->path("best.h")});
        QCOMPARE(reply["trials"][0]["launches"][0]["global"].toArray(), (QJsonArray{36, 64}));
        QCOMPARE(reply["best"]["launches"][0]["local"].toArray(), (QJsonArray{4, 4}));
        VERIFY_CONTAINS(QString::fromUtf8(readFile(m_folder->path("best.h"))), "global size 36");
    }

    void replaysACacheOfKernelTuner()
    {
        const QString cache = m_folder->write(
            "cache.json", R"({"tune_params_keys": ["a"], "cache": {"1": {"a": 1, "time": 2.5, "times": [2.5]},
            "2": {"a": 2, "time": 1.5}, "3": {"a": 3, "time": "CompilationFailedConfig"}, "4": {"a": 4, "time": "InvalidConfig"}}})");
        const Reply reply = runClwb({"tune", "--replay", cache, "--json"});
        QCOMPARE(reply["best"]["time_ms"].toDouble(), 1.5);
        QCOMPARE(countsOf(reply), "{build-failed:1,ok:2}");
    }

    void everyFailureIsCountedAndTheSearchGoesOn()
    {
        SKIP_UNLESS_CPU(m_device);
        const Reply reply = tune({"--param", "MODE=0..4", "--param", "@local=64,1048576", "--timeout", "1", "--header",
                                  m_folder->path("best.h")});
        QCOMPARE(reply.exitCode, 0);
        QCOMPARE(countsOf(reply), "{build-failed:1,crashed:1,invalid-launch:5,ok:1,timed-out:1,wrong-result:1}");
        QCOMPARE(reply["space"]["pruned"].toInt(), 5);
        QCOMPARE(bestOf(reply), (QJsonObject{{"MODE", 0}, {"@local", 64}}));
        QVERIFY(reply["best"]["time_ms"].toDouble() > 0);
        VERIFY_CONTAINS(readTextFile(m_folder->path("best.h")), "#define MODE 0\n");
    }

    void aKernelOfKernelTunerGetsItsMacros()
    {
        const Scratch folder;
        folder.write("k.cl", "#if kernel_tuner != 1 || grid_size_x * block_size_x != 64 || grid_size_y != "
                             "1\n#error\n#endif\n__kernel void k(__global int *a) { a[get_global_id(0)] = 1; }");
        const QString problem = folder.write(
            "p.json", R"({"ConfigurationSpace": {"TuningParameters": [{"Name": "block_size_x", "Values": "[16, 32]"}]},
"KernelSpecification": {"Language": "OpenCL", "KernelName": "k", "KernelFile": "k.cl", "ProblemSize": [64],
"Arguments": [{"Name": "a", "Type": "int32", "Size": 64, "FillType": "Constant", "FillValue": 0}]}})");
        QCOMPARE(runClwb({"tune", problem, "--fresh", "--json"})["counts"]["ok"], 2);
    }

    void whatCannotBeTrustedNeverWins()
    {
        SKIP_UNLESS_CPU(m_device);
        const Reply outside = tune({"--param", "MODE=5"});
        QCOMPARE(outside["status"], "wrong-result");
        VERIFY_CONTAINS(QString::fromUtf8(outside.output), "launch-out-of-bounds");
        // The host's clock agrees with the events, so it is the count of operations that is wrong.
        QVERIFY(tuneFile("k.clwb", "format = 2\noperations = 1e18\n[tune.parameters]\nMODE = 0")["best"].isObject());
        const Reply noBaseline = tune({"--param", "MODE=1,2"});
        QCOMPARE(noBaseline["status"], "build-failed");
        VERIFY_CONTAINS(QString::fromUtf8(noBaseline.output), "tune-no-baseline");
    }

    void aMacroThatChangesNothingIsPointedOut()
    {
        const auto warnings = [&](const QString &parameter) {
            const Reply reply = tune({"--param", "MODE=0", "--param", parameter, "--workers", "1"});
            return reply["status"] == "ok" ? QString::fromUtf8(reply.output) : QString("failed");
        };
        VERIFY_CONTAINS(warnings("MOED=1,2"), "Neither the source nor the experiment uses MOED");
        m_folder->write("k.cl", "#define TAPS 16\n#ifndef UNROLL\n#define UNROLL 1\n#endif\n" + m_doubling);
        VERIFY_CONTAINS(warnings("TAPS=8,16"), "The source defines TAPS itself");
        QVERIFY(!warnings("UNROLL=1,2").contains(QRegularExpression("tune-macro-idle|^failed")));
    }

    void aReferenceOutranksTheFirstValues()
    {
        m_folder->write("r.cl", "__kernel void r(__global const float *a, __global float *b) { b[get_global_id(0)] = 2 "
                                "* a[get_global_id(0)]; }");
        const Reply reply = tuneFile("k.clwb", "format = 1\n[reference]\nsource = 'r.cl'\nkernel = 'r'",
                                     {"--param", "MODE=1,2,0", "--workers", "1"});
        QCOMPARE(countsOf(reply), "{build-failed:1,ok:1,wrong-result:1}");
        QCOMPARE(bestOf(reply)["MODE"], 0);
    }

    void aKilledSearchResumesAndAChangeStartsAnew()
    {
        SKIP_UNLESS_CPU(m_device);
        const QStringList space = {"--param",   "MODE=0,2,4", "--strategy", "exhaustive",
                                   "--workers", "1",          "--timeout",  "3"};
        QProcess killed;
        killed.start(QCoreApplication::applicationDirPath() + "/clwb",
                     problem() + space << "--device" << wantedDevice());
        const auto stored = [this] {
            return QFileInfo::exists(m_folder->path("store")) && readFile(m_folder->path("store")).contains("MODE=2") &&
                   !QFileInfo::exists(m_folder->path("store-journal"));
        };
        QTRY_VERIFY_WITH_TIMEOUT(stored(), 120'000);
        killed.kill();
        killed.waitForFinished();
        const QStringList two = space + QStringList{"--budget", "2"};
        QCOMPARE(tune(two)["reused"], 2);
        QCOMPARE(tune(two + QStringList{"--fresh"})["reused"], 0);

        const QStringList fromFile =
            two + QStringList{"--arg", "a=@" + m_folder->write("a.csv", QByteArray("1\n").repeated(4096))};
        QCOMPARE(tune(fromFile)["reused"], 0);
        QCOMPARE(tune(fromFile)["reused"], 2);
        m_folder->write("a.csv", QByteArray("2\n").repeated(4096));
        QCOMPARE(tune(fromFile)["reused"], 0);
        QProcessEnvironment otherDevice = QProcessEnvironment::systemEnvironment();
        otherDevice.insert("POCL_DEVICES", "basic");
        QCOMPARE(runClwb(problem() + two, {}, otherDevice)["reused"], 0);
        m_folder->write("k.cl", QByteArray(m_doubling).replace("2 * a[i]", "a[i] + a[i]"));
        QCOMPARE(tune(two)["reused"], 0);
    }

    void aSearchBeginsWithTheBestOfTheSameKernelElsewhere()
    {
        const auto tried = [this](int size, const QString &list, const QStringList &more = {}) {
            const Reply reply =
                tune(QStringList{"--param", "MODE=0,2", "--param", "X=" + list, "--arg", QString("n=%1").arg(size),
                                 "--strategy", "exhaustive", "--workers", "1", "--budget", "3"} +
                     more);
            QStringList order;
            for (const auto &trial : reply["trials"].toArray()) {
                const QJsonObject values = trial.toObject()["parameters"].toObject();
                order.append(QString("%1/%2").arg(values["MODE"].toInt()).arg(values["X"].toInt()));
            }
            return order.join(u' ') + QString(", %1 reused").arg(reply["reused"].toInt());
        };
        QCOMPARE(tried(4096, "7,50"), "0/7 0/50 2/7, 0 reused");
        // Neither the wrong one nor the one that this space lacks.
        QCOMPARE(tried(4000, "1..9"), "0/1 0/7 0/2, 0 reused");
        QCOMPARE(tried(3000, "1..9", {"--fresh"}), "0/1 0/2 0/3, 0 reused");
        m_folder->write("k.cl", QByteArray(m_doubling).replace("2 * a[i]", "3 * a[i]"));
        QCOMPARE(tried(4000, "1..9"), "0/1 0/2 0/3, 0 reused");
    }

    void vectorWidthsGetTheSameInputsAndAStepCanBeTheObjective()
    {
        m_folder->write("k.cl", readFile(fixture("tuning/two_steps.cl")));
        const QByteArray experiment = readFile(fixture("tuning/two_steps.clwb"));
        const Reply whole = tuneFile("k.clwb", experiment);
        QCOMPARE(countsOf(whole), "{ok:2}");
        const Reply step =
            tuneFile("k.clwb", experiment, {"--objective", "first", "--save", m_folder->path("best.clwb")});
        // Two million dependent operations against one.
        QVERIFY(step["best"]["time_ms"].toDouble() < whole["best"]["time_ms"].toDouble());
        QCOMPARE(Experiment::load(m_folder->path("best.clwb")).tuned[m_device.name]["T"], bestOf(step)["T"].toString());
        QCOMPARE(runClwb({"run", m_folder->path("best.clwb"), "--tuned"}).exitCode, 0);
        QCOMPARE(runClwb({"run", m_folder->path("k.clwb"), "--tuned"}).exitCode, 2);
        QCOMPARE(tuneFile("k.clwb", experiment, {"--objective", "3"}).exitCode, 2);
    }

    void aLostShardIsReportedAndCanBeRunAgain()
    {
        const auto file = [this](int shard) { return m_folder->path(QString("shard-%1.json").arg(shard)); };
        const auto search = [&](int shard) {
            return tune({"--param", "MODE=0,2", "--param", "UNUSED=1..3", "--shard", QString("%1/3").arg(shard),
                         "--out", file(shard)});
        };
        search(1);
        search(3);
        const QStringList merge = {
            "tune-merge", file(1), file(2), file(3), "--json", "--out", m_folder->path("all.json")};
        const Reply partial = runClwb(merge);
        QCOMPARE(partial.exitCode, 1);
        QCOMPARE(partial["missing"], QJsonArray{2});
        VERIFY_CONTAINS(partial["findings"][0]["fix"].toString(), "--shard 2/3");
        search(2);
        const Reply merged = runClwb(merge);
        QCOMPARE(merged.exitCode, 0);
        QCOMPARE(countsOf(merged), "{ok:3,wrong-result:3}");
        const Reply replayed =
            runClwb({"tune", "--replay", m_folder->path("all.json"), "--budget", "9", "--seed", "2", "--json"});
        QCOMPARE(replayed["best"]["time_ms"], merged["best"]["time_ms"]);
    }

    void bothDialectsOfT1Run()
    {
        const QByteArray common = R"({"ConfigurationSpace": {
            "TuningParameters": [{"Name": "MODE", "Type": "uint", "Values": "[0, 2]"},
                                 {"Name": "block_size_x", "Type": "int", "Values": "[2**i for i in range(5, 8)]"}],
            "Conditions": [{"Parameters": ["block_size_x"], "Expression": "32 < block_size_x <= 64"}]},
          "KernelSpecification": {"Language": "OpenCL", "KernelName": "twice", "KernelFile": "k.cl", SIZES,
            "Arguments": [{"Type": "float", "MemoryType": "Vector", "Size": COUNT, "FillType": FILL, "FillValue": 3},
                          {"Name": "out", "Type": "float", "MemoryType": "Vector", "Size": COUNT, "FillType": "Constant"},
                          {"Type": "int32", "MemoryType": "Scalar", "FillValue": 1000}]}})";
        const QByteArray kernelTuner = QByteArray(common)
                                           .replace("SIZES", R"("ProblemSize": [1000])")
                                           .replace("COUNT", R"("ProblemSize[0] + max(MODE) - 2")")
                                           .replace("FILL", "\"Random\"");
        QCOMPARE(countsOf(tuneFile("kt.json", kernelTuner)), "{ok:1,wrong-result:1}");
        const float six = 6;
        m_folder->write("out.bin", QByteArray(reinterpret_cast<const char *>(&six), sizeof six).repeated(1000));
        const QByteArray ktt =
            QByteArray(common).replace("COUNT", "1000").replace("FILL", "\"Constant\"").replace("SIZES", R"(
            "GlobalSizeType": "CUDA", "GlobalSize": {"X": "1024 / block_size_x"}, "LocalSize": {"X": "block_size_x"},
            "ReferenceArguments": [{"TargetName": "out", "FillType": "BinaryRaw", "DataSource": "out.bin"}])");
        const Reply reply = tuneFile("ktt.json", ktt);
        QCOMPARE(countsOf(reply), "{ok:1,wrong-result:1}");
        QCOMPARE(reply["best"]["checked_against"], "reference");
        QCOMPARE(tuneFile("cuda.json", QByteArray(ktt).replace("OpenCL", "CUDA")).exitCode, 2);
    }

    void mistakesAreBadInput()
    {
        for (const QStringList &mistake : QList<QStringList>{{"--budget", "0"},
                                                             {"--shard", "0/2"},
                                                             {"--strategy", "lucky"},
                                                             {"--constraint", "MODE <"},
                                                             {"--param", "MODE=3"},
                                                             {"--out", m_folder->path("k.cl")},
                                                             {"--out", m_folder->path("no/r.json")}}) {
            const Reply reply = tune(QStringList{"--param", "MODE=0,2"} + mistake);
            QVERIFY2(reply.exitCode == 2 && reply["best"].isNull() && reply["counts"].isObject(),
                     reply.output.constData());
        }
    }
};

} // namespace clwb::test

QTEST_GUILESS_MAIN(clwb::test::TuneCommandTest)
#include "tst_tunecommand.moc"
