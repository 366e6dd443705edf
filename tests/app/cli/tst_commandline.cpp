// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/commandline.h"
#include "tests/support/files.h"

using namespace clwb;
using namespace clwb::test;

class TestCommandLine : public QObject
{
    Q_OBJECT

    Scratch m_folder;
    const QString m_scale = m_folder.write("scale.cl", "__kernel void other() {}\n"
                                                       "__kernel void scale(__global float *x, float by)"
                                                       "{ x[get_global_id(0)] *= by + EXTRA; }");

private slots:
    void listsDevices()
    {
        const Reply reply = runClwb({"devices", "--json"});
        QCOMPARE(reply.exitCode, 0);
        QCOMPARE(reply["status"], "ok");
        const QJsonValue device = reply["platforms"][0]["devices"][0];
        QCOMPARE(device["id"], "0:0");
        QCOMPARE(device["properties"]["CL_DEVICE_NAME"], device["name"]);
        QVERIFY(device["properties"]["CL_DEVICE_MAX_COMPUTE_UNITS"].toInt() > 0);
        VERIFY_CONTAINS(QString::fromUtf8(runClwb({"devices", "--all"}).output), "CL_DEVICE_LOCAL_MEM_SIZE");
    }

    void buildsAndReportsErrors()
    {
        const Reply failed = runClwb({"--json", "build", m_scale});
        QCOMPARE(failed.exitCode, 1);
        QCOMPARE(failed["status"], "build-failed");
        QCOMPARE(failed["diagnostics"][0]["line"], 2);
        QCOMPARE(failed["diagnostics"][0]["file"], m_scale);
        QCOMPARE(failed["findings"][0]["line"], 2);
        VERIFY_CONTAINS(failed["log"].toString(), "EXTRA");

        const Reply built = runClwb({"build", m_scale, "--options", "-DEXTRA=1 -cl-mad-enable", "--json"});
        QCOMPARE(built.exitCode, 0);
        QCOMPARE(built["kernels"][1]["name"], "scale");
        QCOMPARE(built["kernels"][1]["arguments"][1]["name"], "by");
    }

    void runsAndDumpsOneRunsResult()
    {
        const QString dump = m_folder.path("x.csv");
        const QStringList command = {"run",      m_scale,  "--kernel", "scale", "--param", "EXTRA=1",
                                     "--global", "2 * 2",  "--local",  "2",     "--arg",   "x=4:index",
                                     "--arg",    "by=0.5", "--repeat", "5",     "--json"};
        const Reply reply = runClwb(command + QStringList{"--dump", "x=" + dump});
        QCOMPARE(reply.exitCode, 0);
        QCOMPARE(reply["verdict"], "unchecked");
        QCOMPARE(reply["kernel_ns"]["samples"].toArray().size(), 5);
        QVERIFY(reply["kernel_ns"]["min"].toDouble() <= reply["kernel_ns"]["median"].toDouble());
        QCOMPARE(readFile(dump), "0\n1.5\n3\n4.5\n");

        QCOMPARE(runClwb(command + QStringList{"--expect", "x=" + dump})["verdict"], "correct");
        const Reply wrong = runClwb(command + QStringList{"--expect", "x=" + dump, "--arg", "by=2"});
        QCOMPARE(wrong["status"], "wrong-result");
        QCOMPARE(wrong.exitCode, 1);
    }

    void failuresKeepTheirKeys_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("status");
        QTest::newRow("flag") << QStringList{"--no-such-flag"} << "bad-input";
        QTest::newRow("argument") << QStringList{"--arg", "y=1"} << "bad-input";
        QTest::newRow("expression") << QStringList{"--global", "1 +"} << "bad-input";
        QTest::newRow("file") << QStringList{"--arg", "out=@absent.npy"} << "bad-input";
        QTest::newRow("repeat") << QStringList{"--repeat", "0"} << "bad-input";
        QTest::newRow("launch") << QStringList{"--global", "1000", "--local", "64"} << "invalid-launch";
        QTest::newRow("device") << QStringList{"--device", "9:9"} << "no-device";
    }

    void failuresKeepTheirKeys()
    {
        QFETCH(QStringList, options);
        QFETCH(QString, status);
        const Reply reply = runClwb(QStringList{"run", fixture("mistakes/uneven_groups.cl"), "--json"} + options);
        QCOMPARE(reply["status"], status);
        QCOMPARE(reply.exitCode, status == "bad-input" ? 2 : 1);
        for (const char *key : {"log", "diagnostics", "kernels", "output", "verdict"})
            QVERIFY2(!reply[key].isUndefined(), key);
        QVERIFY(reply["kernel_ns"]["median"].isNull());
        QVERIFY(!reply["findings"][0]["message"].toString().isEmpty());
    }

    void worksWithoutOpenCl()
    {
        for (const QString &program : QStringList{"clwb", "clworkbench", "clwb-worker"}) {
            QProcess ldd;
            ldd.start("ldd", {QCoreApplication::applicationDirPath() + u'/' + program});
            QVERIFY(ldd.waitForFinished());
            const QByteArray libraries = ldd.readAll();
            QVERIFY(libraries.contains("libQt6Core") && !libraries.contains("OpenCL"));
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("OCL_ICD_VENDORS", m_folder.path(""));
        const Reply reply = runClwb({"devices", "--json"}, {}, environment);
        QCOMPARE(reply["status"], "no-device");
        QCOMPARE(reply["platforms"], QJsonArray());
        QCOMPARE(runClwb({"build", m_folder.path("absent.cl")}, {}, environment).exitCode, 2);
    }
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "tst_commandline.moc"
