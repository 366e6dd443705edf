// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/datafiles/audio.h"
#include "tests/support/files.h"

using namespace clwb;
using namespace clwb::test;

class TestDataFiles : public QObject
{
    Q_OBJECT

    Scratch m_folder;
    const DataType m_float = DataType::vector(Scalar::Float);

    static BufferData dataOf(const DataType &type, const QList<double> &numbers, const QList<qint64> &extent = {})
    {
        BufferData data = BufferData::forNumbers(type, numbers.size());
        data.shape.extent = extent;
        for (qsizetype index = 0; index < numbers.size(); ++index)
            data.setNumber(index, numbers[index]);
        return data;
    }

private slots:
    void readsCsvAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("plain") << QByteArray("1.5,2,3\n4,5,-6\n");
        QTest::newRow("BOM and CRLF") << QByteArray("\xEF\xBB\xBF"
                                                    "1.5,2,3\r\n4,5,-6\r\n");
        QTest::newRow("title, header, gaps") << QByteArray("Run 7; final\n\nx,y,z\n1.5,2,3\n,,\n4,5,-6\n\n");
        QTest::newRow("semicolons") << QByteArray("x;y;z\n1,5;2;3\n4;5;-6");
        QTest::newRow("tabs") << QByteArray("1.5\t2\t3\n4\t5\t-6\n");
        QTest::newRow("numpy.savetxt") << QByteArray("# x y z\n1.5e+00 2.0e+00 3.0e+00\n4.0e+00 5.0e+00 -6.0e+00\n");
        QTest::newRow("points between semicolons") << QByteArray("1.5;2.000;3.000\n4.000;5.000;-6.000\n");
        QTest::newRow("Shift-JIS headings") << QByteArray("\x95\x5C,\x92\x6C,z\n1.5,2,3\n4,5,-6\n");
        QTest::newRow("closing comment") << QByteArray("1.5,2,3\n4,5,-6\n# done; all well\n");
        QTest::newRow("quotes and spaces") << QByteArray("\"1.5\", 2, 3,\n\"4\", 5, -6,\n");
    }

    void readsCsvAsPeopleSaveIt()
    {
        QFETCH(QByteArray, text);
        const BufferData data = loadBuffer(m_folder.write("DATA.CSV", text), m_float);
        QCOMPARE(numbersOf(data), (QList<double>{1.5, 2, 3, 4, 5, -6}));
        QCOMPARE(data.shape.extent, (QList<qint64>{3, 2}));
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("word") << "a.csv" << QByteArray("1,2\n3,n/a\n") << "Row 2, column 2";
        QTest::newRow("ragged") << "a.csv" << QByteArray("1,2\n3,4\n5,6,7\n") << "Row 3 has 3";
        QTest::newRow("thousands") << "a.csv" << QByteArray("\"1,234\",5\n") << "1,234";
        QTest::newRow("thousands by tabs") << "a.csv" << QByteArray("1,234\t5\n") << "thousands or decimals";
        QTest::newRow("spreadsheet error") << "a.csv" << QByteArray("1\n#N/A\n3\n") << "#N/A";
        QTest::newRow("C literal first") << "a.csv" << QByteArray("1.5f\n2\n") << "1.5f";
        QTest::newRow("one column or two") << "a.csv" << QByteArray("Wert\n1,5\n2,25\n") << "as decimal-commas";
        QTest::newRow("decimal commas alone") << "a.csv" << QByteArray("1,05\n2,5\n") << "as decimal-commas";
        QTest::newRow("thousands by points") << "a.csv" << QByteArray("1.200;35\n4.500;7\n") << "4.500";
        QTest::newRow("pandas' index") << "a.csv" << QByteArray(",a,b\n0,5,6\n1,7,8\n") << "index=False";
        QTest::newRow("pandas' gap") << "a.csv" << QByteArray("a\n1\n\"\"\n3\n") << "Row 3, column 1";
        QTest::newRow("first missing") << "a.csv" << QByteArray("a\nn/a\n3\n") << "Row 2, column 1";
        QTest::newRow("first with a word") << "a.csv" << QByteArray("a\nabout 2\n3\n") << "about 2";
        QTest::newRow("first whole with a unit") << "a.csv" << QByteArray("12 ms\n3\n") << "Row 1, column 1";
        QTest::newRow("first with an exponent") << "a.csv" << QByteArray("1e-3f\n3\n") << "1e-3f";
        QTest::newRow("empty column") << "a.csv" << QByteArray("a,b,c\n1,2,\n3,4,\n") << "Row 2, column 3";
        QTest::newRow("thousands by spaces") << "a.csv" << QByteArray("value\n1 500\n2 000\n") << "mark thousands";
        QTest::newRow("first with a unit") << "a.csv" << QByteArray("1.5 mV\n3\n") << "1.5 mV";
        QTest::newRow("first in wide digits") << "a.csv" << QByteArray("１２\n3\n") << "Row 1, column 1";
        QTest::newRow("cut png") << "a.png" << readFile(fixture("png/deep-gamma-alpha.png")).chopped(20) << "cut off";
        QTest::newRow("fraction") << "a.csv" << QByteArray("1\n2.5\n") << "2.5";
        QTest::newRow("too large") << "a.csv" << QByteArray("3000000000\n") << "cannot hold";
        QTest::newRow("empty") << "a.csv" << QByteArray("x\n") << "no numbers";
        QTest::newRow("odd length") << "a.bin" << QByteArray("12345") << "5 bytes";
        QTest::newRow("cut npy") << "a.npy" << readFile(fixture("npy/big-endian.npy")).chopped(1) << "cut off";
        QTest::newRow("no npy") << "a.npy" << QByteArray("1,2,3,4,5,6,7,8") << "not a NumPy";
        QTest::newRow("no png") << "a.png" << QByteArray("GIF89a......") << "PNG";
        QTest::newRow("no wav") << "a.wav" << QByteArray("not a sound at all") << "as sound";
    }

    void namesWhatIsWrong()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString error =
            inputErrorOf([&] { loadBuffer(m_folder.write(name, bytes), DataType::vector(Scalar::Int)); });
        VERIFY_CONTAINS(error, cause);
        VERIFY_CONTAINS(error, name);
    }

    void readsBackWhatIsNoNumber()
    {
        const BufferData data = dataOf(m_float, {-qQNaN(), qQNaN(), -qInf(), -0.0});
        saveBuffer(m_folder.path("odd.csv"), data);
        QCOMPARE(loadBuffer(m_folder.path("odd.csv"), m_float).bytes, data.bytes);
        QCOMPARE(numbersOf(loadBuffer(m_folder.write("odd.csv", "1 2\n-Infinity inf\n"), m_float)),
                 (QList<double>{1, 2, -qInf(), qInf()}));
    }

    void limitsWhatAFileIsConvertedTo()
    {
        VERIFY_CONTAINS(inputErrorOf([&] { BufferData::forNumbers(m_float, (1 << 30) + 1); }), "limit of 4 GiB");
    }

    void makesNoInfinityOfANumber()
    {
        const QString path = m_folder.write("large.csv", "70000\n1e39\n");
        VERIFY_CONTAINS(inputErrorOf([&] { loadBuffer(path, m_float); }), "1e+39, which the type float");
        VERIFY_CONTAINS(inputErrorOf([&] { loadBuffer(path, DataType::vector(Scalar::Half)); }), "70000");
    }

    void readsWhatNumPyWrites()
    {
        for (const QString &name : QStringList{"big-endian", "fortran", "half", "complex", "record", "version2"})
            QCOMPARE(numbersOf(loadBuffer(fixture("npy/" + name + ".npy"), m_float)),
                     (QList<double>{0, 1, 2, 3, 4, 5}));
        QCOMPARE(loadBuffer(fixture("npy/fortran.npy"), m_float).shape.extent, (QList<qint64>{3, 2}));
        VERIFY_CONTAINS(
            inputErrorOf([] { loadBuffer(fixture("npy/fortran.npy"), DataType::vector(Scalar::Float, 2)); }),
            "last axis");
        VERIFY_CONTAINS(
            inputErrorOf([] { loadBuffer(fixture("npy/complex.npy"), DataType::vector(Scalar::Float, 3)); }),
            "records have 2 numbers");
    }

    void matchesRecordsByName()
    {
        const auto pair = [](const QString &first, const QString &second) {
            return DataType{"S", 8, {{first, Scalar::Int, 0}, {second, Scalar::Float, 4}}};
        };
        saveBuffer(m_folder.path("r.npy"), dataOf(pair("a", "b"), {1, 2}));
        QCOMPARE(numbersOf(loadBuffer(m_folder.path("r.npy"), pair("b", "a"))), (QList<double>{2, 1}));
        QCOMPARE(numbersOf(loadBuffer(m_folder.path("r.npy"), pair("x", "y"))), (QList<double>{1, 2}));
    }

    void readsTheLevelsThatAPngStores()
    {
        const QString path = fixture("png/deep-gamma-alpha.png");
        QCOMPARE(numbersOf(loadBuffer(path, DataType::vector(Scalar::UShort))), (QList<double>{1000, 0, 40000, 30000}));
        QCOMPARE(numbersOf(loadBuffer(path, DataType::vector(Scalar::UChar, 3))),
                 (QList<double>{3, 3, 3, 156, 156, 156}));
    }

    void writesWhatNumPyWrites()
    {
        saveBuffer(m_folder.path("out.npy"), dataOf(DataType::vector(Scalar::Half, 3), {0, 1, 2, 3, 4, 5}));
        QCOMPARE(readFile(m_folder.path("out.npy")), readFile(fixture("npy/half.npy")));
    }

    void keepsPaddedStructs()
    {
        const DataType mixed{"S", 24, {{"a", Scalar::Char, 0}, {"b", Scalar::Double, 8}, {"c", Scalar::Float, 16}}};
        const BufferData data = dataOf(mixed, {-1, 0.1, 0.5, 7, 1e300, -2});
        for (const QString &name : QStringList{"s.npy", "s.csv", "s.tsv", "s.raw"}) {
            saveBuffer(m_folder.path(name), data);
            QCOMPARE(loadBuffer(m_folder.path(name), mixed).bytes, data.bytes);
        }
    }

    void keepsAllOfA64BitInteger()
    {
        const BufferData data = loadBuffer(m_folder.write("big.csv", "18446744073709551615\n9007199254740993\n"),
                                           DataType::vector(Scalar::ULong));
        saveBuffer(m_folder.path("again.csv"), data);
        QCOMPARE(readFile(m_folder.path("again.csv")), "18446744073709551615\n9007199254740993\n");
    }

    void scalesPixelsAndSound()
    {
        saveBuffer(m_folder.path("p.png"), dataOf(m_float, {0, 0.2, 1, 7}, {2, 2}));
        QCOMPARE(numbersOf(loadBuffer(m_folder.path("p.png"), DataType::vector(Scalar::UChar))),
                 (QList<double>{0, 51, 255, 255}));
        QCOMPARE(numbersOf(loadBuffer(m_folder.path("p.png"), DataType::vector(Scalar::Int, 4))).mid(4, 4),
                 (QList<double>{51, 51, 51, 255}));
        VERIFY_CONTAINS(inputErrorOf([&] { saveBuffer(m_folder.path("p.png"), dataOf(m_float, {1, 2})); }), "640x480");

        saveBuffer(m_folder.path("s.wav"), dataOf(m_float, {0.5, -1, 3}));
        QCOMPARE(readFile(m_folder.path("s.wav")).size(), 44 + 6);
        QCOMPARE(numbersOf(loadBuffer(m_folder.path("s.wav"), DataType::vector(Scalar::Short))),
                 (QList<double>{16384, -32768, 32767}));
    }
};

QTEST_GUILESS_MAIN(TestDataFiles)
#include "tst_datafiles.moc"
