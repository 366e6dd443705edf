// SPDX-License-Identifier: GPL-3.0-or-later
// Less usual arguments and sources, and builds that fail for a reason outside the kernel.
#include "engine/source/buildfaults.h"
#include "engine/source/buildlog.h"
#include "tests/support/commandline.h"
#include "tests/support/files.h"

using namespace clwb;
using namespace clwb::test;

class TestKernelForms : public QObject
{
    Q_OBJECT

    Reply run(const QByteArray &source, const QStringList &options = {}) const
    {
        return runClwb(
            QStringList{"run", m_folder.write("k.cl", source), "--json", "--device", "Portable Computing Language"} +
            options);
    }

    QList<double> dumped() const
    {
        return numbersOf(loadBuffer(m_folder.path("out.npy"), DataType::vector(Scalar::Float)));
    }

    Scratch m_folder;
    QStringList m_dump = {"--dump", "out=" + m_folder.path("out.npy")};

private slots:
    void aPointerCanBeNull()
    {
        const QByteArray source =
            "kernel void k(global float *in, global float *out) { out[get_global_id(0)] = in ? in[0] : 7; }";
        for (const QString &mode : QStringList{"--check", "--memory=svm-coarse"}) {
            QCOMPARE(run(source, m_dump + QStringList{"--arg", "in=null", "--arg", "out=2", mode})["status"], "ok");
            QCOMPARE(dumped(), (QList<double>{7, 7}));
        }
        const Reply unguarded =
            run("kernel void k(global float *in, global float *out) { out[get_global_id(0)] = in[0]; }",
                {"--arg", "in=null", "--check"});
        QCOMPARE(unguarded["findings"][0]["id"], "launch-out-of-bounds");
    }

    void imagesOfEveryShapeAreReadAndChecked_data()
    {
        QTest::addColumn<QByteArray>("place");
        QTest::addColumn<QString>("size");
        QTest::addColumn<double>("value");
        QTest::newRow("image1d_t") << QByteArray("AT") << "3" << 2.0;
        QTest::newRow("image1d_array_t") << QByteArray("(int2)(1, AT)") << "4x3" << 9.0;
        QTest::newRow("image2d_array_t") << QByteArray("(int4)(1, 1, AT, 0)") << "4x2x3" << 21.0;
    }

    void imagesOfEveryShapeAreReadAndChecked()
    {
        QFETCH(QByteArray, place);
        QFETCH(QString, size);
        QFETCH(double, value);
        const QByteArray source = QByteArray("kernel void k(read_only ") + QTest::currentDataTag() +
                                  " in, global float *out) { out[0] = read_imagef(in, " + place + ").x; }";
        const QStringList options = {"--global", "1",      "--arg", "out=1", "--arg", "in=" + size + ":index as float",
                                     "--check",  "--param"};
        QCOMPARE(run(source, m_dump + options + QStringList{"AT=2"})["status"], "ok");
        QCOMPARE(dumped(), QList{value});
        QCOMPARE(run(source, options + QStringList{"AT=3"})["findings"][0]["id"], "launch-out-of-bounds");
    }

    void aProgramCanHaveSeveralFiles()
    {
        m_folder.write("main.cl", "float twice(float x);\nkernel void k(global float *out) { out[0] = twice(4); }");
        const QString library = m_folder.write("lib.cl", "float twice(float x) { return 2 * x; }");
        const QString path = m_folder.write("two.clwb", "format = 1\nsource = ['main.cl', 'lib.cl']");
        const QStringList command = {"run", path, "--json", "--global", "1", "--arg", "out=1", "--check"};
        QCOMPARE(runClwb(command + m_dump)["status"], "ok");
        QCOMPARE(dumped(), QList<double>{8});
        QCOMPARE(parseExperiment(formatExperiment(Experiment::load(path)), path), Experiment::load(path));
        m_folder.write("lib.cl", "\nfloat twice(float x) { return y; }");
        QCOMPARE(runClwb(command)["findings"][0]["file"], library);
    }

    void anOldLanguageVersionIsChecked()
    {
        QCOMPARE(run("kernel void k(global float *out) { out[get_global_id(0)] = 1; }",
                     {"--options=-cl-std=CL1.1", "--check"})["status"],
                 "ok");
    }

    void aMissingFeatureIsNamedWithADeviceThatHasIt()
    {
        const QString log = "k.cl:2:9: error: use of undeclared identifier 'sub_group_reduce_add'";
        const auto explain = [&](const BuildSetting &setting) {
            return describe(explainFailedBuild({.diagnostics = parseBuildLog(log, "k.cl")}, -11, setting)[0]);
        };
        const Device without{.properties = {{"CL_DEVICE_EXTENSIONS", QString("cl_khr_icd")}}};
        const Device with{
            .id = "1:0", .name = "Big", .properties = {{"CL_DEVICE_EXTENSIONS", QString("cl_khr_subgroups")}}};
        VERIFY_CONTAINS(explain({.device = without}).message, "sub-groups, which this device lacks");
        VERIFY_CONTAINS(explain({.device = without, .otherDevices = {without, with}}).fix, "1:0 Big");
        VERIFY_CONTAINS(explain({.device = with}).fix, "-cl-std=CL3.0");
        VERIFY_CONTAINS(explain({.options = "-cl-std=CL3.0", .device = with}).fix, "first error");
        QCOMPARE(explainFailedBuild({.log = "error: unknown target CPU 'generic'"}, -11)[0].id, "pocl-unknown-cpu");
    }

    void aDecimalCommaIsToldFromAList()
    {
        QCOMPARE(findDecimalCommas("-DGAIN=0,5", "x *= GAIN;").size(), 1);
        QCOMPARE(findDecimalCommas("-D GAIN=-1,5f", "f(GAIN)").size(), 1);
        QCOMPARE(findDecimalCommas("-DSIDES=16,16", "(int2)(SIDES); int a[] = {SIDES};").size(), 0);
    }
};

QTEST_GUILESS_MAIN(TestKernelForms)
#include "tst_kernelforms.moc"
