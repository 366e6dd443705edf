// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/gzip.h"
#include "tests/support/commandline.h"
#include "tests/support/files.h"

#include <QtEndian>

using namespace clwb;
using namespace clwb::test;

namespace {

constexpr qint64 mebibyte = 1 << 20;

/// A file's first bytes, and its size if it goes on with zeros, which take no room on the disk.
struct Contents {
    QByteArray start;
    qint64 size = 0;
};
using Files = QMap<QString, Contents>;

QByteArray numbered(const QByteArray &pattern, int count)
{
    QByteArray all;
    for (int number = 0; number < count; ++number)
        all += QByteArray(pattern).replace('@', QByteArray::number(number));
    return all;
}

template <class T>
QByteArray bytesOf(T value)
{
    return QByteArray(reinterpret_cast<const char *>(&value), sizeof value);
}

QByteArray npyHeader(const QByteArray &type, const QByteArray &shape)
{
    const QByteArray text = "{'descr': " + type + ", 'fortran_order': False, 'shape': (" + shape + ")}\n";
    return QByteArray("\x93NUMPY\2", 8) + bytesOf(quint32_le(text.size())) + text;
}

QByteArray pngHeader(quint32 width, quint32 height)
{
    return "\x89PNG\r\n\x1A\n" + bytesOf(quint32_be(13)) + "IHDR" + bytesOf(quint32_be(width)) +
           bytesOf(quint32_be(height));
}

/// Mono, with a byte for each sample.
Contents wav(quint32 rate, quint32 samples)
{
    return {"RIFF" + bytesOf(quint32_le(samples + 36)) + "WAVEfmt " + QByteArray::fromHex("10000000 0100 0100") +
                bytesOf(quint32_le(rate)).repeated(2) + QByteArray::fromHex("0100 0800") + "data" +
                bytesOf(quint32_le(samples)),
            qint64{samples} + 44};
}

QByteArray gzipOfSize(quint32 size)
{
    return gzipped("{}").chopped(4) + bytesOf(quint32_le(size));
}

void row(const char *name, const char *command, const Files &files, const char *limit)
{
    QTest::newRow(name) << QString::fromUtf8(command) << files << QString::fromUtf8(limit);
}

void experimentRow(const char *name, const QByteArray &text, const char *limit)
{
    row(name, "run k.clwb", {{"k.clwb", {"format = 2\n" + text}}}, limit);
}

void bufferRow(const char *name, const QString &file, const Contents &contents, const char *limit)
{
    row(name, qPrintable("run k.cl --global 1 --arg x=@" + file), {{file, contents}}, limit);
}

void addSourceRows()
{
    row("source", "build a.cl", {{"a.cl", {{}, 16 * mebibyte + 1}}}, "limit of 16 MiB");
    Files chain;
    for (int number = 0; number < 1002; ++number)
        chain[QString("%1/a.h").arg(number)] = {"#include \"../" + QByteArray::number(number + 1) + "/a.h\""};
    row("headers", "build 0/a.h", chain, "limit of 1000 files");
    Files large = {{"a.cl", {numbered("#include \"@.h\"\n", 5)}}};
    for (int number = 0; number < 5; ++number)
        large[QString("%1.h").arg(number)] = {{}, 13 * mebibyte};
    row("program", "build a.cl", large, "limit of 64 MiB");
}

void addExperimentRows()
{
    row("experiment", "run a.clwb", {{"a.clwb", {{}, mebibyte + 1}}}, "limit of 1 MiB");
    experimentRow("parts of a key", QByteArray("a.").repeated(400'000) + "a = 1", "limit of 16 parts");
    experimentRow("brackets", "title = " + QByteArray(100'000, '['), "depth of 256");
    experimentRow("steps", QByteArray("[[steps]]\n").repeated(257), "limit of 256 entries");
    experimentRow("buffers", "[buffers]\n" + numbered("b@ = 1\n", 257), "limit of 256 entries");
    experimentRow("parameters", "[parameters]\n" + numbered("P@ = 1\n", 201), "at most 200");
    experimentRow("repeats", "repeat = 100001", "1 to 100000");
    experimentRow("launches", "[[steps]]\nrepeat = 10001", "10000 launches");
    experimentRow("commands", "repeat = 1000\n[[steps]]\nrepeat = 1000", "1,000,000 commands");
    experimentRow("expression", "parameters.N = '" + QByteArray("1+").repeated(1000) + "1'", "2000");
    experimentRow("parentheses", "parameters.N = '" + QByteArray(25, '(') + "1" + QByteArray(25, ')') + "'", "24");
    row("parts of a launch", "run k.cl --queues two-queues:257", {}, "2 to 256");
    row("sweep", "sweep k.cl --param A=1..101 --param B=1..100", {}, "10,000 points");
    row("row of a sweep", "sweep k.cl --param A=1..1e15", {}, "10,000 points");
    row("row that repeats itself", "sweep k.cl --param A=1..1e6*1.0001", {}, "10,000 points");
    row("swept repeats", "sweep k.cl --param @repeat=1,100001", {}, "1 to 100000");
}

void addDataRows()
{
    bufferRow("raw file", "a.bin", {{}, 4096 * mebibyte + 4}, "limit of 4 GiB");
    bufferRow("table", "a.csv", {{}, 512 * mebibyte + 1}, "limit of 512 MiB");
    bufferRow("axes", "a.npy", {npyHeader("'<f4'", QByteArray("1,").repeated(65)), 1000}, "limit of 64 axes");
    bufferRow("record", "a.npy", {npyHeader("[('a', '<f4', (4097,))]", "1,"), 20'000}, "limit of 4,096 numbers");
    bufferRow("npy header", "a.npy", {npyHeader("'<f4'", QByteArray(mebibyte, ' '))}, "limit of 1 MiB");
    bufferRow("pixels", "a.png", {pngHeader(16385, 16384)}, "268,435,456 pixels");
    bufferRow("side", "a.png", {pngHeader(1'000'001, 1)}, "1,000,000 on a side");
    bufferRow("samples", "a.wav", wav(8000, (1 << 30) + 2), "1,073,741,824 samples");
    row("converted sound", "lpcnet encode a.wav b", {{"a.wav", wav(100, 7'000'000)}}, "1,073,741,824 samples");
    row("stream", "lpcnet decode a b", {{"a", {{}, 128 * mebibyte + 1}}}, "limit of 128 MiB");
    const Contents packet = {{}, 52};
    row("streams", "lpcnet decode a b --streams 65537", {{"a", packet}}, "1 to 65536");
    row("model", "lpcnet decode a b --model m", {{"a", packet}, {"m", {{}, 257 * mebibyte}}}, "limit of 256 MiB");
    row("packed model", "lpcnet decode a b --model m", {{"a", packet}, {"m", {gzipOfSize(257 * mebibyte)}}},
        "limit of 256 MiB");
}

void addDocumentRows()
{
    row("results", "tune --replay a.json", {{"a.json", {{}, 512 * mebibyte + 1}}}, "limit of 512 MiB");
    row("packed results", "tune --replay a.gz", {{"a.gz", {gzipOfSize(513 * mebibyte)}}}, "limit of 512 MiB");
    row("JSON's depth", "tune --replay a.json", {{"a.json", {QByteArray(100'000, '[')}}}, "1,024 levels");
    const auto problem = [](const QByteArray &values, int count) {
        return Files{{"a.json",
                      {R"({"ConfigurationSpace": {"TuningParameters": [)" +
                       numbered(R"({"Name": "P@", "Values": ")" + values + "\"},", count).chopped(1) + "]}}"}}};
    };
    row("tuned parameters", "tune a.json --count", problem("[1]", 101), "At most 100 parameters");
    row("tuned values", "tune a.json --count", problem("range(10 ** 12)", 1), "10,000 values");
    row("tries", "tune k.cl --param A=1,2 --budget 1000001", {}, "1 to 1000000");
    row("event", "import a.json", {{"a.json", {"[{", 17 * mebibyte}}}, "limit of 16 MiB");
    const QByteArray event = R"({"ph":"X","name":"NAME","tid":QUEUE.1,"ts":1,"dur":1,"args":{"id":@}},)";
    const auto trace = [&](const char *name, const char *queue) {
        return Files{
            {"a.json", {'[' + numbered(QByteArray(event).replace("NAME", name).replace("QUEUE", queue), 4097)}}};
    };
    row("names in a trace", "import a.json", trace("k@", "1"), "4096 different names");
    row("queues in a trace", "import a.json", trace("k", "@"), "4096 queues");
    row("report", "doctor --open a.json", {{"a.json", {{}, 8 * mebibyte + 1}}}, "limit of 8 MiB");
    row("answer", "lesson check 1 a.cl", {{"a.cl", {{}, 257 << 10}}}, "limit of 256 KiB");
    Files lessons;
    Files handIns;
    for (int number = 0; number < 1001; ++number) {
        lessons[QString("%1/lesson.toml").arg(number)] = {};
        handIns[QString("%1.handin").arg(number % 65)] = {{}, 16 * mebibyte};
    }
    row("lessons", "lesson list --course .", lessons, "1,000 lessons");
    row("hand-ins", "lesson grade .", handIns, "1 GiB in total");
}

} // namespace

/// Input just past each limit of docs/files.md is refused by name, with little memory.
class TestInputLimits : public QObject
{
    Q_OBJECT

private slots:
    void refuses_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("limit");
        addSourceRows();
        addExperimentRows();
        addDataRows();
        addDocumentRows();
    }

    void refuses()
    {
        QFETCH(QString, command);
        QFETCH(Files, files);
        QFETCH(QString, limit);
        const Scratch folder;
        files["k.cl"] = {"__kernel void k(__global float *x) { x[get_global_id(0)] = 1; }"};
        for (auto entry = files.begin(); entry != files.end(); ++entry) {
            QFile file(folder.path(entry.key()));
            QVERIFY(QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly));
            file.write(entry->start);
            QVERIFY(entry->size == 0 || file.resize(entry->size));
        }

#ifdef __SANITIZE_ADDRESS__
        const QString cap = "unlimited"; // The sanitizer reserves terabytes.
#else
        const QString cap = QString::number(512 << 10);
#endif
        QProcess process;
        process.setWorkingDirectory(folder.path({}));
        process.start("sh", QStringList{"-c", R"(ulimit -d "$0" && LC_ALL=en_US POCL_MAX_PTHREAD_COUNT=1 exec "$@")",
                                        cap, QCoreApplication::applicationDirPath() + "/clwb", "--json", "--device",
                                        wantedDevice()} +
                                command.split(u' '));
        QVERIFY(process.waitForFinished(-1));
        const Reply reply{process.exitCode(), process.readAllStandardOutput()};
        VERIFY_CONTAINS(QString::fromUtf8(reply.output), limit);
        QCOMPARE(reply["status"], "bad-input");
    }
};

QTEST_GUILESS_MAIN(TestInputLimits)
#include "tst_inputlimits.moc"
