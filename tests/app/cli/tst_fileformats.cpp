// SPDX-License-Identifier: GPL-3.0-or-later
// A file is read and written as its name says, or refused.
#include "tests/support/case.h"

using namespace clwb;
using namespace clwb::test;

class TestFileFormats : public QObject
{
    Q_OBJECT

    using Numbers = QList<double>;

    static Numbers read(const QString &file, const QString &type = "float")
    {
        return numbersOf(loadBuffer(DataFile::parse(file), *DataType::builtIn(type), "in"));
    }

    static QString refusal(const QString &file, const QString &type = "float")
    {
        return inputErrorOf([&] { read(file, type); });
    }

private slots:
    void readsEachByItsRealFormat()
    {
        const Case folder("raw-formats");
        QCOMPARE(read("x.txt"), (Numbers{1, 2, 3, 4}));
        QCOMPARE(read("x.dat"), (Numbers{1.5, 2.5, 3.5, 4.5}));
        QCOMPARE(read("x.csv.gz"), read("x.dat"));
        QCOMPARE(read("x.npz"), (Numbers{0, 1, 2, 3}));
        QCOMPARE(read("x.flac").size(), 441);
        VERIFY_CONTAINS(refusal("x.jpg", "uchar"), ".jpg are not supported");
        VERIFY_CONTAINS(refusal("x.bmp", "uchar"), ".bmp are not supported");
        VERIFY_CONTAINS(refusal("x.npz:other"), "Its arrays are: ");
        QCOMPARE(read("x.jpg as raw", "uchar").size(), QFileInfo("x.jpg").size());
        QCOMPARE(read("x.txt", "uchar").value(0), '1');
        QCOMPARE(read("x.dat as raw").size(), 4);
        QCOMPARE(read(folder.write("words.dat", "abcd"), "int"), Numbers{0x64636261});

        folder.write("gap.dat", "1.5\nNA\n2.25\n");
        VERIFY_CONTAINS(messageOf(clwbJson("run k.cl --arg in=@gap.dat"), "file-is-text"), "gap.dat");
        const Reply reply = clwbJson("run k.cl --arg in=@x.npz");
        QCOMPARE(reply["files_read"][0]["format"], "npz");
        QCOMPARE(reply["files_read"][0]["count"], 4);
    }

    void writesEachByItsRealFormat()
    {
        const Case folder("raw-formats");
        const BufferData data = loadBuffer(QString("x.dat"), DataType::vector(Scalar::Float));
        for (const auto &[name, start] : QList<std::pair<QString, QByteArray>>{
                 {"o.txt", "1.5\n"}, {"o.npz", "PK"}, {"o.csv.gz", "\x1F\x8B"}, {"o.dat", data.bytes}}) {
            saveBuffer(name, data);
            QVERIFY2(readFile(name).startsWith(start), qPrintable(name));
            QCOMPARE(read(name), numbersOf(data));
        }
        QCOMPARE(saveBuffer(QString("o.flac"), data), 4);
        QVERIFY(readFile("o.flac").startsWith("fLaC"));
        VERIFY_CONTAINS(inputErrorOf([&] { saveBuffer(QString("o.jpg"), data); }), "not supported");
    }

    void aDeepPictureComesBackAsItWentIn()
    {
        const Case folder("png16-roundtrip");
        for (const QString &kernel : QStringList{"k", "s", "i32"}) {
            VERIFY_REPLY(clwbJson("run k.cl --arg in=@in.png --dump out=o.png --kernel " + kernel), "status", "ok");
            QCOMPARE(read("o.png", "int"), (Numbers{0, 100, 255, 256, 1000, 30000, 40000, 65535}));
            QCOMPARE(readFile("o.png").mid(16, 10), readFile("in.png").mid(16, 10));
        }
    }

    void stereoSoundComesBackAsItWentIn()
    {
        const Case folder("wav-roundtrip");
        const BufferData original = loadBuffer(QString("in.wav"), DataType::vector(Scalar::Double));
        QCOMPARE(original.shape.media.soundBits, 24);
        for (const QString &options : QStringList{"--kernel k --dump out=o.wav", "--kernel i32 --dump out=o.wav",
                                                  "--kernel k --dump out=o.flac"}) {
            VERIFY_REPLY(clwbJson("run k.cl --arg in=@in.wav " + options), "status", "ok");
            const BufferData copy = loadBuffer(options.section(u'=', 1), original.shape.type);
            QCOMPARE(toCbor(copy.shape), toCbor(original.shape));
            QCOMPARE(copy.bytes, original.bytes);
        }
    }

    void aTableThatReadsTwoWaysNeedsAWord()
    {
        const Case folder("csv-decimal-commas");
        VERIFY_CONTAINS(refusal("x.csv"), "as decimal-commas");
        QCOMPARE(read("x.csv as decimal-commas"), (Numbers{1.5, 2.25, 3.75, 10.5}));
        QCOMPARE(read("x.csv as columns").size(), 8);
        QCOMPARE(read("x.csv", "int").size(), 8);
        QCOMPARE(read("x.csv", "float2").size(), 8);
        folder.write("t.csv", readFile(fixture("cases/csv-thousands/thousands.csv")) + "\n");
        VERIFY_CONTAINS(refusal("t.csv"), "as thousands");
        QCOMPARE(read("t.csv as thousands"), (Numbers{1234, 2500}));
        folder.write("m.csv", "1,234,567.5\n2,500,000.25\n");
        VERIFY_CONTAINS(refusal("m.csv", "double"), "as thousands");
        QCOMPARE(read("m.csv as thousands", "double"), (Numbers{1234567.5, 2500000.25}));
        folder.write("eu.csv", "1.234,5\n2.500,25\n");
        VERIFY_CONTAINS(refusal("eu.csv"), "as decimal-commas");
        QCOMPARE(read("eu.csv as decimal-commas"), (Numbers{1234.5, 2500.25}));
        VERIFY_CONTAINS(refusal("x.csv as thousands"), "not a plain number");
        VERIFY_CONTAINS(refusal(folder.write("three.txt", "1 2 3\n4 5 6\n7 8 9\n1 2 3\n"), "float4"),
                        "Its rows have 3 numbers");
        VERIFY_CONTAINS(refusal(folder.write("pandas.csv", "0,1,2\n0.5,1.5,2.0\n")), "header=False");
        QCOMPARE(read(folder.write("h.csv", "x,y\n1,5\n\n2,25\n")), (Numbers{1, 5, 2, 25}));
        QCOMPARE(read(folder.write("p.csv", "1,5\n2.5,7\n")), (Numbers{1, 5, 2.5, 7}));
        VERIFY_REPLY(clwbJson("run k.cl --arg \"in=@x.csv as columns\" --arg out=2x4 --global 8 --dump out=own.csv"),
                     "status", "ok");
        QCOMPARE(read("own.csv"), read("x.csv as columns"));
    }

    void hostTimingsNeedAPlainUnit()
    {
        const Case folder("host-timings-unit");
        const auto sweep = [](const QString &file) {
            return clwbJson("sweep k.cl --global N --param N=1000 --repeat 1 --host " + file);
        };
        for (const auto &[file, ns] : QList<std::pair<QString, double>>{{"a.csv", 2e9}, {"b.csv", 2}, {"c.csv", 2000}})
            QCOMPARE(sweep(file)["host_points"][0]["total_ns"]["median"].toDouble(), ns);
        for (const char *heading : {"runs/s", "cycles", "min_time"}) {
            folder.write("d.csv", "N," + QByteArray(heading) + "\n1000,2\n4000,8\n");
            VERIFY_CONTAINS(messageOf(sweep("d.csv"), "bad-input"), "in which unit");
        }
    }

    void packedPointsAreNoticed()
    {
        const Case folder("float3-stride");
        const auto points = [&](int count) {
            BufferData data = BufferData::forNumbers(DataType::vector(Scalar::Float), 3 * count);
            for (qint64 index = 0; index < data.numberCount(); ++index)
                data.setNumber(index, index);
            folder.write("p.bin", data.bytes);
        };
        points(100);
        VERIFY_CONTAINS(messageOf(clwbJson("run k.cl --arg points=@p.bin"), "file-may-be-packed"),
                        "100 packed points of 12");
        VERIFY_CONTAINS(messageOf(clwbJson("run k.cl --arg points=@p.bin --global 100"), "bad-input"),
                        "A float3 takes 16 bytes");
        QCOMPARE(messageOf(clwbJson("run k.cl --arg \"points=@p.bin as raw\""), "file-may-be-packed"), QString());
        QCOMPARE(read("p.bin as packed", "float3").mid(3, 3), (Numbers{3, 4, 5}));
        points(101);
        const QString message = messageOf(clwbJson("run k.cl --arg points=@p.bin"), "bad-input");
        QVERIFY2(message.contains("p.bin: A float3") && !message.contains("Global size"), qPrintable(message));
        qputenv("PYOPENCL_NO_CACHE", "1"); // A program from a cached binary does not tell its types.
        const Reply recorded =
            runClwb({"profile", "--json", "--device", wantedDevice(), "--", "/usr/bin/python3", "host.py"});
        VERIFY_CONTAINS(messageOf(recorded, "arg-packed-points"), "100 packed points");
    }
};

QTEST_GUILESS_MAIN(TestFileFormats)
#include "tst_fileformats.moc"
