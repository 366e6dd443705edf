// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/base/storedfile.h"
#include "tests/engine/base/savekinds.h"

#include <QRandomGenerator>
#include <QSqlDatabase>
#include <QSqlQuery>

#include <atomic>
#include <csignal>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace clwb;
using namespace clwb::test;

class TestSaves : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_folder;
    QMap<QString, SaveKind> m_kinds;
    SaveKind m_kind;
    QString m_path;

    static void addRows(const QStringList &names)
    {
        QTest::addColumn<bool>("unused");
        for (const QString &name : names)
            QTest::newRow(qPrintable(name)) << false;
    }

    /// Whether the file is as the saves from 1 to `last` should leave it.
    bool holds(int last) const
    {
        if (!m_kind.has) {
            const QString expected = m_folder->path(m_kind.file);
            m_kind.save(expected, last);
            return readFile(m_path) == readFile(expected);
        }
        for (int number = 1; number <= last; ++number) {
            if (!m_kind.has(m_path, number))
                return false;
        }
        return true;
    }

    static pid_t inAnotherProcess(const std::function<void()> &action)
    {
        const pid_t child = fork();
        if (child < 0)
            qFatal("Cannot start a process");
        if (child > 0)
            return child;
        const QString error = inputErrorOf(action);
        if (!error.isEmpty())
            std::fprintf(stderr, "%s\n", qPrintable(error));
        _exit(error.isEmpty() ? 0 : 1);
    }

    static int statusOf(pid_t child)
    {
        int status = -1;
        waitpid(child, &status, 0);
        return status;
    }

    /// The message of a save while no file may grow beyond `bytes`.
    QString saveWithRoomFor(qint64 bytes, int number) const
    {
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit little{static_cast<rlim_t>(bytes), before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &little);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &before); });
        return inputErrorOf([&] { m_kind.save(m_path, number); });
    }

private slots:
    void initTestCase()
    {
        std::signal(SIGXFSZ, SIG_IGN);
        m_kinds = replacedKinds();
        m_kinds.insert(storeKinds());
    }

    void init()
    {
        qputenv("XDG_DATA_HOME", m_folder.emplace().path("data").toUtf8());
        m_kind = m_kinds.value(QString::fromUtf8(QTest::currentDataTag()));
        m_path = userDataFolder() + u'/' + m_kind.file;
    }

    void aKillLosesNothing_data() { addRows(m_kinds.keys()); }
    void aKillLosesNothing()
    {
        void *shared = mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        const std::atomic_ref saved(*static_cast<int *>(shared));
        QRandomGenerator random(1);
        const int kills = std::max(qEnvironmentVariableIntValue("CLWB_TEST_KILLS"), 6);
        for (int round = 0; round < kills; ++round) {
            // The first save after a kill must work too, whatever locks and journals that has left.
            m_kind.save(m_path, ++saved);
            const pid_t child = inAnotherProcess([&] {
                for (;; ++saved)
                    m_kind.save(m_path, saved + 1);
            });
            std::this_thread::sleep_for(std::chrono::microseconds(random.bounded(500, 8000)));
            kill(child, SIGKILL);
            QVERIFY(WIFSIGNALED(statusOf(child)));
            QVERIFY(m_kind.has ? m_kind.has(m_path, saved) : holds(saved) || holds(saved + 1));
        }
        QVERIFY(!m_kind.has || holds(saved));
    }

    void aFullDiskIsReportedAndLosesNothing_data() { addRows(m_kinds.keys()); }
    void aFullDiskIsReportedAndLosesNothing()
    {
        m_kind.save(m_path, 1);
        const qint64 size = QFileInfo(m_path).size();
        const QStringList files = QFileInfo(m_path).dir().entryList();
        const bool isDatabase = m_path.endsWith(".sqlite");
        // Compressed files differ by a few bytes, and a database need not touch its last page.
        for (const qint64 room : {qint64{0}, size / 2, isDatabase ? 1000 : size - 10}) {
            const QString error = saveWithRoomFor(room, 2);
            VERIFY_CONTAINS(error, userDataFolder());
            VERIFY_CONTAINS(error, QRegularExpression("File too large|disk"));
            QVERIFY(holds(1));
        }
        m_kind.save(m_path, 2);
        QVERIFY(holds(2));
        QCOMPARE(QFileInfo(m_path).dir().entryList(), files);
    }

    void copiesKeepEachOthersEntries_data() { addRows(storeKinds().keys()); }
    void copiesKeepEachOthersEntries()
    {
        constexpr int copies = 3;
        constexpr int saves = 30;
        std::array<pid_t, copies> children{};
        for (int copy = 0; copy < copies; ++copy) {
            children[copy] = inAnotherProcess([&] {
                for (int number = copy + 1; number <= saves; number += copies)
                    m_kind.save(m_path, number);
            });
        }
        QCOMPARE(std::ranges::count_if(children, statusOf), 0);
        QVERIFY(holds(saves));
    }

    void aDamagedStoreIsLeftAlone_data() { addRows(storeKinds().keys()); }
    void aDamagedStoreIsLeftAlone()
    {
        m_kind.save(m_path, 1);
        const QByteArray whole = readFile(m_path);
        QByteArrayList damaged = {whole.left(whole.size() / 2), QByteArray(whole.size(), '\0'), "[1, 2]"};
        if (whole.contains("\"hosts\""))
            damaged.append(QByteArray(whole).replace("\"hosts\"", "\"host\""));
        for (const QByteArray &bytes : std::as_const(damaged)) {
            writeFile(m_path, bytes);
            VERIFY_CONTAINS(inputErrorOf([&] { m_kind.has(m_path, 1); }), m_path);
            VERIFY_CONTAINS(inputErrorOf([&] { m_kind.save(m_path, 2); }), m_path);
            QCOMPARE(readFile(m_path), bytes);
        }
    }

    void aDamagedPageIsNotTakenForTheEnd()
    {
        const QString path = m_folder->path("tuning.sqlite");
        for (int number = 0; number < 12; ++number)
            TrialStore(path).save("problem", word(number), word(number).repeated(500));
        QByteArray bytes = readFile(path);
        constexpr qsizetype pageBytes = 4096;
        bytes[bytes.size() - pageBytes] = 'x';
        writeFile(path, bytes);
        VERIFY_CONTAINS(inputErrorOf([&] { TrialStore(path).load("problem"); }), "malformed");
    }

    void aDamagedRunIsNotRestored()
    {
        const QString path = m_folder->path("history.sqlite");
        const qint64 id = History(path).add({.build = {.sources = {{"k.cl", "the right text"}}}}, {1});
        writeFile(path, readFile(path).replace("the right text", "the wrong text"));
        VERIFY_CONTAINS(inputErrorOf([&] { History(path).load(id); }), "damaged");
    }

    void anotherProgramsDatabaseIsLeftAlone()
    {
        const QString path = m_folder->path("addresses.db");
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE");
        database.setDatabaseName(path);
        QVERIFY(database.open() && QSqlQuery().exec("CREATE TABLE people (name TEXT)"));
        database.close();
        const QByteArray before = readFile(path);
        VERIFY_CONTAINS(inputErrorOf([&] { TrialStore{path}; }), "another kind of file");
        QCOMPARE(readFile(path), before);
    }

    void onlyALivingProgramsLockCounts()
    {
        const QString path = m_folder->path("search.json");
        m_folder->write("search.json.lock", {}); // as a program leaves it that is killed as it takes the lock
        const StoredFileLock held(path);
        QFile lock(path + ".lock");
        QVERIFY(lock.open(QIODevice::Append) &&
                lock.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        VERIFY_CONTAINS(inputErrorOf([&] { StoredFileLock(path, 0); }), "Another program");
    }

    void unsavedTextIsRestoredUnlessItsProgramLives()
    {
        const QString abandoned = m_folder->write("data/clworkbench/recovery/abandoned.json", {});
        RecoveryFile(abandoned).write({"k.cl", "abandoned"});
        writeFile(abandoned + ".lock", {}); // as above
        const QString inUse = m_folder->path("data/clworkbench/recovery/in use.json");
        RecoveryFile living(inUse);
        living.write({"k.cl", "in use"});
        for (const QString &path : {abandoned, inUse}) {
            QFile lock(path + ".lock");
            QVERIFY(lock.open(QIODevice::Append) &&
                    lock.setFileTime(QDateTime::currentDateTime().addSecs(-5), QFile::FileModificationTime));
        }
        const auto claimed = RecoveryFile::claimAbandoned();
        QCOMPARE(claimed.size(), 1U);
        QCOMPARE(claimed[0]->read().text, "abandoned");
    }
};

QTEST_GUILESS_MAIN(TestSaves)
#include "tst_saves.moc"
