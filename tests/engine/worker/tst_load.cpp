// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/statistics/energy.h"
#include "engine/worker/load/loadmonitor.h"
#include "tests/support/files.h"

#include <atomic>

using namespace clwb;

class TestLoad : public QObject
{
    Q_OBJECT

    static constexpr quint32 amd = 0x1002;
    static constexpr quint32 intel = 0x8086;
    std::unique_ptr<test::Scratch> m_root;

    QString root() const { return m_root->path("."); }

    void stageCard(const QString &card, const QString &pci, quint32 vendor,
                   const QMap<QString, QByteArray> &files) const
    {
        m_root->write("sys/devices/" + pci + "/vendor", "0x" + QByteArray::number(vendor, 16) + '\n');
        for (const QString &name : {card, QString(card + "-DP-1")}) {
            QDir().mkpath(m_root->path("sys/class/drm/" + name));
            QFile::link(m_root->path("sys/devices/" + pci), m_root->path("sys/class/drm/" + name + "/device"));
        }
        for (const auto &[name, text] : files.asKeyValueRange())
            m_root->write("sys/class/drm/" + card + u'/' + name, text + '\n');
    }

    void stageClient(int descriptor, int client, const QByteArray &lines, const QByteArray &pci = "0000:00:02.0") const
    {
        m_root->write(QString("proc/self/fdinfo/%1").arg(descriptor),
                      "pos:\t0\ndrm-client-id:\t" + QByteArray::number(client) + "\ndrm-pdev:\t" + pci + '\n' + lines);
    }

    static LoadSample sampleOf(LoadSource &source, qint64 ns = 0)
    {
        LoadSample sample{ns};
        source.read(sample);
        return sample;
    }

private slots:
    void init() { m_root = std::make_unique<test::Scratch>(); }

    void sysfsIsReadForTheRightCard()
    {
        stageCard("card0", "0000:00:02.0", intel, {{"gt_act_freq_mhz", "1300"}});
        stageCard("card1", "0000:03:00.0", amd,
                  {{"device/gpu_busy_percent", "73"},
                   {"device/mem_info_vram_used", "8589934592"},
                   {"device/hwmon/hwmon4/freq1_input", "2450000000"}});
        stageCard("card2", "0000:04:00.0", amd, {{"device/gpu_busy_percent", "garbage"}});

        const auto discrete = openSysfs({amd, "0000:03:00.0"}, root());
        QVERIFY(discrete);
        const LoadSample sample = sampleOf(*discrete);
        QCOMPARE(QList({sample.computing, sample.copying, sample.clockMhz, sample.memoryBytes}),
                 QList({73.0, -1.0, 2450.0, 8589934592.0}));

        const auto integrated = openSysfs({intel}, root());
        QVERIFY(integrated);
        QCOMPARE(sampleOf(*integrated).clockMhz, 1300);
        QCOMPARE(sampleOf(*integrated).computing, -1);

        QVERIFY(!openSysfs({amd}, root())); // either of two
        QVERIFY(!openSysfs({amd, "0000:04:00.0"}, root()));
        QVERIFY(!openSysfs({amd, "0000:05:00.0"}, root()));
    }

    void fdinfoKeepsCopyingAndComputingApart()
    {
        const auto stage = [this](int computeMs, int copyMs) {
            const QByteArray lines = QString("drm-engine-render:\t0 ns\ndrm-engine-compute:\t%1000000 ns\n"
                                             "drm-engine-capacity-compute:\t2\ndrm-engine-copy:\t%2000000 ns\n"
                                             "drm-memory-vram:\t3 MiB\ndrm-resident-vram:\t3 MiB\n"
                                             "drm-resident-gtt:\t1024 KiB\n")
                                         .replace("%1", QString::number(computeMs))
                                         .replace("%2", QString::number(copyMs))
                                         .toLatin1();
            stageClient(5, 7, lines);
            stageClient(6, 7, lines);
            stageClient(8, 9, lines, "0000:03:00.0");
        };
        QVERIFY(!openFdinfo({intel, "0000:00:02.0"}, root()));
        stage(1000, 500);
        const auto source = openFdinfo({intel, "0000:00:02.0"}, root());
        QVERIFY(source);
        QCOMPARE(sampleOf(*source).computing, -1);

        stage(1120, 525);
        const LoadSample sample = sampleOf(*source, 100'000'000);
        QCOMPARE(QList({sample.computing, sample.copying, sample.memoryBytes}), QList({60.0, 25.0, 4194304.0}));
        stage(1100, 525);
        QCOMPARE(sampleOf(*source, 200'000'000).computing, 0);
        stage(1140, 525);
        QCOMPARE(sampleOf(*source, 300'000'000).computing, 10);
        source->restart();
        QCOMPARE(sampleOf(*source, 400'000'000).computing, -1);
    }

    void fdinfoMayCountCycles()
    {
        stageClient(5, 1, "drm-cycles-ccs:\t100\ndrm-total-cycles-ccs:\t1000\n");
        const auto source = openFdinfo({intel, "0000:00:02.0"}, root());
        QVERIFY(source);
        sampleOf(*source);
        stageClient(5, 1, "drm-cycles-ccs:\t400\ndrm-total-cycles-ccs:\t2000\n");
        const LoadSample sample = sampleOf(*source, 1);
        QCOMPARE(QList({sample.computing, sample.copying}), QList({30.0, -1.0}));
    }

    void windowsCountersGiveOurBusiestEngines()
    {
        const QString card = "_luid_0x00000000_0x0000C2E3_phys_0";
        LoadSample sample;
        readGpuCounters({{"pid_12" + card + "_eng_0_engtype_3D", 15},
                         {"pid_12" + card + "_eng_1_engtype_Compute_0", 104},
                         {"pid_12" + card + "_eng_2_engtype_Copy", 30},
                         {"pid_12" + card + "_eng_3_engtype_Copy", 0},
                         {"pid_123" + card + "_eng_2_engtype_Copy", 90}},
                        {{"pid_12" + card, 4096}, {"pid_123" + card, 1}}, 12, sample);
        QCOMPARE(QList({sample.computing, sample.copying, sample.memoryBytes}), QList({100.0, 30.0, 4096.0}));
    }

    void nvmlIsOpenedAtRunTime()
    {
        const auto source = openNvml({0x10de, "0000:65:00.0"}, STANDIN_NVML);
        QVERIFY(source);
        const LoadSample sample = sampleOf(*source);
        QCOMPARE(QList({sample.computing, sample.copying, sample.clockMhz, sample.memoryBytes}),
                 QList({87.0, -1.0, 1980.0, -1.0}));
        QVERIFY(!openNvml({0x10de, "0000:66:00.0"}, STANDIN_NVML));
        QVERIFY(!openNvml({amd, "0000:65:00.0"}, STANDIN_NVML));
        QVERIFY(!openNvml({0x10de, "0000:65:00.0"}, m_root->path("missing.so")));
    }

    void energyComesFromACounterOrFromThePower()
    {
        const auto nvml = openNvml({0x10de, "0000:65:00.0"}, STANDIN_NVML);
        const QList<LoadSample> samples = {sampleOf(*nvml, 100'000'000), sampleOf(*nvml, 200'000'000),
                                           sampleOf(*nvml, 500'000'000)};
        QCOMPARE(samples[1].watts, 300.0);
        QCOMPARE(energyOf(samples).value_or(Energy()).text(),
                 "The whole card used 60.0 J in 400 ms, at a mean of 150 W.");
        QVERIFY(!energyOf(samples.first(1)));
        nvml->restart();
        QCOMPARE(sampleOf(*nvml, 600'000'000).watts, -1.0);

        stageCard("card0", "0000:03:00.0", amd,
                  {{"device/gpu_busy_percent", "73"}, {"device/hwmon/hwmon4/power1_average", "212000000"}});
        QCOMPARE(sampleOf(*openSysfs({amd}, root())).watts, 212.0);
        stageCard("card1", "0000:04:00.0", intel,
                  {{"gt_act_freq_mhz", "1300"}, {"device/hwmon/hwmon1/energy1_input", "1000000"}});
        const auto arc = openSysfs({intel}, root());
        sampleOf(*arc);
        stageCard("card1", "0000:04:00.0", intel, {{"device/hwmon/hwmon1/energy1_input", "10000000"}});
        QCOMPARE(sampleOf(*arc, 100'000'000).watts, 90.0);
    }

    void monitorSamplesOnlyDuringLongRuns()
    {
        stageCard("card0", "0000:03:00.0", amd, {{"device/gpu_busy_percent", "73"}});
        LoadMonitor monitor({amd}, root());
        std::atomic<int> heard = 0;
        RunRecord record;
        monitor.begin([&](const LoadSample &) { ++heard; });
        monitor.end(record);
        QTest::qWait(2 * LoadMonitor::intervalMs);
        QCOMPARE(heard, 0);
        QVERIFY(record.load.isEmpty() && !record.loadSources);

        monitor.begin([&](const LoadSample &) { ++heard; });
        QTRY_VERIFY(heard >= 2);
        monitor.end(record);
        QTest::qWait(2 * LoadMonitor::intervalMs);
        QCOMPARE(record.load.size(), heard);
        QCOMPARE(record.load[1].computing, 73);
        QVERIFY(record.load[1].ns > record.load[0].ns);
        QCOMPARE(record.loadSources, QStringList{"sysfs"});
    }

    void monitorSaysThatThereIsNoSource()
    {
        LoadMonitor monitor({amd}, root());
        RunRecord record;
        const auto findsOut = [&] {
            monitor.begin([](const LoadSample &) {});
            QTest::qWait(2 * LoadMonitor::intervalMs);
            monitor.end(record);
            return record.loadSources.has_value();
        };
        QTRY_VERIFY(findsOut());
        QCOMPARE(record.loadSources, QStringList());
        QVERIFY(record.load.isEmpty());
    }
};

QTEST_GUILESS_MAIN(TestLoad)
#include "tst_load.moc"
