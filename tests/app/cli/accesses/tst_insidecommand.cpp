// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/tools/accesses/accessfile.h"
#include "engine/tools/accesses/recorder.h"
#include "tests/support/commandline.h"
#include "tests/support/files.h"

#include <QDir>

using namespace clwb;
using namespace clwb::test;

class TestInsideCommand : public QObject
{
    Q_OBJECT

    Scratch m_folder;
    QString m_sample = fixture("formats/accesses-v1.accesses");

    /// What it printed, and how it ended if that was badly.
    static QString outputOf(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        process.waitForFinished(-1);
        const bool ok = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
        return QString::fromUtf8(process.readAll()) + (ok ? QString() : process.errorString());
    }

private slots:
    void recordsSavesAndAnswersFromTheFile()
    {
        const QString kernel =
            m_folder.write("k.cl", "__kernel void k(__global int *x)\n{ x[get_global_id(0) * 8] = 7; }");
        const QString saved = m_folder.path("k.accesses");
        const QStringList run = {"inside", kernel, "--global", "64", "--local", "32", "--arg", "x=512"};
        const Reply recorded = runClwb(run + QStringList{"--save", saved, "--no-source", "--json"});
        QCOMPARE(recorded["status"], "ok");
        QCOMPARE(recorded["counts"]["transactions"], 64);
        QCOMPARE(recorded["lines"][0]["cost"]["ideal"], 8);
        QVERIFY(inside::loadAccesses(saved).sources[0].text.isEmpty());

        const Reply read = runClwb({"inside", saved, "--segment", "128", "--element", "x=8*33", "--steps", "--json"});
        QCOMPARE(read["counts"]["transactions"], 16);
        QCOMPARE(read["element"][0]["line"], 2);
        QCOMPARE(read["element"][0]["access"]["item"], QJsonArray{33});
        QCOMPARE(read["launches"][0]["groups"][1]["steps"][0]["accesses"][1]["index"], 264);
        VERIFY_CONTAINS(QString::fromUtf8(runClwb({"inside", saved}).output), "A model, not a measurement");
        QCOMPARE(runClwb(run + QStringList{"--save", kernel}).exitCode, 2);
        VERIFY_CONTAINS(QString::fromUtf8(readFile(kernel)), "__kernel");
    }

    void withoutClangOnlyReads()
    {
        QProcessEnvironment bare = QProcessEnvironment::systemEnvironment();
        bare.insert("PATH", m_folder.path("nothing"));
        const Reply refused = runClwb({"inside", bundledPath("kernels/examples/vector_add.clwb"), "--json"}, {}, bare);
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused["findings"][0]["message"].toString(), "needs Clang");
        QVERIFY(refused["counts"].isNull());
        QCOMPARE(refused["launches"], QJsonArray());
        const Reply read = runClwb({"inside", m_sample, "--json"}, {}, bare);
        QCOMPARE(read["accesses"], 4 * 16 * 16);
        QCOMPARE(read["counts"]["barriers"], 4);
    }

    void refusesBadFilesAndOptions()
    {
        const auto complaint = [&](const QStringList &arguments) {
            const Reply reply = runClwb(QStringList{"inside"} + arguments);
            return reply.exitCode == 2 ? QString::fromUtf8(reply.errors) : QString();
        };
        const QByteArray good = readFile(m_sample);
        QByteArray flipped = good;
        flipped[good.size() / 2] = static_cast<char>(~good[good.size() / 2]);
        VERIFY_CONTAINS(complaint({m_folder.write("a.accesses", "hello")}), "not a recording");
        VERIFY_CONTAINS(complaint({m_folder.write("a.accesses", good.chopped(9))}), "damaged or cut off");
        VERIFY_CONTAINS(complaint({m_folder.write("a.accesses", flipped)}), "damaged or cut off");
        VERIFY_CONTAINS(
            complaint({m_folder.write("a.accesses", QByteArray(good).replace("Accesses\x01", "Accesses\x02"))}),
            "newer");
        inside::AccessRecording wrong = inside::loadAccesses(m_sample);
        wrong.launches[0].groups[0].steps[0].accesses[0].array = 9;
        saveAccesses(m_folder.path("a.accesses"), wrong);
        VERIFY_CONTAINS(complaint({m_folder.path("a.accesses")}), "damaged");
        VERIFY_CONTAINS(complaint({m_sample, "--element", "nobody=1"}), "in, tile, out");
        VERIFY_CONTAINS(complaint({m_sample, "--warp", "0"}), "--warp");
        VERIFY_CONTAINS(complaint({m_sample, "--global", "8"}), "already recorded");
        VERIFY_CONTAINS(complaint({m_sample, "--host", "rust"}), "c or cpp");
    }

    void hostCallsCompileAndGiveTheExperimentsResult_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("c") << "c";
        QTest::newRow("c++") << "c++";
    }
    void hostCallsCompileAndGiveTheExperimentsResult()
    {
        QFETCH(QString, language);
        const QByteArray source =
            "typedef struct { char a; float b; } Pair; "
            "__kernel void add(__global const int *now, __global int *next, __local int *t, int n, int square, "
            "float2 v, Pair p) { int i = get_global_id(0); t[0] = 0; next[i] = now[i] + n + square + v.y + p.b; } "
            "__kernel void look(__global int *part, read_only image2d_t picture, sampler_t s) "
            "{ part[0] += read_imagef(picture, s, (int2)(1, 0)).x; }";
        m_folder.write("h.cl", source);
        const QString experiment = m_folder.write(
            "h.clwb",
            "format = 1\n[buffers]\nnow = 2048\nnext = 2048\npicture = '2 x 1 as float4'\n"
            "[[steps]]\nkernel = 'add'\nglobal = 2048\nlocal = 1\nrepeat = 3\ncounter = 'r'\nswap = ['now', 'next']\n"
            "arguments = { t = '1 + r', n = '10 * r', square = 'r * r', v = '0.5, 100', p = '1, 1000' }\n"
            "[[steps]]\nkernel = 'look'\nglobal = 1\narguments = { part = 'now + 1024' }\n");
        const Reply reply = runClwb({"inside", experiment, "--host", language, "--json"});
        QVERIFY2(reply.exitCode == 0, reply.output.constData());
        const QString listing = reply["host"].toString();
        static const QRegularExpression parameter(R"(\*(\w+Data))");
        QStringList data;
        for (const QRegularExpressionMatch &match : parameter.globalMatch(listing))
            data.append(match.captured(1));
        const QString program = listing +
                                "#include <stdio.h>\nint nowData[2048], nextData[2048];\n"
                                "float pictureData[8] = {0, 0, 0, 0, 50000};\nint main(void) {\nint timed = run(\"" +
                                QString::fromUtf8(source) + "\", " + data.join(", ") +
                                ") > 0;\nprintf(\"%d %d %d\", timed, nowData[0], nowData[1024]);\n}\n";
        const QString path = m_folder.write("host.txt", program.toUtf8());
        QCOMPARE(
            outputOf(CXX_PROGRAM, {"-Wall", "-Werror", "-x", language, path, "-o", m_folder.path("host"), "-lOpenCL"}),
            "");
        QCOMPARE(outputOf(m_folder.path("host"), {}), "1 3335 53335");
    }
};

QTEST_GUILESS_MAIN(TestInsideCommand)
#include "tst_insidecommand.moc"
