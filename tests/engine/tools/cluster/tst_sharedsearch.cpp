// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/session/remote.h"
#include "engine/tools/cluster/jobarray.h"
#include "engine/workloads/rc5/client.h"
#include "engine/workloads/rc5/ledger.h"
#include "engine/workloads/rc5/remembered.h"
#include "engine/workloads/rc5/sharedsearch.h"
#include "tests/engine/tools/cluster/sshserver.h"
#include "tests/support/commandline.h"

#include <QThread>

#include <thread>

using namespace clwb::test;

// The tuner has a Search and a Shard too.
namespace clwb::rc5 {

class TestSharedSearch : public QObject
{
    Q_OBJECT

    static constexpr int patienceMs = 300'000;
    std::unique_ptr<Scratch> m_folder;
    Session m_session;
    Job m_job;

    static Search searchFor(Key key, const KeyRange &range) { return {{1, 2}, Cipher(key).encrypt({1, 2}), {}, range}; }

    static QStringList command(const Search &search)
    {
        return QString("rc5 search --core 2-pipe --plain %1 --cipher %2 --start %3 --count %4")
            .arg(formatBlock(search.plain), formatBlock(search.cipher), formatKey(search.range.start),
                 formatCount(search.range.count))
            .split(u' ');
    }

    static QString complaintOf(const QStringList &arguments)
    {
        const Reply reply = runClwb(QStringList{"--json", "--device", wantedDevice()} + arguments);
        return reply.exitCode == 2 ? reply["findings"][0]["message"].toString() : QString::fromUtf8(reply.output);
    }

    /// As Slurm starts it.
    static void runTask(const QString &script, const QString &task)
    {
        QProcess process;
        process.start("env", {"SLURM_ARRAY_TASK_ID=" + task, "SLURM_CPUS_ON_NODE=1", "sh", script});
        QVERIFY(process.waitForFinished(-1));
        QVERIFY2(process.exitCode() == 0, process.readAllStandardOutput() + process.readAllStandardError());
    }

private slots:
    void initTestCase() { m_job = {Experiment::forWorkload(workloadName), testDevice(m_session)}; }

    void init()
    {
        m_folder = std::make_unique<Scratch>();
        qputenv("XDG_DATA_HOME", m_folder->path("data").toUtf8());
    }

    void shardsTileTheRange()
    {
        for (const KeyRange &whole : {KeyRange{0, allKeys}, KeyRange{allKeys - 1000, 1000}, KeyRange{5, 3}}) {
            for (const int count : {1, 7, Shard::most}) {
                Key next = whole.start;
                const KeyCount largest = Shard{1, count}.partOf(whole).count;
                for (int index = 1; index <= count; ++index) {
                    const KeyRange part = Shard{index, count}.partOf(whole);
                    QVERIFY(part.start == next && largest - part.count <= 1);
                    next = part.end();
                }
                QCOMPARE(next, whole.end());
            }
        }
        for (const QString &text : QStringList{"0/4", "5/4", "1", "1/100001", "-1/2", "a/b"})
            VERIFY_CONTAINS(inputErrorOf([&] { Shard::parse(text); }), text);
        QCOMPARE(arrayIndices({2, 5, 6, 7, 9}), "2,5-7,9");
    }

    void keysAreDealtBySpeedAndNoneIsLost()
    {
        const Checkpoint start = Checkpoint::fresh(searchFor(0, {77, 1'000'000'000}));
        const std::array<double, 2> rates = {9e6, 1e6};
        std::array<double, 2> busyUntil{};
        QVERIFY(Ledger(start, 2).claim(1, rates[1]).count < 1'000'000);
        Ledger ledger(start, 2);
        while (ledger.hasFreeKeys()) {
            const qsizetype device = busyUntil[0] <= busyUntil[1] ? 0 : 1;
            const KeyRange claim = ledger.claim(device, rates[device]);
            busyUntil[device] += claim.count.toDouble() / rates[device];
            QVERIFY(std::ranges::any_of(ledger.checkpoint().left,
                                        [&](const KeyRange &left) { return left.contains(claim.start); }));
            ledger.advance(device, claim.count);
            ledger.release(device);
        }
        QVERIFY(ledger.checkpoint().isFinished());
        QVERIFY(std::abs(busyUntil[0] - busyUntil[1]) < 0.2);
        QVERIFY(std::abs(ledger.searchedBy(1).toDouble() - 1e8) < 1e6);

        ledger.retire(1, false);
        QCOMPARE(ledger.checkpoint().searched(), ledger.searchedBy(0));
        ledger.retire(0, false);
        QCOMPARE(ledger.checkpoint().left, start.left);
    }

    void theChoiceOfCoreIsRememberedForDeviceDriverAndKernels()
    {
        const Results benchmark = runBenchmark(m_session, m_job, 0.2, {}, {}).results.as<Results>();
        const auto fastest = std::ranges::find(benchmark.cores, benchmark.core, &CoreReport::name);
        QVERIFY(fastest->groupSize > 0);
        QCOMPARE(rememberedCores(m_job).size(), benchmark.cores.size());

        // No timing would choose this, so a new worker that does has been told.
        rememberCores(m_job, {{"scalar", true, {qint64{1} << 50}, 8}});
        Session fresh;
        const Results search = runSearch(fresh, m_job, searchFor(3, {0, 100}), {}, {}).results.as<Results>();
        QCOMPARE(search.core, "scalar");
        QCOMPARE(search.cores[0].groupSize, 8);
        QCOMPARE(search.key, Key(3));

        Job edited = m_job;
        edited.unsaved[m_job.experiment.sourcePath()] = readTextFile(m_job.experiment.sourcePath()) + "// more\n";
        QVERIFY(rememberedCores(edited).isEmpty());
        Job updated = m_job;
        updated.device.properties.prepend({"CL_DRIVER_VERSION", "99"});
        QVERIFY(rememberedCores(updated).isEmpty());
    }

    void storedFormatsAreReadAndNewerOnesLeftAlone()
    {
        const Checkpoint sample = Checkpoint::load(fixture("formats/rc5-checkpoint-v1.json"));
        QCOMPARE(sample.shard.text(), "2/4");
        QCOMPARE(sample.keysLeft(), KeyCount(3'000'000'000));
        m_folder->write("data/clworkbench/remotes.json", readFile(fixture("formats/remotes-v1.json")));
        QCOMPARE(hostNamed("anna@lab").worker, "~/clwb/bin/clwb-worker");
        const QString cores =
            m_folder->write("data/clworkbench/rc5-cores.json", readFile(fixture("formats/rc5-cores-v1.json")));
        rememberCores(m_job, {{"scalar", true, {5}}});
        VERIFY_CONTAINS(
            readTextFile(cores),
            QRegularExpression(R"("groupSize": 64[\s\S]*"host": "lab"|"host": "lab"[\s\S]*"groupSize": 64)"));

        const QByteArray newer = R"({"version": 2})";
        writeFile(cores, newer);
        const RunRecord record = runSearch(m_session, m_job, searchFor(3, {0, 100}), "scalar", {});
        VERIFY_STATUS(record.outcome, Status::Ok);
        VERIFY_CONTAINS(outcomeReport(record.outcome), "newer release");
        QCOMPARE(readFile(cores), newer);
    }

    void aKilledSearchGoesOnWithNoKeySkipped()
    {
        const Search endless = searchFor(0, {parseKey("00fffffffffffff123"), parseCount("2**70")});
        const QString path = automaticCheckpointPath(endless);
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/clwb", command(endless)
                                                                            << "--device" << wantedDevice());
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), patienceMs);
        VERIFY_CONTAINS(complaintOf(command(endless) << "--checkpoint" << path), "Another program");
        process.kill();
        QVERIFY(process.waitForFinished(-1));
        Checkpoint killed = Checkpoint::load(path);
        QVERIFY(killed.searched() > 0);
        QCOMPARE(killed.left, QList{endless.range.after(killed.searched())});

        // The same state, for a search whose key is the very next one.
        killed.search = searchFor(killed.left[0].start, endless.range);
        killed.save(automaticCheckpointPath(killed.search));
        const Reply reply = runClwb(command(killed.search) << "--json");
        QCOMPARE(reply["key"].toString(), formatKey(killed.left[0].start));
        QCOMPARE(reply["devices"][0]["keys_searched"].toInteger(), 1);
        QCOMPARE(reply["keys_searched"].toDouble(), (killed.searched() + 1).toDouble());
        QVERIFY(!QFile::exists(automaticCheckpointPath(killed.search)));
    }

    void aCheckpointIsNeverTakenForAnother()
    {
        const Search search = searchFor(50, {0, 100});
        const QString path = m_folder->path("state.json");
        Checkpoint{search, {}, {{60, 40}}}.save(path);
        const QByteArray saved = readFile(path);
        VERIFY_CONTAINS(complaintOf(command(searchFor(51, {0, 100})) << "--checkpoint" << path), "another search");
        QCOMPARE(readFile(path), saved);
        for (const auto &[before, after] : {std::pair{"\"left\"", "\"lift\""}, std::pair{"\"40\"", "\"41\""},
                                            std::pair{"null", "\"000000000000000007\""}}) {
            const QString damaged = m_folder->write("damaged.json", QByteArray(saved).replace(before, after));
            VERIFY_CONTAINS(inputErrorOf([&] { Checkpoint::load(damaged); }), "damaged.json");
        }
        const QStringList arguments = command(search) << "--json" << "--checkpoint" << path;
        QVERIFY(runClwb(arguments)["key"].isNull());
        QCOMPARE(runClwb(arguments + QStringList{"--restart"})["key"].toString(), formatKey(50));
    }

    void aDroppedDeviceLeavesItsKeysToTheOthers()
    {
        SKIP_WITHOUT_SSHD();
        const SshServer server;
        const Device remote = Session().chooseDevice({}, "Portable Computing Language@lab");
        const Search search = searchFor(0, {1, parseCount("2**70")});
        std::stop_source stop;
        const auto follow = [&](const Progress &progress) {
            const TeamState now = progress.news.as<TeamState>();
            if (now.devices[0].results.searched > 0 && now.devices[1].results.searched > 0)
                server.dropConnections();
            // Once the gap that it left is closed, all that is left is one range again.
            if (!now.devices[1].outcome.ok() && now.checkpoint.left.size() == 1)
                stop.request_stop();
        };
        const RunRecord record = runSharedSearch(m_session, m_job, {search, {}, "2-pipe", {m_job.device, remote}},
                                                 {stop.get_token(), follow});
        VERIFY_STATUS(record.outcome, Status::Cancelled);
        VERIFY_CONTAINS(outcomeReport(record.outcome), "connection to lab was lost");
        const TeamState state = record.results.as<TeamState>();
        const KeyCount searched = state.devices[0].results.searched + state.devices[1].results.searched;
        QCOMPARE(Checkpoint::load(automaticCheckpointPath(search)).left, QList{search.range.after(searched)});
    }

    void allDevicesFindTheLastKey()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("POCL_DEVICES", "pthread pthread");
        const Search search = searchFor(9'999'999, {0, 10'000'000});
        const Reply reply = runClwb(command(search) << "--all-devices" << "--json", {}, environment);
        QVERIFY2(reply.exitCode == 0, reply.output);
        QCOMPARE(reply["key"].toString(), formatKey(9'999'999));
        QVERIFY(reply["devices"].toArray().size() >= 2);
    }

    void aJobArrayRunsAndItsLostShardIsReported()
    {
        const Search search = searchFor(2500, {0, 4000});
        const QString folder = m_folder->path("it's 100% $job");
        const QStringList slurm = {"--json", "--device", wantedDevice(), "slurm",      "--shards", "4",
                                   "--out",  folder,     "--sbatch",     "gres=gpu:1", "--"};
        const QString script = runClwb(slurm + command(search))["script"].toString();
        VERIFY_CONTAINS(readTextFile(script), "#SBATCH --array=1-4\n");
        VERIFY_CONTAINS(readTextFile(script), "#SBATCH --gres=gpu:1\n");
        runTask(script, "1");
        runTask(script, "4");
        Checkpoint{search, {2, 4}, {{1400, 600}}}.save(folder + "/shard-2.json");
        const QString whole = m_folder->path("whole.json");
        const Reply lost = runClwb({"rc5", "merge", folder, "--out", whole, "--json"});
        QCOMPARE(lost.exitCode, 1);
        QCOMPARE(lost["keys_searched"].toInteger(), 2400);
        QCOMPARE(lost["shards"]["missing"].toArray(), QJsonArray{3});
        QCOMPARE(lost["shards"]["unfinished"].toArray(), QJsonArray{2});
        VERIFY_CONTAINS(lost["findings"][0]["fix"].toString(), "sbatch --array=2-3 ");
        QCOMPARE(Checkpoint::load(whole).left, QList<KeyRange>({{1400, 1600}}));

        runTask(script, "3");
        const Reply found = runClwb({"rc5", "merge", folder, "--json"});
        QCOMPARE(found.exitCode, 0);
        QCOMPARE(found["key"].toString(), formatKey(2500));

        VERIFY_CONTAINS(complaintOf({"rc5", "merge", folder, fixture("formats/rc5-checkpoint-v1.json")}),
                        "not shards of one");
        VERIFY_CONTAINS(complaintOf({"rc5", "merge", folder, "--out", folder + "/shard-1.json"}), "not overwritten");
        const QStringList again = slurm.mid(3);
        VERIFY_CONTAINS(complaintOf(again + command(searchFor(1, {0, 4000}))), "another job");
        VERIFY_CONTAINS(complaintOf(again + command(search) << "--colour"), "--colour");
        VERIFY_CONTAINS(complaintOf(again + command(search) << "--iv" << "12"), "--iv");
        VERIFY_CONTAINS(complaintOf(again + command(search) << "--shard" << "1/2"), "Leave out --shard");
        VERIFY_CONTAINS(complaintOf(again + QStringList{"peaks"}), "rc5 search");
    }

    void aTerminatedTaskBlamesNoKernel()
    {
        const Search search = searchFor(0, {1, parseCount("2**70")});
        for (const bool clientToo : {true, false}) {
            VERIFY_STATUS(m_session.warmUp(m_job.device), Status::Ok);
            const auto worker = static_cast<pid_t>(m_session.worker().processId());
            QVERIFY(worker > 0);
            std::stop_source stop;
            std::jthread late;
            const auto terminate = [&](const Progress &) {
                if (late.joinable())
                    return;
                ::kill(worker, SIGTERM);
                late = std::jthread([&] {
                    QThread::msleep(100);
                    if (clientToo)
                        stop.request_stop();
                });
            };
            const RunRecord record = runSharedSearch(m_session, m_job, {search, {}, "2-pipe", {m_job.device}},
                                                     {stop.get_token(), terminate});
            VERIFY_STATUS(record.outcome, clientToo ? Status::Cancelled : Status::Crashed);
        }
    }

    void aTuningsLostShardIsRunAgain()
    {
        const QString kernel = m_folder->write("k.cl", "__kernel void k(__global int *o) { o[get_global_id(0)] = 1; }");
        const QString folder = m_folder->path("job");
        const QStringList slurm = {"slurm", "--shards", "2",    "--out",   folder,
                                   "--",    "tune",     kernel, "--param", "X=1,2,3"};
        const QString script = runClwb(QStringList{"--json", "--device", wantedDevice()} + slurm)["script"].toString();
        VERIFY_CONTAINS(complaintOf({"tune-merge", folder}), "its logs say why");
        runTask(script, "2");
        QVERIFY(QFile::exists(folder + "/shard-2.sqlite"));
        const Reply lost = runClwb({"tune-merge", folder, "--json"});
        QCOMPARE(lost.exitCode, 1);
        VERIFY_CONTAINS(lost["findings"][0]["fix"].toString(), "sbatch --array=1 ");
        runTask(script, "1");
        const Reply whole = runClwb({"tune-merge", folder, "--json"});
        QCOMPARE(whole.exitCode, 0);
        QCOMPARE(whole["counts"]["ok"].toInt(), 3);
        VERIFY_CONTAINS(complaintOf(slurm + QStringList{"--header", "best.h"}), "would overwrite");
        VERIFY_CONTAINS(complaintOf(slurm + QStringList{"--constraint", "Y > 1"}), "Y");
    }
};

} // namespace clwb::rc5

QTEST_GUILESS_MAIN(clwb::rc5::TestSharedSearch)
#include "tst_sharedsearch.moc"
