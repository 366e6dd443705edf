// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/checkupviews.h"
#include "engine/tools/doctor/examination.h"
#include "engine/tools/doctor/listing.h"
#include "engine/tools/doctor/machine/chain.h"
#include "tests/support/bench.h"
#include "tests/support/doctor.h"

#include <QJsonDocument>

using namespace clwb;
using namespace clwb::test;

/// Faults staged for real, in a folder that the loader reads in place of the system's. With Khronos' loader first on
/// LD_LIBRARY_PATH it tests that one. CLWB_RECORD_EVIDENCE names a folder in which to record the cases for tst_rules.
class TestStagedFaults : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_folder;
    WorkerSpec m_spec;
    Checkup m_checkup;
    Evidence m_healthy;
    QString m_pocl;

    void registerAs(const QString &name, const QString &library)
    {
        m_folder->write("vendors/" + name, library.toUtf8() + '\n');
    }
    /// It behaves as its name says.
    QString standIn(const QString &name) { return m_folder->write("lib/" + name, readFile(STAND_IN_DRIVER)); }
    void set(const QString &name, const QString &value) { m_spec.environment.insert(name, value); }
    void addToLibraryPath(const QString &folder)
    {
        set("LD_LIBRARY_PATH", m_folder->path(folder) + u':' + qEnvironmentVariable("LD_LIBRARY_PATH"));
    }

    /// The faults, without that of the stage itself: it hides the system's own drivers.
    QString examine(const QString &recording = {}, double seconds = probeSeconds)
    {
        Evidence evidence = examineMachine(m_spec, {}, seconds);
        if (!recording.startsWith("env-vendors") && !recording.startsWith("loader-conda"))
            evidence.drivers.removeIf(
                [&](const Registration &driver) { return driver.origin == Registration::Origin::Hidden; });
        m_checkup = Checkup::of(evidence);
        if (const QString folder = qEnvironmentVariable("CLWB_RECORD_EVIDENCE");
            !folder.isEmpty() && !recording.isEmpty())
            record(folder + u'/' + recording + QLatin1StringView(evidence.isOclIcd ? ".json" : ".khronos.json"));
        return faultsIn(m_checkup.findings);
    }

    void record(const QString &path) const
    {
        Checkup small = m_checkup.anonymous();
        small.evidence.variables.remove("PATH");
        const auto trim = [](Probe &probe) {
            for (Platform &platform : probe.platforms) {
                platform.properties.clear();
                for (Device &device : platform.devices)
                    device.properties.removeIf([](const Property &property) {
                        return !property.name.endsWith("R_VERSION") && property.name != "CL_DEVICE_VERSION";
                    });
            }
        };
        trim(small.evidence.together);
        for (Registration &driver : small.evidence.drivers)
            trim(driver.probe);
        writeFile(path, QJsonDocument(small.toJson()).toJson(QJsonDocument::Compact) + '\n');
    }

    QString byLoader(const QString &oclIcd, const QString &khronos) const
    {
        return m_healthy.isOclIcd ? oclIcd : khronos;
    }
    QString words(const QString &id) const { return wordsOf(findingWithId(m_checkup.findings, id)); }
    bool helped(const QString &id) const { return words(id).contains("it helped"); }

    std::optional<Link> breakOf(const QString &driver) const
    {
        const QList<Chain> chains = chainsOf(m_checkup.evidence, m_checkup.findings);
        return std::ranges::find_if(chains, [&](const Chain &chain) { return chain.driver.contains(driver); })->broken;
    }

    void verifyProductStillRuns(const QString &warning)
    {
        Session session(m_spec);
        const DeviceList list = listDevices(session);
        VERIFY_STATUS(list.outcome, Status::Ok);
        QCOMPARE(faultsIn(list.outcome.findings), warning);
        const Job job{Experiment::load(fixture("mistakes/local_arg.cl")), session.chooseDevice(list, "cpu")};
        VERIFY_STATUS(session.run(job).outcome, Status::Ok);
        // The window's second worker is given only the device.
        VERIFY_STATUS(Session(m_spec).run(job).outcome, Status::Ok);
    }

private slots:
    void initTestCase()
    {
        init();
        QCOMPARE(examine("healthy"), "");
        m_healthy = m_checkup.evidence;
        m_pocl = m_healthy.drivers[0].file;
        QCOMPARE(m_healthy.workingDevices().size(), 1);
        QCOMPARE(breakOf("pocl"), std::nullopt);
    }

    void init()
    {
        m_folder = std::make_unique<Scratch>();
        m_spec = WorkerSpec::local();
        m_spec.environment.remove("OCL_ICD_FILENAMES");
        set("OCL_ICD_VENDORS", m_folder->path("vendors"));
        set("POCL_CACHE_DIR", m_folder->path("cache"));
        registerAs("pocl.icd", "libpocl.so.2");
    }

    void severalFaultsAreEachReported()
    {
        QByteArray foreign = readFile(STAND_IN_DRIVER);
        foreign[18] = foreign[18] == 62 ? '\xB7' : '\x3E'; // the ELF header's machine
        registerAs("arch.icd", m_folder->write("lib/libforeign.so", foreign));
        registerAs("gone.icd", "libgone.so.1");
        registerAs("partial.icd", DRIVER_WITHOUT_LIBRARY);
        registerAs("zlib.icd", "libz.so.1");
        registerAs("empty.icd", standIn("libempty.so"));
        registerAs("broken.icd", standIn("libbroken.so"));
        QVERIFY(QFile::link("/no/such/file", m_folder->path("vendors/link.icd")));
        QCOMPARE(
            examine("several"),
            "device-fails icd-dependency-missing icd-library-missing icd-not-a-driver icd-unreadable icd-wrong-arch");
        VERIFY_CONTAINS(words("icd-dependency-missing"), "needs libabsent_library.so");
        VERIFY_CONTAINS(words("icd-library-missing"), "sudo mv '" + m_folder->path("vendors/gone.icd"));
        VERIFY_CONTAINS(words("device-fails"), "“Context”: clCreateContext returned CL_OUT_OF_RESOURCES");
        QCOMPARE(findingWithId(m_checkup.findings, "driver-no-hardware").severity, Severity::Note);
        QCOMPARE(m_checkup.evidence.workingDevices().size(), 1);
        QCOMPARE(breakOf("libgone"), Link::Library);
        QCOMPARE(breakOf("libempty"), Link::Device);
        QCOMPARE(breakOf("libbroken"), Link::Context);
    }

    void noLoader()
    {
        m_folder->write("lib/libOpenCL.so.1", "");
        addToLibraryPath("lib");
        QCOMPARE(examine("loader-missing"), "loader-missing");
        QVERIFY(!m_checkup.works());
        QCOMPARE(breakOf("pocl"), Link::Loader);
    }

    void nothingRegistered()
    {
        QVERIFY(QFile::rename(m_folder->path("vendors/pocl.icd"), m_folder->path("vendors/pocl.icd.off")));
        QCOMPARE(examine("env-vendors-override"), "env-vendors-override icd-none");
        QVERIFY(helped("env-vendors-override"));
        VERIFY_CONTAINS(words("env-vendors-override"), "unset OCL_ICD_VENDORS");
        standIn("libnvidia-opencl.so.1");
        addToLibraryPath("lib");
        QCOMPARE(examine("icd-unregistered"), "icd-none icd-unregistered");
        VERIFY_CONTAINS(words("icd-unregistered"),
                        "echo libnvidia-opencl.so.1 | sudo tee /etc/OpenCL/vendors/nvidia-opencl.icd");
        registerAs("pocl.icd", m_pocl);
        QCOMPARE(examine(), "");
        QCOMPARE(findingWithId(m_checkup.findings, "icd-unregistered").severity, Severity::Note);
    }

    void wrongName()
    {
        QFile::remove(m_folder->path("vendors/pocl.icd"));
        for (const QString &name : QStringList{"pocl.ICD", "pocl.icd.txt"}) {
            registerAs(name, m_pocl);
            QCOMPARE(examine("icd-wrong-name"), "icd-none icd-wrong-name");
            QFile::remove(m_folder->path("vendors/" + name));
        }
    }

    void unreadableFile()
    {
        QVERIFY(QFile::setPermissions(m_folder->path("vendors/pocl.icd"), {}));
        if (QFile(m_folder->path("vendors/pocl.icd")).open(QIODevice::ReadOnly))
            QSKIP("root can read any file; a dangling link is tested with the other faults");
        QCOMPARE(examine("icd-unreadable"), "icd-unreadable");
        VERIFY_CONTAINS(words("icd-unreadable"), "sudo chmod");
    }

    void strayBytes()
    {
        for (const char *contents :
             {"libpocl.so.2\r\n", "libpocl.so.2 \n", "\xEF\xBB\xBFlibpocl.so.2\n", "# PoCL\nlibpocl.so.2\n"}) {
            m_folder->write("vendors/pocl.icd", contents);
            QCOMPARE(examine("icd-stray-bytes"), "icd-stray-bytes");
            QVERIFY(m_checkup.evidence.together.platforms.isEmpty());
            VERIFY_CONTAINS(words("icd-stray-bytes"), "echo libpocl.so.2 |");
        }
        m_folder->write("vendors/pocl.icd", "libpocl.so.2\n\n");
        QCOMPARE(examine(), byLoader("", "icd-stray-bytes"));
        QCOMPARE(m_checkup.evidence.together.platforms.size(), m_healthy.isOclIcd ? 1 : 0);
    }

    void entriesThatHangOneLoader()
    {
        registerAs("nothing.icd", "");
        registerAs("loader.icd", "libOpenCL.so.1");
        QCOMPARE(examine("icd-empty"), "icd-empty icd-not-a-driver");
        QCOMPARE(m_checkup.findings[0].severity, m_healthy.isOclIcd ? Severity::Warning : Severity::Error);
        QVERIFY(m_checkup.works());
        verifyProductStillRuns(byLoader("", "icd-empty icd-not-a-driver"));
    }

    void duplicate()
    {
        registerAs("again.icd", m_pocl);
        QCOMPARE(examine("icd-duplicate"), byLoader("icd-duplicate", ""));
        QCOMPARE(m_checkup.evidence.together.platforms.size(), m_healthy.isOclIcd ? 2 : 1);
    }

    void missingSymbol()
    {
        registerAs("old.icd", DRIVER_WITHOUT_SYMBOL);
        QCOMPARE(examine("icd-symbol-missing"), "icd-symbol-missing");
        VERIFY_CONTAINS(words("icd-symbol-missing"), "functionOfAnotherRelease");
        verifyProductStillRuns(byLoader("icd-symbol-missing", ""));
    }

    void crashAndHangAreNamed()
    {
        registerAs("a.icd", standIn("libcrash.so"));
        verifyProductStillRuns("driver-crash");
        registerAs("b.icd", standIn("libhang.so"));
        QCOMPARE(examine("driver-crash"), "driver-crash driver-hang");
        VERIFY_CONTAINS(words("driver-crash"), "libcrash.so");
        VERIFY_CONTAINS(words("driver-hang"), "libhang.so");
        QCOMPARE(m_checkup.evidence.workingDevices().value(0).id, "0:0");
        QFile::remove(m_folder->path("vendors/a.icd"));
        verifyProductStillRuns("driver-hang");
    }

    void aDriverThatCannotListDevicesIsNamed()
    {
        registerAs("a.icd", standIn("libhole.so"));
        registerAs("b.icd", standIn("librefusing.so"));
        QCOMPARE(examine(), "driver-crash driver-no-hardware");
        VERIFY_CONTAINS(words("driver-crash"), "a.icd.off");
        VERIFY_CONTAINS(words("driver-no-hardware"), "CL_OUT_OF_HOST_MEMORY (-6)");
    }

    void twoCopiesOfPoclClash()
    {
        registerAs("copy.icd", m_folder->write("copy/libpocl.so.2", readFile(m_pocl)));
        QVERIFY(QFile::link(QFileInfo(m_pocl).path() + "/pocl", m_folder->path("copy/pocl")));
        const QString faults = examine("llvm-clash");
        VERIFY_CONTAINS(faults, "llvm-clash");
        VERIFY_CONTAINS(words("llvm-clash"), "LLVM ERROR");
        VERIFY_CONTAINS(words("llvm-clash"), "copy.icd.off");
        verifyProductStillRuns("llvm-clash");
    }

    void variablesOfOclIcd()
    {
        set("OCL_ICD_FILENAMES", standIn("libempty.so"));
        set("OCL_ICD_DEFAULT_PLATFORM", "7");
        QCOMPARE(examine("env-default-platform"), byLoader("env-default-platform env-filenames-ignored", ""));
        QCOMPARE(helped("env-default-platform"), m_healthy.isOclIcd);
    }

    void oldLoaderComesFirst()
    {
        m_folder->write("sdk/libOpenCL.so.1",
                        readFile(m_healthy.loader.file).replace("QueueWithProperties", "QueueWithProperti__"));
        addToLibraryPath("sdk");
        QCOMPARE(examine("loader-shadowed"), "loader-shadowed");
        QVERIFY(helped("loader-shadowed"));
    }

    void condaHasItsOwnFolder()
    {
        m_folder->write("env/lib/libOpenCL.so.1",
                        readFile(m_healthy.loader.file).replace("/etc/OpenCL/vendors", "/n/a/OpenCL/vendors"));
        addToLibraryPath("env/lib");
        set("CONDA_PREFIX", m_folder->path("env"));
        m_spec.environment.remove("OCL_ICD_VENDORS");
        QCOMPARE(examine("loader-conda"), "icd-none loader-conda");
        QVERIFY(helped("loader-conda"));

        m_spec.environment.remove("LD_LIBRARY_PATH"); // An environment that is only activated.
        QCOMPARE(examine(), "loader-conda");
        QVERIFY(helped("loader-conda"));
    }

    void driversThatAVariableEmpties()
    {
        QFile::remove(m_folder->path("vendors/pocl.icd"));
        registerAs("gpu.icd", standIn("libRusticlOpenCL.so.1"));
        QCOMPARE(examine("rusticl-disabled"), "rusticl-disabled");
        QVERIFY(helped("rusticl-disabled"));
        set("RUSTICL_ENABLE", "without-libclc");
        QCOMPARE(examine("mesa-libclc-missing"), "mesa-libclc-missing");
        registerAs("gpu.icd", standIn("libnvidia-opencl.so.1"));
        m_spec.environment.remove("RUSTICL_ENABLE");
        set("CUDA_VISIBLE_DEVICES", "");
        QCOMPARE(examine("cuda-visible-devices"), "cuda-visible-devices");
        QVERIFY(helped("cuda-visible-devices"));
        set("CUDA_VISIBLE_DEVICES", "0");
        examine();
        QVERIFY(findingWithId(m_checkup.findings, "cuda-visible-devices").id.isEmpty());
    }

    void poclsOwnFaults_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("value");
        QTest::addColumn<Link>("link");
        QTest::newRow("pocl-cache-uncreatable") << "POCL_CACHE_DIR" << "/proc/no/cache" << Link::Device;
        QTest::newRow("pocl-cache-readonly") << "POCL_CACHE_DIR" << "/proc" << Link::Build;
        QTest::newRow("pocl-devices-filter") << "POCL_DEVICES" << "none" << Link::Device;
        QTest::newRow("pocl-linker-missing") << "PATH" << "/nowhere" << Link::Launch;
    }

    void poclsOwnFaults()
    {
        QFETCH(QString, variable);
        QFETCH(QString, value);
        QFETCH(Link, link);
        const QString id = QString::fromLatin1(QTest::currentDataTag());
        set(variable, value);
        QCOMPARE(examine(id), id);
        QCOMPARE(breakOf("pocl"), link);
        QVERIFY2(helped(id), qPrintable(words(id)));
    }

    void poclCopiedAlone()
    {
        registerAs("pocl.icd", m_folder->write("lib/libpocl.so.2", readFile(m_pocl)));
        QCOMPARE(examine("pocl-plugins-missing"), "pocl-plugins-missing");
    }

    void stops()
    {
        registerAs("b.icd", standIn("libhang.so"));
        std::stop_source stop;
        const Control control{stop.get_token(),
                              [&](const Progress &progress) { progress.done > 0 && stop.request_stop(); }};
        VERIFY_STATUS(attempt([&] { examineMachine(m_spec, control, 1000); }), Status::Cancelled);
    }
};

QTEST_GUILESS_MAIN(TestStagedFaults)
#include "tst_stagedfaults.moc"
