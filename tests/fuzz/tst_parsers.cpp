// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/fuzz/parsers.h"
#include "tests/support/files.h"

#include <random>

using namespace clwb;
using namespace clwb::fuzz;

/// The fuzzer's parsers and promises, on damage that is the same in every run.
class TestParsers : public QObject
{
    Q_OBJECT

    static QByteArray damaged(QByteArray bytes, std::mt19937 &random)
    {
        static const QByteArrayList extremes = {"-1", "0", "9223372036854775807", "1e308", "\xff\xff\xff\x7f",
                                                "(",  "\n"};
        const auto below = [&](qsizetype limit) { return static_cast<qsizetype>(random() % limit); };
        for (qsizetype edits = 1 + below(3); edits > 0 && !bytes.isEmpty(); --edits) {
            const qsizetype at = below(bytes.size());
            const QByteArray &extreme = extremes[below(extremes.size())];
            switch (below(6)) {
            case 0:
                bytes[at] = static_cast<char>(random());
                break;
            case 1:
                bytes.remove(at, 1 + below(8));
                break;
            case 2:
                bytes.insert(at, bytes.mid(below(bytes.size()), 16));
                break;
            case 3:
                bytes.insert(at, extreme);
                break;
            case 4:
                bytes.replace(at, extreme.size(), extreme);
                break;
            default:
                bytes.truncate(at);
            }
        }
        return bytes;
    }

    static void listParsers()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < parsers().size(); ++index)
            QTest::newRow(parsers()[index].name) << index;
    }

    static QString brokenPromise(const Parser &parser, const QByteArray &bytes)
    {
        try {
            parser.accepts(bytes);
            return {};
        } catch (const std::exception &error) {
            return QString("%1, for %2")
                .arg(QString::fromUtf8(error.what()),
                     QString::fromLatin1(bytes.left(2000).toPercentEncoding(" ,:=[]{}\"")));
        }
    }

private slots:
    void damageIsReadOrRefused_data() { listParsers(); }
    void damageIsReadOrRefused()
    {
        QFETCH(int, index);
        const Parser &parser = parsers()[index];
        const QByteArrayList samples = parser.samples();
        for (const QByteArray &sample : samples)
            QVERIFY2(parser.accepts(sample), sample.left(200).toPercentEncoding(" ").constData());
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            const QString broken = brokenPromise(parser, damaged(samples[round % samples.size()], random));
            QVERIFY2(broken.isEmpty(), qPrintable(broken));
        }
    }

    /// Each is named after its parser, as in "trace.huge-time".
    void whatTheFuzzerFoundStaysMended()
    {
        const QFileInfoList files = QDir(test::fixture("fuzz")).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files) {
            const auto parser = std::ranges::find_if(
                parsers(), [&](const Parser &one) { return file.baseName() == QLatin1StringView(one.name); });
            QVERIFY2(parser != parsers().end(), qPrintable(file.fileName()));
            const QString broken = brokenPromise(*parser, readFile(file.filePath()));
            QVERIFY2(broken.isEmpty(), qPrintable(file.fileName() + ": " + broken));
        }
    }
};

QTEST_GUILESS_MAIN(TestParsers)
#include "tst_parsers.moc"
