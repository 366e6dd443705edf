// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/bench.h"

using namespace clwb;
using namespace clwb::test;

/// Every kind of argument reaches the kernel as the user gave it.
class TestArguments : public QObject
{
    Q_OBJECT

    Bench m_bench;

    static QStringList layoutOf(const DataType &type)
    {
        QStringList fields;
        for (const Component &field : type.components)
            fields.append(QString("%1 %2@%3").arg(scalarName(field.scalar), field.name).arg(field.offset));
        return fields << QString::number(type.size);
    }

private slots:
    void scalarsVectorsAndPointers()
    {
        const RunRecord record = m_bench.run(
            R"(__kernel void k(__global long *out, char c, ulong big, float3 v, __constant int *table, __local int *shared,
                               __global const void *raw) {
                   shared[1] = table[2];
                   out[0] = c; out[1] = big >> 60; out[2] = v.x + 10 * v.z; out[3] = shared[1];
                   out[4] = ((__global const short *)raw)[3]; })",
            R"([buffers]
               out = 5
               table = "4:index"
               raw = "4:-300 as short"
               [[steps]]
               global = 1
               arguments = { c = -5, big = "0xF000000000000001", v = "1, 2, 3", shared = 2 })");
        VERIFY_STATUS(record.outcome, Status::Ok);
        QCOMPARE(m_bench.numbers(record, "out"), (QList<double>{-5, 15, 31, 2, -300}));
    }

    void typesAreMeasuredOnTheDevice()
    {
        m_bench.folder.write("types.h",
                             "#define REAL float\ntypedef REAL real;\nstruct Inner { uchar tag; real2 at; };");
        const BuildResult build = m_bench.session.build(m_bench.job(R"(
            typedef float2 real2;
            #include "types.h"
            typedef enum { A, B } Mode;
            typedef union { int i; float f; } Either;
            typedef struct __attribute__((packed)) { char a; int b; } Packed;
            typedef struct {
                char first, grid[2][2]; // a comment; with a semicolon
            #ifdef ABSENT
                int absent;
            #else
                short present;
            #endif
                struct Inner inner[2];
                struct { ulong deep; } unnamed;
            } Outer;
            typedef Outer Alias;
            typedef __global real *Pointer;
            __kernel void k(Alias a, __global Packed *b, real c, Either d, Mode e, Pointer f) {})"));
        VERIFY_STATUS(build.outcome, Status::Ok);
        const QList<KernelArgument> &arguments = build.kernels[0].arguments;
        QCOMPARE(layoutOf(arguments[0].type),
                 (QStringList{"char first@0", "char grid[0][0]@1", "char grid[0][1]@2", "char grid[1][0]@3",
                              "char grid[1][1]@4", "short present@6", "uchar inner[0].tag@8", "float inner[0].at.x@16",
                              "float inner[0].at.y@20", "uchar inner[1].tag@24", "float inner[1].at.x@32",
                              "float inner[1].at.y@36", "ulong unnamed.deep@40", "48"}));
        QCOMPARE(layoutOf(arguments[1].type), (QStringList{"char a@0", "int b@1", "5"}));
        QCOMPARE(layoutOf(arguments[2].type), (QStringList{"float @0", "4"}));
        QVERIFY(arguments[3].type.opaque);
        QCOMPARE(arguments[3].type.size, 4);
        QVERIFY(!arguments[4].type.opaque);
        QCOMPARE(layoutOf(arguments[5].type), (QStringList{"float @0", "4"}));
    }

    void noMemberIsLostInSilence()
    {
        const BuildResult build = m_bench.session.build(m_bench.job(R"(
            #define ALIGN(n) __attribute__((aligned(n)))
            #define DECLARE(type, name) type name
            typedef struct { char a; float b ALIGN(16); ALIGN(8) short c; } Aligned;
            typedef struct { int a; union { int i; float f; }; int b; } Nameless;
            typedef struct { int a; DECLARE(float, b); } Declared;
            __kernel void k(Aligned a, Nameless b, Declared c) {})"));
        VERIFY_STATUS(build.outcome, Status::Ok);
        const QList<KernelArgument> &arguments = build.kernels[0].arguments;
        QCOMPARE(layoutOf(arguments[0].type), (QStringList{"char a@0", "float b@16", "short c@24", "32"}));
        QCOMPARE(layoutOf(arguments[2].type), (QStringList{"int a@0", "float b@4", "8"}));
        QCOMPARE(layoutOf(arguments[1].type),
                 (QStringList{"int a@0", "uchar [0]@4", "uchar [1]@5", "uchar [2]@6", "uchar [3]@7", "int b@8", "12"}));
    }

    void namesOfBuiltInFunctionsStayAsWritten()
    {
        const RunRecord record = m_bench.run("__kernel void mix(__global int *length, int step) { *length = step; }",
                                             "[[steps]]\nkernel = 'mix'\nglobal = 1\narguments.step = 4");
        VERIFY_STATUS(record.outcome, Status::Ok);
        QCOMPARE(m_bench.numbers(record, "length"), QList<double>{4});
        QVERIFY(record.commands.labels.contains("mix"));
    }

    void anImageReadThroughAMacroHasContents()
    {
        const RunRecord record =
            m_bench.run("#define AT(i) read_imageui(i, (int2)(1, 1))\n"
                        "__kernel void k(read_only image2d_t in, __global uint4 *out) { *out = AT(in); }",
                        "[[steps]]\nglobal = '2, 2'");
        VERIFY_STATUS(record.outcome, Status::Ok);
        const QList<double> pixel = m_bench.numbers(record, "out").mid(0, 4);
        QVERIFY(std::ranges::max(pixel) > 1 && std::ranges::max(pixel) < 256);
    }

    void anOptionWithoutItsNameIsRefused()
    {
        for (const char *options : {"-D", "-w -I", "-D -w"}) {
            const Job job = m_bench.job("__kernel void k() {}", "options = '" + QByteArray(options) + '\'');
            VERIFY_CONTAINS(outcomeReport(m_bench.session.build(job).outcome), "needs a name");
        }
        m_bench.folder.write("a b/v.h", "");
        const Job job = m_bench.job("#include <v.h>\n", "options = \"-I 'a b'\"");
        VERIFY_STATUS(m_bench.session.build(job).outcome, Status::Ok);
    }

    void structsAndRawBytes()
    {
        const RunRecord record = m_bench.run(
            R"(typedef struct { char c; float3 v; int n; } S;
               typedef union { int i; float f; } U;
               __kernel void k(__global S *all, S one, U u) { all[1] = one; all[0].n += u.i; })",
            "[buffers]\nall = '2:index'\n[[steps]]\nglobal = 1\narguments = { one = '-1, 0.5, 2, 3, 70000', u = "
            "'hex:00010000' }");
        VERIFY_STATUS(record.outcome, Status::Ok);
        QCOMPARE(m_bench.numbers(record, "all"), (QList<double>{0, 1, 2, 3, 260, -1, 0.5, 2, 3, 70000}));
    }

    void imagesAndSamplers()
    {
        const RunRecord record = m_bench.run(
            R"(__kernel void k(read_only image2d_t flat, read_only image3d_t volume, write_only image2d_t out, sampler_t between,
                               sampler_t usual) {
                   float mean = read_imagef(flat, between, (float2)(0.5f, 0.5f)).x;
                   write_imageui(out, (int2)(0, 0), (uint4)(round(mean), read_imagei(volume, usual, (int4)(1, 1, 9, 0)).y, 0, 0)); })",
            R"([buffers]
               flat = "2x1:index"
               volume = "2x2x2:index"
               out = "1x1"
               [[steps]]
               global = 1
               arguments = { between = "linear, normalized" })");
        VERIFY_STATUS(record.outcome, Status::Ok);
        QCOMPARE(m_bench.numbers(record, "out"), (QList<double>{2, 29, 0, 0}));
    }

    void bareKernelsStayInsideTheirBuffers_data()
    {
        // `highest` gets the largest index that the kernel uses in `data`.
        QTest::addColumn<QByteArray>("arguments");
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("vector") << QByteArray("int n")
                                << QByteArray("if (get_global_id(0) < n) USE(get_global_id(0));");
        QTest::newRow("rows") << QByteArray("int N")
                              << QByteArray("for (int k = 0; k < N; ++k) USE(get_global_id(0) * N + k);");
        QTest::newRow("picture") << QByteArray("uint width, uint height")
                                 << QByteArray("USE(get_global_id(1) * width + get_global_id(0));");
        QTest::newRow("volume") << QByteArray("int nx, int ny")
                                << QByteArray(
                                       "USE((get_global_id(2) * ny + get_global_id(1)) * nx + get_global_id(0));");
        QTest::newRow("layers") << QByteArray("int nx, int ny, int nz")
                                << QByteArray("USE(((nz - 1) * ny + get_global_id(1)) * nx + get_global_id(0));");
        QTest::newRow("unfolded")
            << QByteArray("int img_w, int img_h")
            << QByteArray("int i = get_global_id(0), x = i % img_w, y = i / img_w; if (y < img_h) USE(x * img_h + y);");
        QTest::newRow("all pairs") << QByteArray("int n")
                                   << QByteArray(
                                          "for (int j = 0; j < n; ++j) if (j == get_global_id(0) + 0 * n) USE(j);");
        QTest::newRow("fours") << QByteArray("int offset")
                               << QByteArray("int i = get_global_id(0) * 4; USE(offset + i + 3);");
        QTest::newRow("groups") << QByteArray("__local int *t")
                                << QByteArray("t[get_local_id(0)] = get_global_id(0); USE(t[get_local_id(0)]);");
    }

    void bareKernelsStayInsideTheirBuffers()
    {
        QFETCH(QByteArray, arguments);
        QFETCH(QByteArray, body);
        const QString path = m_bench.folder.write(
            "bare.cl", "#define USE(i) atomic_max(highest, (int)(i) + (data[i] < 0))\n__kernel void k(__global "
                       "const float *data, __global int *highest, " +
                           arguments + ") { atomic_max(highest, 0); " + body + " }");
        const RunRecord record = m_bench.session.run({Experiment::load(path), m_bench.device});
        VERIFY_STATUS(record.outcome, Status::Ok);
        const QList<double> data = m_bench.numbers(record, "data");
        const double highest = m_bench.numbers(record, "highest")[0];
        QVERIFY2(highest > 1000 && highest < data.size(),
                 qPrintable(QString::number(highest) + u'\n' + record.settings));
        QVERIFY(data[0] != data[1] && std::ranges::min(data) >= 0 && std::ranges::max(data) < 1);
    }

    void aGuessedBufferDoesNotGrowToAStrayIndex()
    {
        for (const QByteArray index : {"i + 1", "i + 3000000", "i == 7 ? n + 5 : i"}) {
            const RunRecord record =
                m_bench.run("__kernel void k(__global int *a, int n) { int i = get_global_id(0); if (n < 0) a[" +
                                index + "] = 1; }",
                            "[[steps]]\nglobal = 1000");
            QCOMPARE(record.buffers.value(0).shape.count, 1000);
        }
    }

    void defaultsFollowWhatIsGiven()
    {
        m_bench.folder.write("in.csv", "1\n2\n3\n");
        const QByteArray source = "__kernel void k(__global const int *in, __global int *out, int n)"
                                  "{ out[get_global_id(0)] = in[get_global_id(0)] + n; }";
        QCOMPARE(m_bench.numbers(m_bench.run(source, "[buffers]\nin = '@in.csv'"), "out"), (QList<double>{4, 5, 6}));
        // The second run takes the file from the worker's memory, and the third sees that it has changed.
        QCOMPARE(m_bench.numbers(m_bench.run(source, "[buffers]\nin = '@in.csv'"), "out"), (QList<double>{4, 5, 6}));
        m_bench.folder.write("in.csv", "10\n20\n");
        QCOMPARE(m_bench.numbers(m_bench.run(source, "[buffers]\nin = '@in.csv'"), "out"), (QList<double>{12, 22}));
    }

    void refusesValuesThatDoNotFit()
    {
        const Entries cases = {{"u = -1", "cannot hold -1"},
                               {"u = 1.5", "cannot hold 1.5"},
                               {"v = '1, 2, 3'", "takes 2 numbers"},
                               {"out = 'nowhere'", "no such buffer"}};
        for (const QString &argument : cases.keys()) {
            const RunRecord record = m_bench.run("__kernel void k(__global int *out, uint u, float2 v) {}",
                                                 "[[steps]]\narguments = { " + argument.toUtf8() + " }");
            VERIFY_STATUS(record.outcome, Status::BadInput);
            VERIFY_CONTAINS(outcomeReport(record.outcome), cases[argument]);
        }
    }
};

QTEST_GUILESS_MAIN(TestArguments)
#include "tst_arguments.moc"
