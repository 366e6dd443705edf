// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/tools/isa/listings.h"
#include "engine/tools/isa/offlinebuild.h"
#include "tests/support/commandline.h"
#include "tests/support/files.h"

#include <QJsonArray>

using namespace clwb;
using namespace clwb::isa;
using namespace clwb::test;

class TestIsa : public QObject
{
    Q_OBJECT

    using Kind = Instruction::Kind;
    Scratch m_folder;

    OfflineBuild build(const QByteArray &source, const QString &target) const
    {
        return buildOffline(Experiment::forSource(m_folder.write("k.cl", source)), {}, targetNamed(target));
    }

private slots:
    // Worked out by hand, from the rules in the makers' guides.
    void occupancy_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QList<int>>("needs"); // registers, local bytes, warp, group
        QTest::addColumn<double>("share");
        QTest::addColumn<QString>("limit");
        const auto add = [](const char *target, const QList<int> &needs, double share, const char *limit) {
            QTest::addRow("%s %d %d %d", target, needs[0], needs[1], needs[3])
                << QString::fromLatin1(target) << needs << share << QString::fromLatin1(limit);
        };
        add("sm_90", {32, 0, 32, 256}, 1, "none");
        add("sm_90", {33, 0, 32, 256}, 0.75, "registers");
        add("sm_90", {16, 48 << 10, 32, 128}, 0.25, "local-memory");
        add("sm_90", {16, 0, 32, 32}, 0.5, "groups");
        add("sm_86", {16, 0, 32, 1024}, 2.0 / 3, "group-size");
        add("sm_75", {255, 0, 32, 1024}, 0, "registers");
        add("gfx906", {84, 0, 64, 256}, 0.3, "registers");
        add("gfx906", {24, 32 << 10, 64, 256}, 0.2, "local-memory");
        add("gfx1030", {65, 0, 32, 128}, 0.75, "registers");
        add("gfx1100", {96, 0, 32, 128}, 1, "none");
        add("acm-g10", {128, 33 << 10, 16, 256}, 0.25, "local-memory");
    }

    void occupancy()
    {
        QFETCH(const QString, target);
        QFETCH(const QList<int>, needs);
        const Occupancy found = occupancyOf(
            targetNamed(target), {.registers = needs[0], .localBytes = needs[1], .width = needs[2]}, needs[3]);
        QTEST(found.share, "share");
        QTEST(found.limitKey(), "limit");
    }

    void compilesForEveryGpuOfAmd()
    {
        m_folder.write("h.h", "float half_of(float v)\n{\n    return v * 0.37f;\n}");
        for (const Target &target : allTargets()) {
            if (target.maker != Maker::Amd)
                continue;
            const OfflineBuild built = build("#include \"h.h\"\n__kernel void k(__global float *x)\n{\n    __local "
                                             "float t[100];\n    t[get_local_id(0)] = half_of(x[get_global_id(0)]);\n"
                                             "    barrier(CLK_LOCAL_MEM_FENCE);\n    x[get_global_id(0)] = t[99 - "
                                             "get_local_id(0)];\n}\n__kernel void other(__global int *y) { *y = 1; }",
                                             target.name);
            VERIFY_STATUS(built.outcome, Status::Ok);
            const KernelCode &kernel = *built.kernel("k");
            QCOMPARE(kernel.localBytes, 400);
            QVERIFY(kernel.registers > 1 && kernel.registers < 16 &&
                    built.kernel("other")->countOf(Kind::LocalMemory) == 0);
            QList<int> lines;
            for (const Instruction &each : kernel.instructions)
                lines += each.kind == Kind::LocalMemory ? QList{each.place.line} : QList<int>();
            QCOMPARE(lines, (QList{5, 7}));
            QVERIFY(std::ranges::any_of(kernel.instructions, [](const Instruction &each) {
                return each.place.file.endsWith("h.h") && each.text.startsWith("v_mul_f32");
            }));
        }
    }

    void imagesUseTheGpusOwnInstructions()
    {
        const Reply reply = runClwb({"isa", bundledPath("kernels/examples/image_blur.clwb"), "--kernel", "blur",
                                     "--target", "gfx1030", "--json"});
        QVERIFY2(reply["kernels"][0]["registers"].toInt() > 0, reply.output);
        VERIFY_CONTAINS(QString::fromUtf8(reply.output), "image_sample");
    }

    void aMissingBuiltInGivesNoFigures()
    {
        const Reply reply = runClwb({"isa", bundledPath("kernels/examples/image_blur.clwb"), "--kernel", "blur",
                                     "--target", "gfx90a", "--json"});
        QVERIFY(reply["kernels"][0]["registers"].isNull() && reply["kernels"][0]["occupancy"].isNull());
        VERIFY_CONTAINS(reply["findings"][0]["message"].toString(), "read_imagef");
    }

    void theCommandLineNeedsNoDevice()
    {
        QProcessEnvironment bare = QProcessEnvironment::systemEnvironment();
        bare.insert("OCL_ICD_VENDORS", m_folder.path("none"));
        const QStringList command = {
            "isa", bundledPath("kernels/examples/matmul_tiled.clwb"), "--param", "TILE=8", "--json", "--target"};
        const QJsonValue kernel = runClwb(command + QStringList{"gfx1030"}, {}, bare)["kernels"][0];
        QCOMPARE(kernel["local_bytes"].toInt(), 512);
        QCOMPARE(kernel["group_size"].toInt(), 64);
        QVERIFY(kernel["occupancy"].toDouble() > 0 && kernel["instructions"][5]["text"].isString());
        QCOMPARE(runClwb(command + QStringList{"voodoo"}).exitCode, 2);
        bare.insert("CLWB_LIBCLC", m_folder.path("none"));
        QCOMPARE(runClwb(command + QStringList{"gfx1030"}, {}, bare)["findings"][0]["id"].toString(),
                 "isa-tool-missing");
        VERIFY_STATUS(build("__kernel void k() { wrong; }", "gfx906").outcome, Status::BuildFailed);
    }

    void readsNvidiasListing()
    {
        const QList<KernelCode> kernels = readNvidiaListing(
            "\n.text.k:\n\t//## File \"/x/input.cl\", line 4\n  /*0000*/  LDG.E R2, desc[UR4][R2.64] ;\n.L_x_0:\n"
            "\t//## File \"/x/input.cl\", line 6\n  /*0010*/  @!P0 STS [R1], R2 ;\n  /*0020*/ "
            "NOP;\n//--------\n.text.other:\n /*0000*/ EXIT ;\n",
            "ptxas info    : Compiling entry function 'k' for 'sm_90'\nptxas info    : Function properties for k\n"
            "    24 bytes stack frame, 8 bytes spill stores, 4 bytes spill loads\nptxas info    : Used 28 registers, "
            "used 1 barriers, 2048 bytes smem\n");
        QCOMPARE(kernels.size(), 1);
        const KernelCode &kernel = kernels[0];
        QCOMPARE((QList{kernel.registers, kernel.spillBytes, kernel.localBytes, qint64{kernel.instructions.size()}}),
                 (QList<qint64>{28, 8, 2048, 3}));
        QVERIFY(kernel.instructions[0].kind == Kind::GlobalMemory && kernel.instructions[2].kind == Kind::LocalMemory);
        QCOMPARE(kernel.instructions[2].place.line, 6);
    }

    void readsIntelsDump()
    {
        const KernelCode kernel = readIntelDump("//.kernel k\n//.thread_config numGRF=128, numAcc=4\n//.spill size "
                                                "320\n// File: /x/input.cl\n// Line 3:  t[l] = 1;\n"
                                                "        store.slm.d32.a32 (16|M0)  [r4:2] r6:2  // $17\n(W)     add "
                                                "(1|M0)  r1.2<1>:ud  r1.2<0;1,0>:ud  0x60:uw // $18\n",
                                                "TotalInlineLocalMemorySize = 512", 16);
        QCOMPARE((QList{kernel.registers, kernel.spillBytes, kernel.localBytes, kernel.countOf(Kind::LocalMemory),
                        kernel.countOf(Kind::Scalar)}),
                 (QList<qint64>{128, 20, 512, 1, 1}));
        QCOMPARE(kernel.instructions[0].place.line, 3);
    }
};

QTEST_GUILESS_MAIN(TestIsa)
#include "tst_isa.moc"
