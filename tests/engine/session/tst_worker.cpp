// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/session/devicechoice.h"
#include "engine/tools/doctor/listing.h"
#include "tests/support/bench.h"

#include <csignal>
#include <thread>

using namespace clwb;
using namespace clwb::test;

/// Whatever happens to a worker, a request has one outcome and the next one works.
class TestWorker : public QObject
{
    Q_OBJECT

    Bench m_bench;
    const QByteArray m_endless = "__kernel void k(volatile __global int *out) { while (out[0] < 1000) out[1] += 1; }";

    void verifyNextRunWorks()
    {
        const RunRecord record =
            m_bench.run(mistake("local_arg"), "[[steps]]\nglobal = 64\nlocal = 64\narguments.tile = 64");
        VERIFY_STATUS(record.outcome, Status::Ok);
        QCOMPARE(m_bench.numbers(record, "out").value(0), 63);
    }

    static WorkerSpec withVariable(const QString &name, const QString &value)
    {
        WorkerSpec spec = WorkerSpec::local();
        spec.environment.insert(name, value);
        return spec;
    }

    static bool isAlive(qint64 process)
    {
        QFile state(QString("/proc/%1/stat").arg(process));
        return state.open(QIODevice::ReadOnly) && !state.readAll().contains(") Z ");
    }

private slots:
    void listsProperties()
    {
        const Device &device = m_bench.device;
        QVERIFY(device.properties.size() > 100);
        QVERIFY(device.number("CL_DEVICE_GLOBAL_MEM_SIZE") > (1 << 20));
        QCOMPARE(device.property("CL_DEVICE_MAX_WORK_ITEM_SIZES").toArray().size(), 3);
        QVERIFY(device.property("CL_DEVICE_SINGLE_FP_CONFIG").toArray().contains("CL_FP_INF_NAN"));
        QVERIFY(device.property("CL_DEVICE_OPENCL_C_ALL_VERSIONS").toArray().contains("OpenCL C 1.2.0"));
    }

    void ranksDevicesOfAllPlatforms()
    {
        const auto device = [](const char *id, const QString &name, const char *type, int units, bool shared) {
            return Device{QLatin1StringView(id),
                          name,
                          QLatin1StringView(type),
                          name,
                          {{"CL_DEVICE_MAX_COMPUTE_UNITS", units}, {"CL_DEVICE_HOST_UNIFIED_MEMORY", shared}}};
        };
        const QList<Device> all = {
            device("0:0", "Oclgrind", "gpu", 999, false), device("1:0", "Big CPU", "cpu", 128, true),
            device("2:0", "Integrated", "gpu", 96, true), device("3:0", "Card", "gpu", 20, false)};
        const auto ids = [&](const QString &wanted) {
            QString text;
            for (const Device &candidate : candidatesFor(wanted, all))
                text += candidate.id[0];
            return text;
        };
        QCOMPARE(ids(""), "321");
        QCOMPARE(ids("GPU"), "32");
        QCOMPARE(ids("oclg"), "0");
        QCOMPARE(ids("1:0"), "1");
        QCOMPARE(ids("1:1"), "");
    }

    void passesOverABrokenGpu()
    {
        const Scratch vendors;
        vendors.write("broken.icd", STAND_IN_DRIVER "\n");
        vendors.write("pocl.icd", readFile("/etc/OpenCL/vendors/pocl.icd"));
        Session session(withVariable("OCL_ICD_VENDORS", vendors.path("")));
        const DeviceList list = listDevices(session);
        QCOMPARE(candidatesFor({}, list.devices()).value(0).name, "Broken GPU");
        QCOMPARE(session.chooseDevice(list, {}).type, "cpu");

        Job job = m_bench.job("__kernel void k() {}");
        job.device = session.chooseDevice(list, "broken");
        VERIFY_CONTAINS(outcomeReport(session.run(job).outcome), "clCreateContext returned CL_OUT_OF_RESOURCES (-5)");
    }

    void opensOneDriverWithoutALoader()
    {
        WorkerSpec spec = WorkerSpec::local();
        spec.command << "--driver" << readTextFile("/etc/OpenCL/vendors/pocl.icd").trimmed();
        Session session(spec);
        Job job = m_bench.job(mistake("local_arg"));
        job.device = session.chooseDevice(listDevices(session), {});
        VERIFY_STATUS(session.run(job).outcome, Status::Ok);
        QVERIFY(!readFile(QString("/proc/%1/maps").arg(session.worker().processId())).contains("libOpenCL"));
    }

    void noDeviceIsAnOrdinaryState()
    {
        const Scratch empty;
        QCOMPARE(firstId(Session(withVariable("OCL_ICD_VENDORS", empty.path(""))).devices().outcome), "icd-none");
        WorkerSpec filtered = withVariable("OCL_ICD_VENDORS", "/etc/OpenCL/vendors/pocl.icd");
        filtered.environment.insert("POCL_DEVICES", "none");
        const DeviceList list = Session(filtered).devices();
        VERIFY_STATUS(list.outcome, Status::NoDevice);
        QCOMPARE(list.platforms.size(), 1);

        // Libraries of the loader's names that cannot be opened stand for its absence.
        for (const char *name : {"libOpenCL.so.1", "libOpenCL.so"})
            empty.write(QLatin1StringView(name), "");
        const QString path = empty.path("") + u':' + qEnvironmentVariable("LD_LIBRARY_PATH");
        QCOMPARE(firstId(Session(withVariable("LD_LIBRARY_PATH", path)).devices().outcome), "loader-missing");
    }

    void survivesACrash()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        const QByteArray launch = "[buffers]\nout = 1000\n[[steps]]\nglobal = 1024\nlocal = 64\narguments.step = ";
        VERIFY_STATUS(m_bench.run(mistake("write_past_end"), launch + "1").outcome, Status::Ok);
        const RunRecord record = m_bench.run(mistake("write_past_end"), launch + "1048576");
        VERIFY_STATUS(record.outcome, Status::Crashed);
        QCOMPARE(firstId(record.outcome), "launch-out-of-bounds");
        verifyNextRunWorks();
        VERIFY_STATUS(m_bench.run("__kernel void k() { __builtin_trap(); }").outcome, Status::Crashed);
        verifyNextRunWorks();
    }

    void endsAnEndlessKernel()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        const RunRecord record = m_bench.run(m_endless, "timeout = 0.3");
        VERIFY_STATUS(record.outcome, Status::TimedOut);
        QCOMPARE(firstId(record.outcome), "kernel-timed-out");
        verifyNextRunWorks();
    }

    void stopsAnEndlessKernel()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        const Job job = m_bench.job(m_endless, "timeout = 1000");
        m_bench.session.build(job);
        const qint64 worker = m_bench.session.worker().processId();
        std::stop_source stop;
        const std::jthread user([&] {
            QTest::qSleep(1000);
            stop.request_stop();
        });
        VERIFY_STATUS(m_bench.session.run(job, {stop.get_token()}).outcome, Status::Cancelled);
        QTRY_VERIFY(!isAlive(worker));
        verifyNextRunWorks();
    }

    void boundsEndlessOutput()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        const RunRecord record =
            m_bench.run(R"(__kernel void k() { printf("%s\n", "a line of about forty characters, or so"); })");
        QCOMPARE(record.output.size(), protocol::maxOutputBytes);
        QCOMPARE(firstId(record.outcome), "output-cut");
    }

    void replacesAWorkerThatDiedIdle()
    {
        verifyNextRunWorks();
        const qint64 worker = m_bench.session.worker().processId();
        kill(static_cast<pid_t>(worker), SIGKILL);
        QTRY_COMPARE(m_bench.session.worker().processId(), 0);
        verifyNextRunWorks();
    }

    void noWorkerOutlivesItsParent()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        QProcess parent;
        parent.start(QCoreApplication::applicationDirPath() + "/clwb",
                     {"run", m_bench.job(m_endless, "timeout = 1000").experiment.path, "--device", m_bench.device.id});
        QVERIFY(parent.waitForStarted());
        const QString children = QString("/proc/%1/task/%1/children").arg(parent.processId());
        QTRY_VERIFY(readFile(children).trimmed().toLongLong() > 0);
        const qint64 worker = readFile(children).trimmed().toLongLong();
        QTest::qWait(1500);
        QVERIFY(isAlive(worker));
        parent.kill();
        QVERIFY(parent.waitForFinished());
        QTRY_VERIFY(!isAlive(worker));
    }

    void distrustsWhatAWorkerSends()
    {
        const auto listWith = [&](const QByteArray &sent) {
            return Session({{"tail", "-c", "+1", "-f", m_bench.folder.write("sent", sent)}}).devices().outcome;
        };
        QCOMPARE(firstId(listWith("Welcome to the server!\n")), "worker-garbled");
        const Outcome newer = listWith(protocol::encode({protocol::Kind::Hello, 0, 99}));
        VERIFY_CONTAINS(outcomeReport(newer), "protocol version 99, but this program uses version 4");
        QCOMPARE(firstId(Session({{"/no/such/worker"}}).devices().outcome), "worker-missing");
        VERIFY_STATUS(Session({{"false"}}).devices().outcome, Status::Crashed);
    }
};

QTEST_GUILESS_MAIN(TestWorker)
#include "tst_worker.moc"
