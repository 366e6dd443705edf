// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/tools/programs/lifting.h"
#include "tests/engine/base/savekinds.h"

#include <QDirIterator>

using namespace clwb;
using namespace clwb::test;

namespace {

struct FormatSample {
    QString file; ///< in tests/fixtures/formats
    /// The bytes that give its version, and those that would give version 9.
    QByteArray version;
    QByteArray newer;
    int latest;
    std::function<void(const QString &path)> open;
    QString storedAs; ///< where the product looks for it, if it has a fixed place in the data folder
};

QList<FormatSample> allSamples()
{
    using Path = const QString &;
    const QMap<QString, SaveKind> stores = storeKinds();
    const auto json = [](Path file, const QByteArray &key, const std::function<void(Path)> &open) {
        return FormatSample{file, key + '1', key + '9', 1, open};
    };
    // Opening a store here also adds to it, which must not happen to a newer one.
    const auto store = [&](Path name, FormatSample sample) {
        sample.storedAs = stores[name].file;
        sample.open = [save = stores[name].save](Path path) { save(path, 1); };
        return sample;
    };
    // In SQLite's header, `user_version` follows the encoding, which is 1.
    const auto sqlite = [](Path file, char version, int latest) {
        const QByteArray before("\0\0\0\1\0\0\0", 7);
        const QByteArray after(8, '\0');
        return FormatSample{file, QByteArray(8, '\0') + before + version + after,
                            QByteArray(8, '\0') + before + '\x09' + after, latest};
    };
    const auto experiment = [](Path path) { Experiment::load(path); };
    const auto recording = [](Path) { readRecording(userDataFolder() + "/recording-v1"); };
    const auto course = [](Path path) { course::Course::load(path.left(path.lastIndexOf("/course-v") + 10)); };
    const QByteArray spaced = R"("version": )";
    const QByteArray tight = R"("version":)";
    return {{"experiment-v1.clwb", "format = 1", "format = 9", 3, experiment},
            {"experiment-v3.clwb", "format = 3", "format = 9", 3, experiment},
            {"experiment-v2.clwb", "format = 2", "format = 9", 3, experiment},
            store("history", sqlite("history-v1.sqlite", 1, 3)),
            store("history", sqlite("history-v2.sqlite", 2, 3)),
            store("history", sqlite("history-v3.sqlite", 3, 3)),
            store("tuning results", sqlite("tuning-v1.sqlite", 1, 1)),
            store("peaks", json("peaks-v1.json", tight, {})),
            store("remote hosts", json("remotes-v1.json", spaced, {})),
            store("RC5's cores", json("rc5-cores-v1.json", spaced, {})),
            store("progress", {"progress-v1.json", spaced + '1', spaced + '9', 2}),
            store("progress", {"progress-v2.json", spaced + '2', spaced + '9', 2}),
            json("rc5-checkpoint-v1.json", spaced, rc5::Checkpoint::load),
            json("recovery-v1.json", spaced, [](Path path) { RecoveryFile(path).read(); }),
            {"captured-from-v1.json", spaced + '1', spaced + '9', 1,
             [](Path path) { CaptureOrigin::of(Experiment::forSource(path)); }, CaptureOrigin::fileName},
            json("report-v1.json", tight, Checkup::load),
            json("results-v1.json", tight, [](Path path) { readResults(path); }),
            json("trace-v1.json", R"("clwbTrace":)", [](Path path) { importTrace(path); }),
            json("handin-v1.handin", R"("clwbHandIn": )", course::HandIn::load),
            json("recording-v1/program.json", R"("clwbRecording": )", recording),
            {"recording-v1/1-sample.calls", "CLWBCALL\x01", "CLWBCALL\x09", 1, recording},
            {"accesses-v1.accesses", "clwbAccesses\x01", "clwbAccesses\x09", 1, inside::loadAccesses},
            {"course-v1/course.toml", "format = 1", "format = 9", 1, course},
            {"course-v1/twice/lesson.toml", "format = 1", "format = 9", 2, course},
            {"course-v1/twice/hidden.toml", "format = 1", "format = 9", 2, course},
            {"course-v2/twice/lesson.toml", "format = 2", "format = 9", 2, course},
            {"course-v2/twice/hidden.toml", "format = 2", "format = 9", 2, course}};
}

} // namespace

class TestFormats : public QObject
{
    Q_OBJECT

    const QList<FormatSample> m_samples = allSamples();
    const QDir m_fixtures{fixture("formats")};

private slots:
    void opensAndIsRefusedWhenNewer_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < m_samples.size(); ++index)
            QTest::newRow(qPrintable(m_samples[index].file)) << index;
    }
    void opensAndIsRefusedWhenNewer()
    {
        QFETCH(int, index);
        const FormatSample &sample = m_samples[index];
        const Scratch folder;
        qputenv("XDG_DATA_HOME", folder.path({}).toUtf8());
        const QString part = sample.file.section(u'/', 0, 0);
        for (QDirIterator beside(m_fixtures.filePath(part), QDir::Files, QDirIterator::Subdirectories);
             beside.hasNext();) {
            const QString path = beside.next();
            folder.write("clworkbench/" + m_fixtures.relativeFilePath(path), readFile(path));
        }
        const QString name = "clworkbench/" + (sample.storedAs.isEmpty() ? sample.file : sample.storedAs);
        QByteArray bytes = readFile(m_fixtures.filePath(sample.file));
        const QString path = folder.write(name, bytes);
        QCOMPARE(inputErrorOf([&] { sample.open(path); }), QString());

        QVERIFY(bytes.contains(sample.version));
        writeFile(path, bytes.replace(bytes.indexOf(sample.version), sample.version.size(), sample.newer));
        const QString error = inputErrorOf([&] { sample.open(path); });
        QCOMPARE(readFile(path), bytes);
        VERIFY_CONTAINS(error, QFileInfo(path).fileName());
        VERIFY_CONTAINS(error, QRegularExpression(QString(R"(format 9\b.*format %1\b)").arg(sample.latest)));
    }

    void everyVersionHasASampleAndEverySampleARow()
    {
        QStringList covered = {"training-kit-v1.json"}; // Only the training tools read it, and tst_training opens it.
        for (const FormatSample &sample : m_samples) {
            const QString name = sample.file.section(u'/', 0, 0);
            for (int version = 1; version <= sample.latest; ++version)
                covered.append(QString(name).replace(QRegularExpression(R"(-v\d+)"), QString("-v%1").arg(version)));
        }
        covered.removeDuplicates();
        covered.sort();
        QCOMPARE(covered, m_fixtures.entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name));
    }
};

QTEST_GUILESS_MAIN(TestFormats)
#include "tst_formats.moc"
