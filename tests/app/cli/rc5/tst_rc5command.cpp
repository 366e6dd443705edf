// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "tests/support/commandline.h"
#include "tests/support/files.h"

#include <csignal>

using namespace clwb::test;

class TestRc5Command : public QObject
{
    Q_OBJECT

    static QStringList practice(const QString &start, const QString &count)
    {
        return QString("rc5 search --json --plain 54686520756e6b6e --cipher 5A282D562A85B72F --iv 07ce591f86149a41 "
                       "--start %1 --count %2")
            .arg(start, count)
            .split(u' ');
    }

    Scratch m_data;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_data.path("data").toUtf8()); }

    void takesAPacket()
    {
        QCOMPARE(runClwb(practice("C9:0C0353C0:D4E10000:1*2^32", ""))["key"].toString(), "c90c0353c0d4e1fe85");
        QCOMPARE(runClwb(practice("C9:0C0353C0:D4E10000:1*2^32", "5")).exitCode, 2);
    }

    void findsThePracticeKey()
    {
        const Reply reply = runClwb(practice("C9:0C0353C0:D4E10000", "2**66"));
        QVERIFY2(reply.exitCode == 0, reply.output);
        QCOMPARE(reply["key"].toString(), "c90c0353c0d4e1fe85");
        QCOMPARE(reply["keys_searched"].toInteger(), 0xFE86);
        QVERIFY(reply["keys_per_second"].toDouble() > 0);
    }

    void endsWithoutAKey()
    {
        const Reply reply = runClwb(practice("c90c0353c0d4e1fe00", "133") << "--core" << "scalar");
        QCOMPARE(reply["status"].toString(), "ok");
        QVERIFY(reply["key"].isNull());
        QCOMPARE(reply["keys_searched"].toInteger(), 133);
        QCOMPARE(reply["core"].toString(), "scalar");
    }

    void badInputNamesItsCause()
    {
        const QList<std::pair<QStringList, QString>> cases = {
            {practice("c90c", "1"), "--start"},
            {practice("c90c0353c0d4e1fe00", "many"), "--count"},
            {practice("ffffffffffffffffff", "2"), "past the last key"},
            {practice("c90c0353c0d4e1fe00", "1") << "--core" << "turbo", "turbo"},
            {{"rc5", "bench", "--json", "--seconds", "0"}, "--seconds"}};
        for (const auto &[arguments, cause] : cases) {
            const Reply reply = runClwb(arguments);
            QCOMPARE(reply.exitCode, 2);
            QVERIFY(reply["keys_per_second"].isNull());
            VERIFY_CONTAINS(reply["findings"][0]["message"].toString(), cause);
        }
    }

    void interruptGivesTheKeyToResumeFrom()
    {
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/clwb",
                      practice("000000000000000000", "2**60") << "--core" << "scalar" << "--device" << wantedDevice());
        QVERIFY(process.waitForStarted());
        // It handles the signal before it starts its worker.
        const QString children = QString("/proc/%1/task/%1/children").arg(process.processId());
        if (!QFile::exists(children))
            QSKIP("this system does not list a process's children");
        const auto hasWorker = [&] {
            QFile file(children);
            return file.open(QIODevice::ReadOnly) && !file.readAll().isEmpty();
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasWorker(), 60'000);
        ::kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished(-1));
        const Reply reply{process.exitCode(), process.readAllStandardOutput()};
        QCOMPARE(reply.exitCode, 1);
        QCOMPARE(reply["status"].toString(), "cancelled");
        const qint64 searched = reply["keys_searched"].toInteger();
        QCOMPARE(reply["resume"]["start"].toString(), QString::number(searched, 16).rightJustified(18, u'0'));
        QCOMPARE(reply["resume"]["count"].toString(), QString::number((qint64{1} << 60) - searched));
    }

    void benchNamesTheFastestCore()
    {
        const Reply reply = runClwb({"rc5", "bench", "--seconds", "0.2", "--json"});
        QVERIFY2(reply.exitCode == 0, reply.output);
        QMap<double, QString> byRate;
        for (const auto &core : reply["cores"].toArray()) {
            QVERIFY(core.toObject().value("passed").toBool());
            byRate[core.toObject().value("keys_per_second").toDouble()] = core.toObject().value("name").toString();
        }
        QVERIFY(byRate.size() >= 4);
        QCOMPARE(reply["core"].toString(), byRate.last());
        QCOMPARE(reply["keys_per_second"].toDouble(), byRate.lastKey());
    }

    void theExperimentRuns()
    {
        const Reply reply = runClwb({"run", clwb::bundledPath("kernels/rc5/rc5.clwb"), "--repeat", "2", "--json"});
        QCOMPARE(reply["verdict"].toString(), "correct");
        QCOMPARE(reply["kernel_ns"]["samples"].toArray().size(), 2);
    }
};

QTEST_GUILESS_MAIN(TestRc5Command)
#include "tst_rc5command.moc"
