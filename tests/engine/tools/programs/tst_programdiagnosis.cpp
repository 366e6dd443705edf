// SPDX-License-Identifier: GPL-3.0-or-later
// What a recorded program is told.
#include "engine/tools/programs/installation.h"
#include "engine/tools/programs/process.h"
#include "engine/tools/programs/processes.h"
#include "tests/engine/tools/programs/recordingsupport.h"

using namespace clwb;
using namespace clwb::test;

class TestProgramDiagnosis : public QObject
{
    Q_OBJECT

    /// The subject, with a copy of the system's loader in `place`.
    static Reply withLoaderIn(const Scratch &folder, const QString &place, bool keepLayers)
    {
        QByteArray loader = readFile(loaderLinkedTo(subjectPath()));
        folder.write(place + "/libOpenCL.so.1", keepLayers ? loader : loader.replace("OPENCL_LAYERS", "OPENCL_NO_USE"));
        QFile::copy(subjectPath(), folder.path("subject"));
        return profileCommand({"env", "LD_LIBRARY_PATH=" + folder.path(place), folder.path("subject"), "tidy"});
    }

private slots:
    void explainsEveryIgnoredError()
    {
        const Reply reply = profileSubject("careless");
        QCOMPARE(reply["status"], "ok");
        const QMap<QString, QString> expected = {
            {"context-wrong-type", "device_type=0x4"},
            {"context-bad-property", "properties={0x7777, 0x1}"},
            {"context-mixed-objects", "queue=queue#2"},
            {"buffer-bad-size", "size=0"},
            {"buffer-bad-host-ptr", "host_ptr=NULL"},
            {"buffer-bad-range", "at offset 16"},
            {"wait-list-invalid", "num_events_in_wait_list=1, event_wait_list=NULL"},
            {"launch-invalid-queue", "clFinish(queue=NULL)"},
            {"kernel-not-available", "“scal”"},
            {"build-ambiguous-call", "'min' is ambiguous"},
            {"build-bad-option", "-no-such-option"},
            {"launch-uneven-groups", "Similar calls: 3. The program continued"},
            {"launch-group-too-big", "local_work_size={1048576}"},
            {"launch-required-size", "eights"},
            {"launch-bad-range", "global size of 0"},
            {"arg-bad-size", "2 (float factor) of scale was given 8 bytes"},
            {"arg-not-set", "argument 2 (float factor)"},
            {"arg-bad-index", "no argument 1"},
            {"arg-local-misuse", "tile"},
            {"arg-unchecked", "not a valid buffer"},
            {"profiling-too-early", "had not ended"},
            {"profiling-not-enabled", "without profiling"},
            {"read-not-finished", "Such reads: 1"}};
        for (auto each = expected.begin(); each != expected.end(); ++each)
            QVERIFY2(messagesOf(reply, each.key()).contains(each.value()),
                     qPrintable(each.key() + messagesOf(reply, each.key())));
        QCOMPARE(itemNamed(reply, "failed_calls", "clCreateKernel")["code"], -46);
        VERIFY_CONTAINS(reply["builds"][1]["log"].toString(), "ambiguous");
    }

    void findsWhatEndedTheProgram_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("words");
        QTest::newRow("wild") << "launch-out-of-bounds" << "launch 1 of wild, with the global size 64";
        QTest::newRow("no-wait-list") << "wait-list-invalid" << "clEnqueueNDRangeKernel(";
        QTest::newRow("enqueued-wait") << "queue-enqueued-wait" << "event_list={event#1}";
        QTest::newRow("too-much-local") << "launch-local-too-big" << "share needs";
    }

    void findsWhatEndedTheProgram()
    {
        QFETCH(QString, id);
        QFETCH(QString, words);
        VERIFY_CONTAINS(messagesOf(profileSubject(QString::fromLatin1(QTest::currentDataTag())), id), words);
    }

    void tracesALateErrorToItsLaunch_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("-5") << "launch-out-of-bounds";
        QTest::newRow("-36") << "launch-out-of-bounds";
        QTest::newRow("-9999") << "launch-vendor-9999";
    }

    void tracesALateErrorToItsLaunch()
    {
        QFETCH(QString, id);
        qputenv("OPENCL_LAYERS", LATE_ERROR_LAYER);
        const Reply reply =
            profileSubject("three-launches", {}, {"LATE_ERROR=" + QString::fromLatin1(QTest::currentDataTag())});
        qunsetenv("OPENCL_LAYERS");
        VERIFY_CONTAINS(messagesOf(reply, id), "launch 1 of wild");
        VERIFY_CONTAINS(messagesOf(reply, id), "clFinish(queue=queue#1)");
        QCOMPARE(itemNamed(reply, "failed_calls", "clFinish")["count"], 2);
    }

    void tellsThatRoundTripsAreTheCause()
    {
        const Reply reply = profileSubject("round-trips");
        VERIFY_CONTAINS(messagesOf(reply, "timing-transfer-bound"), "Round trips waste time");
        QCOMPARE(messagesOf(reply, "upload-repeated"), "");
    }

    void findsWaste()
    {
        const Reply reply = profileSubject("wasteful");
        VERIFY_CONTAINS(messagesOf(reply, "upload-repeated"), "Needless uploads: 119");
        VERIFY_CONTAINS(messagesOf(reply, "build-repeated"), "Builds: 3");
        VERIFY_CONTAINS(messagesOf(reply, "buffers-in-loop"), "16384 bytes");
        VERIFY_CONTAINS(messagesOf(reply, "objects-not-released"), "120 × cl_event");
        QCOMPARE(messagesOf(reply, "timing-transfer-bound"), ""); // It never waits.
        QVERIFY(!reply["advice"][0]["message"].toString().contains("Round trips"));
        QCOMPARE(messagesOf(profileSubject("thrifty"), "upload-repeated"), "");
    }

    void findsDevicesThatTakeTurns()
    {
        const QStringList two = {"POCL_DEVICES=pthread pthread"};
        VERIFY_CONTAINS(messagesOf(profileSubject("in-turns", {}, two), "queue-devices-serial"), "Device switches: 9");
        const Reply together = profileSubject("side-by-side", {}, two);
        QCOMPARE(launchesOf(together, "grow"), 10);
        QCOMPARE(messagesOf(together, "queue-devices-serial"), "");
    }

    void saysWhichLoaderTheProgramGets()
    {
        const Scratch folder;
        const Reply beside = withLoaderIn(folder, ".", true);
        VERIFY_CONTAINS(messagesOf(beside, "loader-shadowed"), "beside its executable");
        VERIFY_CONTAINS(QString::fromUtf8(beside.output), "libpocl");
        QCOMPARE(messagesOf(beside, "drivers-differ"), "");

        folder.write("conda/conda-meta/history", "");
        VERIFY_CONTAINS(messagesOf(withLoaderIn(folder, "conda/lib", true), "loader-conda"),
                        "conda/lib/libOpenCL.so.1");

        const Reply old = withLoaderIn(folder, "old", false);
        QCOMPARE(old["status"], "ok");
        QCOMPARE(launchesOf(old, "grow"), 5);
    }

    void saysWhichDriversDiffer()
    {
        const RecordedProcess process{
            1, "/opt/app", "/lib/loader", "OCL_ICD_VENDORS=/opt", {{"Own", "3.0", "/opt/own.so"}}};
        const QList<Finding> findings =
            compareWithSystem(process, {.systemLoader = "/lib/loader", .systemDrivers = {"/lib/gpu.so"}});
        QCOMPARE(findings.size(), 2);
        VERIFY_CONTAINS(describe(findings[0]).message, "does not get the system's drivers /lib/gpu.so");
        VERIFY_CONTAINS(describe(findings[1]).message, "Own (/opt/own.so)");
    }

    void saysWhyNothingWasRecorded()
    {
        VERIFY_CONTAINS(messagesOf(profileCommand({"true"}), "nothing-recorded"), "not seen to open a loader");
        VERIFY_CONTAINS(messagesOf(profileCommand({subjectPath()}), "nothing-recorded"), "has the loader");
        QCOMPARE(profileCommand({"true"})["status"], "run-failed");

        ProgramRun onWindows{.command = {"app.exe"}, .silentLoader = "C:/OpenCL.dll"};
        VERIFY_CONTAINS(describe(explainSilence(onWindows).findings[0]).message, "does not support layers");
        onWindows.silentLoaderHasLayers = onWindows.elevated = true;
        VERIFY_CONTAINS(describe(explainSilence(onWindows).findings[0]).message, "as an administrator");

        const Scratch empty;
        const Reply noDriver = profileSubject("tidy", {}, {"OCL_ICD_VENDORS=" + empty.path({})});
        QCOMPARE(itemNamed(noDriver, "failed_calls", "clGetPlatformIDs")["code"], -1001);
    }

    void namesWhatNoCallReports_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("words");
        QTest::newRow("forks-and-waits") << "program-forked" << "and it never returned";
        QTest::newRow("waits-for-ever") << "call-never-returned" << "clWaitForEvents(";
        QTest::newRow("decimal-comma") << "build-decimal-comma" << "-DGAIN=0,5";
    }

    void namesWhatNoCallReports()
    {
        QFETCH(QString, id);
        QFETCH(QString, words);
        VERIFY_CONTAINS(messagesOf(profileSubject(QString::fromLatin1(QTest::currentDataTag())), id), words);
    }

    void blamesTheQuotesOnlyIfTheHeaderIsThere()
    {
        const Scratch folder;
        const QStringList command = {"env", "-C", folder.path({}), subjectPath(), "quoted-folder"};
        QCOMPARE(messagesOf(profileCommand(command), "build-quoted-folder"), "");
        folder.write("my parts/gain.h", "");
        VERIFY_CONTAINS(messagesOf(profileCommand(command), "build-quoted-folder"), "“my parts”");
    }

    void speaksPythonAndQuotesTheLastError()
    {
        const Scratch folder;
        QFile::copy(subjectPath(), folder.path("python3"));
        VERIFY_CONTAINS(QString::fromUtf8(profileCommand({folder.path("python3"), "careless"}).output),
                        "Pass a numpy.float32.");
        const Reply reply =
            profileCommand({"sh", "-c", R"(echo "a.ValueError: no" >&2; echo more >&2; echo out; exit 1)"});
        VERIFY_CONTAINS(messagesOf(reply, "program-error"), "was: a.ValueError: no");
    }

    void readsSignaturesThroughMacrosAndTypedefs()
    {
        const RecordedProgram program{
            .source = "typedef struct { int a; float4 b; } Pair;\n"
                      "kernel void k(__global const float *restrict a, global float4* const b, Pair pair,\n"
                      "#if WIDE\nlong n\n#else\nint n\n#endif\n) {}",
            .options = "-DWIDE=1"};
        const QList<KernelArgument> arguments = Signatures().of(program, {}).value(0).arguments;
        QCOMPARE(arguments.size(), 4);
        QVERIFY(arguments[0].readOnly && !arguments[1].readOnly);
        QCOMPARE(arguments[1].name, "b");
        QCOMPARE(arguments[2].type.size, 32);
        QCOMPARE(arguments[3].type.size, 8);
        QVERIFY(Signatures().of({.source = "kernel void k(int a"}, {}).isEmpty());
    }
};

QTEST_GUILESS_MAIN(TestProgramDiagnosis)
#include "tst_programdiagnosis.moc"
