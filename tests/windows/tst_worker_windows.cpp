// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/layer/format.h"
#include "engine/tools/programs/journalfile.h"
#include "engine/tools/programs/processes.h"
#include "tests/support/bench.h"
#include "tests/support/commandline.h"

#include <CL/cl_layer.h>
#include <QLibrary>
#include <QScopeGuard>

#include <qt_windows.h>
#include <thread>

using namespace clwb;
using namespace clwb::test;

/// What Windows does its own way: processes, pipes and paths.
class TestWorkerOnWindows : public QObject
{
    Q_OBJECT

    Bench m_bench;
    const QByteArray m_endless = "__kernel void k(volatile __global int *out) { while (out[0] < 1000) out[1] += 1; }";

    void verifyEveryByteArrives()
    {
        const RunRecord record = m_bench.run("__kernel void k(__global uchar *out) { out[get_global_id(0)] = "
                                             "get_global_id(0); }",
                                             "[buffers]\nout = 256\n[[steps]]\nglobal = 256");
        VERIFY_STATUS(record.outcome, Status::Ok);
        QList<double> bytes(256);
        std::iota(bytes.begin(), bytes.end(), 0);
        QCOMPARE(m_bench.numbers(record, "out"), bytes);
    }

    static HANDLE watch(qint64 process) { return OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process)); }

private slots:
    void pipesAreBinary() { verifyEveryByteArrives(); }

    void aThreadsVariablesOutliveTheirDestructors()
    {
        static thread_local int mark = 0;
        static int seen = 0;
        std::thread([] {
            mark = 7;
            thread_local const auto atEnd = qScopeGuard([] { seen = mark; });
        }).join();
        QCOMPARE(seen, 7);
    }

    void survivesACrash()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        const QByteArray launch =
            "[buffers]\nout = 1000\n[[steps]]\nglobal = 1024\nlocal = 64\narguments.step = 1048576";
        VERIFY_STATUS(m_bench.run(mistake("write_past_end"), launch).outcome, Status::Crashed);
        verifyEveryByteArrives();
    }

    void endsAnEndlessKernel()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        QCOMPARE(firstId(m_bench.run(m_endless, "timeout = 0.3").outcome), "kernel-timed-out");
        verifyEveryByteArrives();
    }

    void noWorkerOutlivesItsParent()
    {
        SKIP_UNLESS_CPU(m_bench.device);
        QProcess parent;
        parent.start(QCoreApplication::applicationDirPath() + "/clwb",
                     {"run", m_bench.job(m_endless, "timeout = 1000").experiment.path, "--device", m_bench.device.id});
        QVERIFY(parent.waitForStarted());
        QTRY_VERIFY_WITH_TIMEOUT(familyOf(parent.processId()).size() > 1, 30'000);
        QTest::qWait(3000);
        HANDLE worker = watch(familyOf(parent.processId()).last());
        QCOMPARE(WaitForSingleObject(worker, 0), DWORD{WAIT_TIMEOUT});
        parent.kill();
        QCOMPARE(WaitForSingleObject(worker, 30'000), DWORD{WAIT_OBJECT_0});
    }

    void takesAnyLettersInPaths()
    {
        m_bench.folder.write("実験 один/見出し.h", "#define ANSWER 42\n");
        const QString kernel = m_bench.folder.write(
            "実験 один/核.cl", "#include \"見出し.h\"\n__kernel void k(__global int *out) { out[0] = ANSWER; }");
        const Reply reply = runClwb({"run", QDir::toNativeSeparators(kernel), "--language", "ja"});
        QVERIFY2(reply.exitCode == 0, reply.output + reply.errors);
        VERIFY_CONTAINS(QString::fromUtf8(reply.output), "デバイス");
    }

    /// Wine does not enforce the limit itself.
    void aWorkerRunsUnderTheLimiter()
    {
        Session session(
            {{QCoreApplication::applicationDirPath() + "/clwb-limit", "4096", WorkerSpec::local().command[0]}});
        VERIFY_STATUS(session.run(m_bench.job(mistake("local_arg"))).outcome, Status::Ok);
    }

    /// Wine's OpenCL has no layers, so this test plays the loader.
    void theLayerKeepsAJournal()
    {
        const Scratch scratch;
        const QString folder = QFileInfo(scratch.write("記録/empty", "")).path();
        SetEnvironmentVariableW(L"CLWB_RECORDING", folder.toStdWString().c_str());
        cl_icd_dispatch below{};
        below.clGetPlatformIDs = [](cl_uint, cl_platform_id *, cl_uint *) { return CL_INVALID_VALUE; };
        below.clUnloadPlatformCompiler = [](cl_platform_id) { return CL_INVALID_PLATFORM; };
        const auto start = reinterpret_cast<pfn_clInitLayer>(QLibrary::resolve(LAYER_LIBRARY, "clInitLayer"));
        QVERIFY(start);
        cl_uint count = 0;
        const cl_icd_dispatch *above = nullptr;
        QCOMPARE(start(sizeof below / sizeof(void *), &below, &count, &above), CL_SUCCESS);
        constexpr layer::Word calls = 20'000; // more than one window of the file holds
        for (layer::Word call = 0; call < calls; ++call)
            QCOMPARE(above->clUnloadPlatformCompiler(nullptr), CL_INVALID_PLATFORM);

        layer::JournalHeader header{};
        std::memcpy(&header, readFile(journalsIn(folder).value(0)).constData(), sizeof header);
        QCOMPARE(header.calls, calls);
        QCOMPARE(header.full, 0U);
    }
};

QTEST_GUILESS_MAIN(TestWorkerOnWindows)
#include "tst_worker_windows.moc"
