// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/session/ssh.h"
#include "engine/tools/tuner/tuner.h"
#include "tests/engine/tools/cluster/sshserver.h"
#include "tests/support/bench.h"
#include "tests/support/commandline.h"

#include <QThread>

#include <thread>

using namespace clwb;
using namespace clwb::test;

class TestRemote : public QObject
{
    Q_OBJECT

    static constexpr char doubling[] = "__kernel void k(__global int *out) { printf(\"hi\\n\"); "
                                       "out[get_global_id(0)] = 2 * get_global_id(0); }";
    static constexpr char endless[] = "__kernel void k(__global volatile int *out) { while (out[0] != -7) {} }";

    std::unique_ptr<SshServer> m_server;
    std::unique_ptr<Scratch> m_data;
    std::unique_ptr<Bench> m_bench;

    static QString on(const QString &host) { return "Portable Computing Language@" + host; }

    RunRecord run(const QByteArray &source, const Control &control = {}, double timeout = 60)
    {
        Job job = m_bench->job(source);
        job.experiment.timeout = timeout;
        return m_bench->session.run(job, control);
    }

    void verifyItWorks()
    {
        const RunRecord record = run(doubling);
        VERIFY_STATUS(record.outcome, Status::Ok);
        QCOMPARE(m_bench->numbers(record, "out").mid(0, 3), QList<double>({0, 2, 4}));
        VERIFY_CONTAINS(record.output, "hi");
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_SSHD();
        m_server = std::make_unique<SshServer>();
        m_bench = std::make_unique<Bench>();
        m_bench->device = m_bench->session.chooseDevice({}, on("lab"));
    }

    void init()
    {
        m_data = std::make_unique<Scratch>();
        qputenv("XDG_DATA_HOME", m_data->path("data").toUtf8());
    }

    void addressesAreTakenApart()
    {
        const QList<std::array<QString, 3>> cases = {{"gpu@anna@lab", "gpu", "anna@lab"},
                                                     {"@lab", "", "lab"},
                                                     {"0:1@lab/1/0", "0:1/1/0", "lab"},
                                                     {"CPU @ 3.20GHz", "CPU @ 3.20GHz", ""}};
        for (const auto &[text, device, host] : cases) {
            QCOMPARE(DeviceAddress::parse(text).device, device);
            QCOMPARE(DeviceAddress::parse(text).host, host);
        }
        for (const QString &host : QStringList{"", "-v", "two words", "a;b", "lab\n"})
            VERIFY_CONTAINS(inputErrorOf([&] { saveHost({host}); }), "is not a host");
        QVERIFY(savedHosts().isEmpty());
    }

    void buildsAndRunsThere()
    {
        QVERIFY(m_bench->device.id.endsWith("@lab"));
        QCOMPARE(identityOf(m_bench->device).host, "lab");
        m_bench->folder.write("local.h", "#define VALUE undeclared\n");
        const BuildResult build = m_bench->session.build(
            m_bench->job("#include \"local.h\"\n__kernel void k(__global int *out) { *out = VALUE; }"));
        VERIFY_STATUS(build.outcome, Status::BuildFailed);
        VERIFY_CONTAINS(build.diagnostics.value(0).message, "undeclared");
        verifyItWorks();
    }

    void debugsThere()
    {
        const QString kernel = m_bench->folder.write(
            "debugged.cl", "__kernel void k(__global int *out)\n{\n    int square = get_global_id(0) * "
                           "get_global_id(0);\n    out[get_global_id(0)] = square;\n}");
        const QStringList debug = {"debug", kernel, "--global", "64", "--json", "--device", on("lab")};
        QCOMPARE(runClwb(debug + QStringList{"--item", "9"})["steps"][1]["values"]["square"].toInt(), 81);
        QCOMPARE(runClwb(debug + QStringList{"--why", "out=7"})["writes"][0]["value"].toInt(), 49);
        QCOMPARE(runClwb(debug + QStringList{"--line", "4", "--watch", "square + 1"})["watched"][5]["value"].toInt(),
                 26);
    }

    void aCrashIsNotALostLink()
    {
        const RunRecord record = run("__kernel void k(__global int *out) { out[1L << 44] = 1; }");
        VERIFY_STATUS(record.outcome, Status::Crashed);
        QCOMPARE(firstId(record.outcome), "launch-out-of-bounds");
        verifyItWorks();
    }

    void anEndlessKernelEndsWithItsConnection()
    {
        const QString pidFile = m_data->path("pid");
        saveHost({"lab", m_server->script("noting", "echo $$ > '" + pidFile.toUtf8() + "'\nexec clwb-worker")});
        VERIFY_STATUS(run(endless, {}, 0.3).outcome, Status::TimedOut);
        const QString process = "/proc/" + readTextFile(pidFile).trimmed() + "/exe";
        QTRY_VERIFY_WITH_TIMEOUT(!QFile::exists(process), 60'000);
    }

    void aDroppedLinkIsAnOutcome()
    {
        const Job job = m_bench->job(endless, "timeout = 600");
        RunRecord planned;
        const RunRequest request = m_bench->session.plan(job, planned);
        const std::jthread dropper([this] {
            QThread::msleep(300);
            m_server->dropConnections();
        });
        const Outcome outcome = attempt([&] { m_bench->session.execute(request, 600); });
        VERIFY_STATUS(outcome, Status::Crashed);
        QVERIFY(isLinkFailure(outcome));
        VERIFY_CONTAINS(outcomeReport(outcome), "connection to lab was lost");
    }

    void theNextRequestConnectsAgain() { verifyItWorks(); }

    void failuresNameTheirCause()
    {
        const QByteArray hello = protocol::encode({protocol::Kind::Hello, 0, protocol::version + 41});
        saveHost({"newer", m_server->script("newer", "cat '" + m_data->write("hello", hello).toUtf8() + "'\nread x")});
        saveHost({"bare", "/no/such/clwb-worker"});
        saveHost({"empty", m_server->script("empty", "OCL_ICD_VENDORS=/no/such exec clwb-worker")});
        const QString versions =
            QString("newer uses protocol version %1.* version %2").arg(protocol::version + 41).arg(protocol::version);
        const QList<std::pair<QString, QString>> cases = {{"down", "Cannot connect to down.*refused"},
                                                          {"stranger", "key of stranger is not known"},
                                                          {"locked", "ssh-copy-id locked"},
                                                          {"bare", "does not start there.*/no/such/clwb-worker"},
                                                          {"empty", "empty finds no OpenCL device"},
                                                          {"newer", versions}};
        for (const auto &[host, cause] : cases) {
            const Outcome outcome = Session().devicesOn(host).outcome;
            VERIFY_STATUS(outcome, Status::NoDevice);
            VERIFY_CONTAINS(outcomeReport(outcome), QRegularExpression(cause));
        }
    }

    void aTalkativeLoginAndAnOddPathDoNoHarm()
    {
        saveHost({"chatty", m_server->script("it's $a worker", "echo Welcome to the lab\nexec clwb-worker")});
        VERIFY_STATUS(Session().devicesOn("chatty").outcome, Status::Ok);
    }

    void addedVariablesGoAlongButWrappersDoNot()
    {
        WorkerSpec spec = WorkerSpec::local();
        spec.environment.insert("POCL_DEVICES", "pthread pthread");
        const QList<Device> devices = Session(spec).devicesOn("lab").devices();
        QCOMPARE(std::ranges::count(devices, m_bench->device.platform, &Device::platform), 2);
        spec.command.prepend("nice");
        QCOMPARE(firstId(Session(spec).warmUp(m_bench->device)), "remote-wrapped");
    }

    void theCommandLineListsAndUsesHosts()
    {
        QCOMPARE(runClwb({"remote", "add", "lab"}).exitCode, 0);
        QCOMPARE(runClwb({"remote", "add", "down"}).exitCode, 1);
        const Reply list = runClwb({"devices", "--json"});
        QVERIFY2(list.exitCode == 0, list.output);
        VERIFY_CONTAINS(QString::fromUtf8(list.output), m_bench->device.id);
        QCOMPARE(list["findings"][0]["id"].toString(), "remote-unreachable");
        QCOMPARE(list["findings"][0]["severity"].toString(), "warning");

        const Reply search = runClwb(QString("rc5 search --json --plain 54686520756e6b6e --cipher 5a282d562a85b72f "
                                             "--iv 07ce591f86149a41 --start c90c0353c0d4e10000 --count 2**16 --core "
                                             "scalar --device")
                                         .split(u' ')
                                     << on("lab"));
        QCOMPARE(search["key"].toString(), "c90c0353c0d4e1fe85");
        QCOMPARE(search["device"]["id"].toString(), m_bench->device.id);
        QCOMPARE(runClwb({"peaks", "--json", "--device", "@down"})["status"].toString(), "no-device");

        QCOMPARE(runClwb({"remote", "remove", "down"}).exitCode, 0);
        QCOMPARE(runClwb({"remote", "remove", "down"}).exitCode, 2);
        QCOMPARE(runClwb({"remote", "list"}).output, "lab\n");
    }

    void aMachineWithoutOpenClIsPointedToItsHost()
    {
        saveHost({"lab"});
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("OCL_ICD_VENDORS", m_data->path("none"));
        for (const auto &[command, exitCode] : {std::pair{QString("devices"), 0}, {QString("peaks"), 1}}) {
            const Reply reply = runClwb({command, "--json", "--device", ""}, {}, environment);
            QCOMPARE(reply.exitCode, exitCode);
            VERIFY_CONTAINS(QString::fromUtf8(reply.output), "--device @lab");
            QVERIFY2(!reply.output.contains("device-none-works"), reply.output);
        }
    }

    void theTunerSurvivesACrashThere()
    {
        const QString path = m_data->write(
            "k.cl", "__kernel void k(__global int *out) { out[get_global_id(0) + (FAR == 1 ? 1L << 44 : 0)] = 1; }");
        const Reply reply = runClwb({"tune", path, "--param", "FAR=0,1,2", "--json", "--device", on("lab")});
        QVERIFY2(reply.exitCode == 0, reply.output);
        QCOMPARE(reply["device"]["id"].toString(), m_bench->device.id);
        QCOMPARE(reply["counts"]["ok"].toInt(), 2);
        QCOMPARE(reply["counts"]["crashed"].toInt(), 1);
    }

    void aTuningBlamesNoCandidateForTheLinkAndGoesOn()
    {
        Job job = m_bench->job("__kernel void k(__global int *out) { out[get_global_id(0)] = 1; }");
        job.experiment.tuning.parameters["UNUSED"] = "1, 2, 3";
        const TuningPlan plan{.store = m_data->path("trials.sqlite"), .workers = 1};
        // A link that drops between two requests is simply made again, so this one has to stay down.
        const QString down = m_data->path("down");
        saveHost({"lab", m_server->script("flaky", "[ -e '" + down.toUtf8() + "' ] && exit 255\nexec clwb-worker")});
        const auto cutLink = [this](const Progress &) {
            m_data->write("down", "");
            m_server->dropConnections();
        };
        const TuningResult cut = tune(m_bench->session, job, plan, {{}, cutLink});
        QVERIFY2(isLinkFailure(cut.outcome), qPrintable(outcomeReport(cut.outcome)));
        QCOMPARE(cut.counts().keys(), QList{Status::Ok});

        QFile::remove(down);
        const TuningResult resumed = tune(m_bench->session, job, plan);
        VERIFY_STATUS(resumed.outcome, Status::Ok);
        QCOMPARE(resumed.reused, cut.trials.size());
        QCOMPARE(resumed.counts()[Status::Ok], 3);
    }
};

QTEST_GUILESS_MAIN(TestRemote)
#include "tst_remote.moc"
