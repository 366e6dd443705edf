// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/bundled.h"
#include "engine/workloads/lpcnet/shared/synthesis.h"
#include "tests/support/files.h"
#include "tools/trainingframe.h"

#include <QProcess>

using namespace clwb;
using namespace clwb::lpcnet;
using namespace clwb::test;

class TrainingFramesTest : public QObject
{
    Q_OBJECT

    Scratch m_folder;
    QString m_errors;

    /// Nothing if the program refuses.
    QByteArray make(const QString &seed, const QString &pieces)
    {
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/clwb-training-frames", {seed, m_folder.path("out")});
        process.write(pieces.toUtf8());
        process.closeWriteChannel();
        process.waitForFinished(-1);
        m_errors = QString::fromUtf8(process.readAllStandardError());
        return process.exitCode() == 0 ? readFile(m_folder.path("out")) : QByteArray();
    }

    static QString clip() { return bundledPath("lpcnet/clip.wav"); }

    /// The cross-entropy of the decoder's own networks, when the features come `lateFrames` too late.
    static double lossOf(const Model &model, std::span<const TrainingFrame> made, int lateFrames)
    {
        std::vector<Frame> frames;
        for (const TrainingFrame &frame : made)
            frames.push_back({frame.features, frame.pitchRow});
        Networks networks(model);
        GruStates states;
        double sum = 0;
        int samples = 0;
        for (qsizetype index = 4; index + 4 < std::ssize(made); ++index) {
            const qsizetype newest = index + lookaheadFrames - lateFrames;
            const Conditioning conditioning = networks.condition(recentFrames(frames, newest, newest));
            for (const TrainingFrame::Sample &sample : made[index].samples) {
                const auto logits =
                    networks.step(conditioning, {sample.signal, sample.prediction, sample.excitation}, states);
                sum -= std::log(probabilitiesOf(logits, 0)[sample.target]);
                ++samples;
            }
        }
        return sum / samples;
    }

private slots:
    void theBundledModelPredictsTheTargets()
    {
        const QByteArray bytes = make("1", "8000 60 1 " + clip() + "\n24000 60 1.3 " + clip() + u'\n');
        QCOMPARE(bytes.size(), 120 * qsizetype{sizeof(TrainingFrame)});
        const std::span made(reinterpret_cast<const TrainingFrame *>(bytes.constData()), 120);
        const auto model = loadModel(bundledPath("lpcnet/speech-model.f32.gz"));
        const double loss = lossOf(*model, made, 0);
        qInfo() << loss << lossOf(*model, made, 1) << lossOf(*model, made, -1);
        QVERIFY2(loss < 4, qPrintable(QString::number(loss))); // guessing gives 5.5
        QVERIFY(loss < lossOf(*model, made, 1));
        QVERIFY(loss < lossOf(*model, made, -1));
    }

    void theSeedDecidesTheAugmentation()
    {
        const QString piece = "8000 10 1.1 " + clip();
        const QByteArray first = make("1", piece + u'\n');
        QVERIFY(!first.isEmpty());
        QCOMPARE(make("1", piece + "\r\n"), first);
        QVERIFY(make("2", piece) != first);
    }

    void badPiecesAreRefused()
    {
        for (const auto &[piece, words] : QList<std::pair<QString, QString>>{{"0 10 1 nowhere.wav", "nowhere.wav"},
                                                                             {"0 9000 1 " + clip(), "ends before"},
                                                                             {"0 10 0 " + clip(), "a stretch of"},
                                                                             {"ten", "FIRST_SAMPLE"}}) {
            QVERIFY(make("1", piece).isEmpty());
            VERIFY_CONTAINS(m_errors, words);
        }
    }
};

QTEST_GUILESS_MAIN(TrainingFramesTest)
#include "tst_trainingframes.moc"
