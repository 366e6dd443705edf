// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/datafiles/audio.h"
#include "engine/workloads/lpcnet/shared/codebooks.h"
#include "tests/support/commandline.h"
#include "tests/support/lpcnet.h"

#include <fcntl.h>
#include <sys/stat.h>

using namespace clwb;
using namespace clwb::lpcnet;
using namespace clwb::test;

class TestLpcnetCommand : public QObject
{
    Q_OBJECT

    static constexpr int packets = 20;
    static constexpr int wavHeaderBytes = 44;

    Scratch m_scratch;
    const QString m_wav = m_scratch.path("in.wav");
    const QString m_bits = m_scratch.path("in.bits");
    const QString m_decoded = m_scratch.path("out.wav");

private slots:
    void initTestCase()
    {
        const QByteArray raw = readFile(bundledClip()).sliced(wavHeaderBytes);
        writeWav(m_wav, {reinterpret_cast<const qint16 *>(raw.constData()), packets * packetSamples + 100}, sampleRate,
                 {});
        const Reply reply = runClwb({"lpcnet", "encode", m_wav, m_bits, "--json"});
        QCOMPARE(reply.exitCode, 0);
        QCOMPARE(reply["packets"].toInt(), packets);
        QCOMPARE(readFile(m_bits).size(), packets * packetBits);
    }

    void decodesToAPlainWav()
    {
        const Reply reply = runClwb({"lpcnet", "decode", m_bits, m_decoded, "--streams", "2", "--json"});
        QVERIFY2(reply.exitCode == 0, reply.output.constData());
        QCOMPARE(reply["verdict"].toString(), "correct");
        QCOMPARE(reply["codebooks"].toString(), bundledCodebooks());
        QCOMPARE_GT(reply["realtime_factor"].toDouble(), 0);
        QCOMPARE(readFile(m_decoded).size(), wavHeaderBytes + 2 * packets * packetSamples);
        const Audio audio = readAudio(m_decoded);
        QCOMPARE(audio.rate, sampleRate);
        QCOMPARE_GT(std::ranges::max(audio.samples), 0.1);
    }

    void severalStreamsDecodeIntoAFolderEachAsIfAlone()
    {
        const QString shorter = m_scratch.write("batch/shorter.bits", readFile(m_bits).last(7 * packetBits));
        const Reply reply = runClwb({"lpcnet", "decode", shorter, m_bits, m_scratch.path("batch"), "--json"});
        QVERIFY2(reply.exitCode == 0, reply.output.constData());
        QCOMPARE(reply["streams"].toInt(), 2);
        for (const auto &[index, input] : {std::pair(0, shorter), std::pair(1, m_bits)}) {
            QCOMPARE(runClwb({"lpcnet", "decode", input, m_decoded}).exitCode, 0);
            QCOMPARE(readFile(reply["outputs"][index].toString()), readFile(m_decoded));
        }
        QVERIFY(QFile::exists(m_scratch.path("batch/shorter.wav")));
    }

    void theLadderSplitsEachStepsTime()
    {
        const QString stream = m_scratch.write("two.bits", readFile(m_bits).first(2 * packetBits));
        const Reply reply = runClwb({"lpcnet", "ladder", stream, "--json"});
        QVERIFY2(reply.exitCode == 0, reply.output.constData());
        QList<int> numbers;
        for (const QJsonValue step : reply["steps"].toArray()) {
            numbers.append(step["step"].toInt());
            const bool onHost = step["strategy"] == "host";
            QCOMPARE(step["verdict"].toString(), onHost ? QString("unchecked") : QString("correct"));
            QCOMPARE(step["sample_ns"]["compute"].toDouble() > 0, !onHost);
            QCOMPARE_GT(step["sample_ns"]["host"].toDouble(), 0);
        }
        numbers.removeAll(3);
        QCOMPARE(numbers, QList<int>({1, 2, 4, 5, 6}));
    }

    void pipesCarryOnlyTheData()
    {
        const Reply encoded = runClwb({"lpcnet", "encode", "-", "-"}, readFile(m_wav).sliced(wavHeaderBytes));
        QCOMPARE(encoded.output, readFile(m_bits));
        VERIFY_CONTAINS(QString::fromUtf8(encoded.errors), "Codebooks: the bundled ones");

        const Reply decoded = runClwb({"lpcnet", "decode", "-", "-"}, encoded.output);
        VERIFY_CONTAINS(QString::fromUtf8(decoded.errors), "Model: the bundled one");
        QCOMPARE(runClwb({"lpcnet", "decode", m_bits, m_decoded}).exitCode, 0);
        QCOMPARE(decoded.output, readFile(m_decoded).sliced(wavHeaderBytes));
    }

    void aNamedPipeIsWrittenToAndNotReplaced()
    {
        const QByteArray path = QFile::encodeName(m_scratch.path("pipe"));
        QCOMPARE(mkfifo(path.constData(), 0600), 0);
        QFile pipe;
        QVERIFY(pipe.open(open(path.constData(), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));
        QCOMPARE(runClwb({"lpcnet", "encode", m_wav, m_scratch.path("pipe")}).exitCode, 0);
        QCOMPARE(pipe.readAll(), readFile(m_bits));
    }

    void theHostNeedsNoDevice()
    {
        const Reply reply =
            runClwb({"lpcnet", "decode", m_bits, m_decoded, "--strategy", "host", "--device", "none such", "--json"});
        QCOMPARE(reply.exitCode, 0);
        QCOMPARE(reply["verdict"].toString(), "unchecked");
        QCOMPARE_GT(std::ranges::max(readAudio(m_decoded).samples), 0.1);
    }

    void otherCodebooksAreUsedAndNamed()
    {
        const Codebooks quiet; // every level is 0 dB
        const QString path = m_scratch.write("quiet.f32", quiet.toBytes());
        const Reply reply = runClwb({"lpcnet", "decode", m_bits, m_decoded, "--codebooks", path});
        VERIFY_CONTAINS(QString::fromUtf8(reply.output), "Codebooks: " + path);
        QCOMPARE_LT(std::ranges::max(readAudio(m_decoded).samples), 0.05);
    }

    void wrongKernelsWriteNoSound()
    {
        const Experiment bundled = Experiment::forWorkload("lpcnet");
        for (const QString &file : QDir(bundled.absolute(".")).entryList(QDir::Files))
            m_scratch.write("mine/" + file, readFile(bundled.absolute(file)).replace("0.85f", "0.8f"));
        const QString output = m_scratch.path("wrong.wav");
        const Reply reply =
            runClwb({"lpcnet", "decode", m_bits, output, "--kernels", m_scratch.path("mine/lpcnet.clwb"), "--json"});
        QCOMPARE(reply.exitCode, 1);
        QCOMPARE(reply["status"].toString(), "wrong-result");
        QCOMPARE(reply["findings"][0]["id"].toString(), "lpcnet-mismatch");
        QVERIFY(!QFile::exists(output));
    }

    void badInputIsNamed_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const QString cut = m_scratch.write("cut.bits", readFile(m_bits).chopped(1));
        const auto add = [](const char *name, const QStringList &arguments, const QString &cause) {
            QTest::newRow(name) << arguments << cause;
        };
        add("cut stream", {"decode", cut, m_decoded}, "cut.bits: The stream ends in a partial packet");
        add("sound as stream", {"decode", m_wav, m_decoded}, "Encode it first");
        add("stream as sound", {"encode", m_bits, cut}, "as sound");
        add("empty pipe", {"decode", "-", m_decoded}, "Standard input: The stream is empty");
        add("model", {"decode", m_bits, m_decoded, "--model", m_wav}, "A binary model takes");
        add("strategy", {"decode", m_bits, m_decoded, "--strategy", "magic"}, "device, host");
        add("streams", {"decode", m_bits, m_decoded, "--streams", "0"}, "--streams");
        add("no output", {"decode", m_bits}, "and then the file");
        add("several into a file", {"decode", m_bits, m_bits, m_decoded}, "need an output folder");
        add("same name twice", {"decode", m_bits, m_bits, m_scratch.path(".")}, "both be saved as");
        add("folder", {"decode", m_bits, m_scratch.path("none/out.wav")}, "Cannot write");
    }
    void badInputIsNamed()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const Reply reply = runClwb(QStringList{"lpcnet"} << arguments << "--json");
        QCOMPARE(reply.exitCode, 2);
        VERIFY_CONTAINS(reply["findings"][0]["message"].toString(), cause);
        QVERIFY(reply[arguments[0] == "decode" ? "realtime_factor" : "packets"].isNull());
    }
};

QTEST_GUILESS_MAIN(TestLpcnetCommand)
#include "tst_lpcnetcommand.moc"
