// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/experiment/modes.h"
#include "engine/tools/profiler/profile.h"
#include "tests/support/bench.h"

using namespace clwb;
using namespace clwb::test;

/// Every memory mode and every use of queues gives the result of plain copies on one queue.
class TestModes : public QObject
{
    Q_OBJECT

    Bench m_bench;

    Job example(const QString &name) const
    {
        Job job{Experiment::load(bundledPath("kernels/examples/" + name + ".clwb")), m_bench.device};
        job.experiment.repeats = 2;
        return job;
    }

    static qint64 bytesOf(const Profile &profile, const QString &buffer, CommandKind kind)
    {
        for (const StageTiming &stage : profile.timing.stages) {
            if (stage.label == buffer && stage.kind == kind)
                return stage.bytes;
        }
        return 0;
    }

private slots:
    void memoryModesGiveTheSameResults()
    {
        QVERIFY(memoryModesOf(m_bench.device).contains("svm-coarse"));
        for (const QString &mode : memoryModesOf(m_bench.device)) {
            for (const QString &name : QStringList{"vector_add", "nbody", "image_blur"}) {
                Job job = example(name);
                job.experiment.memory = mode;
                const RunRecord record = m_bench.session.run(job);
                QVERIFY2(record.verdict == Verdict::Correct, qPrintable(mode + name + outcomeReport(record.outcome)));
                QCOMPARE(timingOf(record).write.isEmpty(), mode == "svm-fine" && name != "image_blur");
            }
            // Each repeat starts from the first contents, and an offset holds.
            const RunRecord record =
                m_bench.run("__kernel void k(__global int *x) { x[get_global_id(0)] += 1000; }",
                            "memory = '" + mode.toUtf8() +
                                "'\nbuffers.x = '1026:index'\n[[steps]]\nglobal = 1\narguments.x = 'x + 1024'");
            QCOMPARE(m_bench.numbers(record, "x").mid(1023), (QList<double>{1023, 2024, 1025}));
        }
    }

    void aLaunchInPartsGivesTheSameResults()
    {
        for (const QString &mode : queueModesOf(m_bench.device).mid(2)) {
            for (const QString &memory : QStringList{"copy", "pinned"}) {
                Job job = example("vector_add");
                job.experiment.queues = mode;
                job.experiment.memory = memory;
                const Profile profile(m_bench.session.run(job));
                QVERIFY2(profile.record.verdict == Verdict::Correct,
                         qPrintable(mode + outcomeReport(profile.record.outcome)));
                // Each element travels once.
                QCOMPARE(bytesOf(profile, "a", CommandKind::Write), 4'000'000);
                QCOMPARE(bytesOf(profile, "c", CommandKind::Read), 4'000'000);
                QSet<int> queues;
                for (const Command &command : profile.record.commands.unpack())
                    queues.insert(command.queue);
                QCOMPARE(queues.size(), mode == "out-of-order" ? 1 : 2);
            }
            Job job = example("matmul_naive");
            job.experiment.queues = mode;
            const RunRecord record = m_bench.session.run(job);
            QVERIFY2(record.verdict == Verdict::Correct, qPrintable(mode + outcomeReport(record.outcome)));
        }
    }

    void partsAreCheckedOnTheirOwn()
    {
        // The reference's results must not be left in the buffer where the parts write nothing.
        const RunRecord record = m_bench.run(
            "__kernel void k(__global int *x) { x[get_global_id(0)] = 1; }",
            "queues = 'two-queues'\nbuffers.x = 64\n[[steps]]\nglobal = 60\n[[reference.steps]]\nglobal = 64");
        VERIFY_CONTAINS(outcomeReport(record.outcome), "x[60] is 0");
    }

    void twoDevicesShareALaunch()
    {
        WorkerSpec spec = WorkerSpec::local();
        spec.environment.insert("POCL_DEVICES",
                                m_bench.device.type == "cpu" ? QString("pthread basic") : QString("cpu"));
        Session session(spec);
        Job job = example("matmul_naive");
        job.device = session.chooseDevice(session.devices(), wantedDevice());
        job.experiment.queues = "devices:2";
        const RunRecord record = session.run(job);
        QVERIFY2(record.verdict == Verdict::Correct, qPrintable(outcomeReport(record.outcome)));
        QVERIFY(record.queues.last().device.name != record.queues.first().device.name);
    }

    void saysWhyALaunchCannotBeCut()
    {
        const Entries cases = {{"\n#define GROUP get_group_id(0)\nx[get_global_id(0)] = GROUP;", "get_group_id"},
                               {"x[get_group_id(0)] = 1;", "get_group_id"},
                               {"x[get_global_id(0) / 2] = 1;", "which elements of x"},
                               {"int i = get_global_id(0); i += 1; x[i] = 1;", "which elements of x"}};
        for (const QString &body : cases.keys()) {
            const RunRecord record =
                m_bench.run("__kernel void k(__global int *x) { " + body.toUtf8() + " }", "queues = 'two-queues'");
            VERIFY_STATUS(record.outcome, Status::InvalidLaunch);
            VERIFY_CONTAINS(outcomeReport(record.outcome), cases[body]);
        }
        VERIFY_CONTAINS(outcomeReport(m_bench.run("__kernel void k(int x) {}", "memory = 'fast'").outcome),
                        "There are: copy, pinned");
    }
};

QTEST_GUILESS_MAIN(TestModes)
#include "tst_modes.moc"
