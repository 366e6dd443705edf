// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/datafiles/formats.h"
#include "tests/support/commandline.h"
#include "tests/support/files.h"

using namespace clwb;
using namespace clwb::test;

/// Large buffers take shorter ways than small ones, and must arrive the same.
class TestLargeData : public QObject
{
    Q_OBJECT

    static constexpr qint64 count = largeDataBytes / sizeof(float) + 1001;

    Scratch m_folder;
    QString m_kernel = m_folder.write("k.cl", "__kernel void add(__global const float *in, __global float *out)"
                                              "{ size_t i = get_global_id(0); if (i % 7) out[i] = in[i] + 1; }");

    static BufferData ramp(float from, bool withGaps = false)
    {
        BufferData data = BufferData::forNumbers(DataType::vector(Scalar::Float), count);
        for (qint64 index = 0; index < count; ++index)
            data.setNumber(index, withGaps && index % 7 == 0 ? 0 : from + 0.5 * static_cast<double>(index));
        return data;
    }

    static QByteArray rows(const QString &pattern, const QByteArray &head = {}, const QByteArray &tail = {})
    {
        QString text;
        for (int row = 0; row < 9000; ++row)
            text += QString(pattern).replace(u'#', QString::number(row * 37 % 1999 + 1));
        return head + text.toUtf8() + tail;
    }

private slots:
    void buffersPassThroughEveryFormat_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char *ending : {"npy", "bin", "csv", "npz"})
            QTest::newRow(ending) << QString::fromLatin1(ending);
    }
    void buffersPassThroughEveryFormat()
    {
        QFETCH(QString, ending);
        const QString in = m_folder.path("in." + ending);
        const QString out = m_folder.path("out." + ending);
        saveBuffer(in, ramp(3));
        const Reply reply = runClwb({"run", m_kernel, "--arg", "in=@" + in, "--repeat", "1", "--dump", "out=" + out,
                                     "--dump", "in=" + m_folder.path("again." + ending)});
        QVERIFY2(reply.exitCode == 0, reply.output + reply.errors);
        QVERIFY(loadBuffer(out, DataType::vector(Scalar::Float)).bytes == ramp(4, true).bytes);
        QVERIFY(loadBuffer(m_folder.path("again." + ending), DataType::vector(Scalar::Float)).bytes == ramp(3).bytes);
    }

    void aSessionSeesAChangedFileAndRunsAgainAfterSaving()
    {
        Session session;
        Job job{Experiment::load(m_kernel), testDevice(session)};
        job.experiment.repeats = 1;
        job.experiment.buffers["in"] = "@" + m_folder.path("changing.npy");
        for (const float from : {1.0F, 1.0F, 8.0F}) {
            if (from > 1 || !QFile::exists(m_folder.path("changing.npy")))
                saveBuffer(m_folder.path("changing.npy"), ramp(from));
            const RunRecord record = session.run(job);
            VERIFY_STATUS(record.outcome, Status::Ok);
            const ResultBuffer &out = *std::ranges::find(record.buffers, QString("out"), &ResultBuffer::name);
            session.saveBuffer(out, m_folder.path("saved.npy"));
            QVERIFY(loadBuffer(m_folder.path("saved.npy"), out.shape.type).bytes == ramp(from + 1, true).bytes);
            QVERIFY(session.readBuffer(out).bytes == ramp(from + 1, true).bytes);
        }
    }

    void oneWrongElementOfALargeExpectedFileIsFound()
    {
        BufferData expected = ramp(4, true);
        expected.setNumber(count - 2, -1.0);
        saveBuffer(m_folder.path("given.npy"), ramp(3));
        saveBuffer(m_folder.path("expected.npy"), expected);
        const Reply reply = runClwb({"run", m_kernel, "--arg", "in=@" + m_folder.path("given.npy"), "--repeat", "1",
                                     "--expect", "out=" + m_folder.path("expected.npy"), "--json"});
        QCOMPARE(reply["verdict"], "wrong");
        VERIFY_CONTAINS(reply["findings"][0]["message"].toString(), QString("out[%1]").arg(count - 2));
    }

    void aSliceOfAChangedFileIsRefused()
    {
        const QString path = m_folder.write("short.bin", "12345678");
        const FileSlice slice = FileSlice::of(path, 2, 5);
        QCOMPARE(slice.read(), "34567");
        m_folder.write("short.bin", "1234");
        VERIFY_CONTAINS(inputErrorOf([&] { slice.read(); }), "changed while");
    }

    void theQuickReaderAgreesWithTheCarefulOne_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("type");
        QTest::addColumn<bool>("isPlain");
        const auto add = [](const char *name, const QByteArray &text, const QString &type, bool isPlain) {
            QTest::newRow(name) << text << type << isPlain;
        };
        add("headings and CRLF", rows("#.5,-#e-3\r\n", "\xEF\xBB\xBFtitle\r\nx,y\r\n"), "float2", true);
        add("empty rows", rows("#.25\n\n", {}, "nan\n-inf\n-0"), "double", true);
        add("decimal commas", rows("#,5;-#,25\n"), "float", true);
        add("spaces", rows(" #.5   #.75 \n"), "half", true);
        add("long integers", rows("900719925474#1\t#\n", {}, "18446744073709551615\t1e3\n"), "ulong", true);
        add("padded vectors", rows("#.5,1,2\n"), "float3", true);
        add("a late comment", rows("#.5,1\n", {}, "# end\n"), "float", false);
        add("a late quote", rows("#.5,1\n", {}, "\"3\",4\n"), "float", false);
        add("a short row", rows("#.5,1\n", {}, "3\n4,5\n"), "float", false);
        add("a long row", rows("#.5,1\n", {}, "3,4,5\n"), "float", false);
        add("a point among commas", rows("#,5;1\n", {}, "3.5;4\n"), "float", false);
        add("a comma among points", rows("#.5;1\n", {}, "3,5;4\n"), "float", false);
        add("a late leading zero", rows("#,15\n", {}, "3,05\n"), "int", false);
        add("too large for the type", rows("#\n#\n", {}, "70000\n"), "ushort", false);
        add("a fraction", rows("#\n#\n", {}, "2.5\n"), "int", false);
    }
    void theQuickReaderAgreesWithTheCarefulOne()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, type);
        QFETCH(bool, isPlain);
        const DataType wanted = DataType::builtIn(type).value_or(DataType());
        const BufferData quick = readPlainCsv(text, wanted, Reading::Usual).value_or(BufferData());
        QCOMPARE(quick.shape.count > 0, isPlain);
        if (!isPlain)
            return;
        const BufferData careful = readCsv(decodeText(text), wanted, Reading::Usual);
        QVERIFY(quick.bytes == careful.bytes);
        QCOMPARE(quick.shape.extent, careful.shape.extent);
    }

    void oneOfThousandsOfInputsIsStillProtected()
    {
        QStringList paths;
        for (int index = 0; index < 300; ++index)
            paths.append(m_folder.write(QString("many/%1.txt").arg(index), "text\n"));
        ProtectedFiles inputs;
        inputs.add(paths);
        VERIFY_CONTAINS(inputErrorOf([&] { checkOutput(m_folder.path("many/../many/217.txt"), anyTextFiles()); }),
                        "one of the inputs");
        QVERIFY(!ProtectedFiles::contains(m_folder.write("many/other.txt", "text\n")));
    }
};

QTEST_GUILESS_MAIN(TestLargeData)
#include "tst_largedata.moc"
