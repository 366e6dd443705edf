// SPDX-License-Identifier: GPL-3.0-or-later
// Cycles of edit, build, run and stop in the real window, while its workers are killed, suspended and fed garbage.
// CLWB_SOAK_CYCLES and CLWB_SOAK_SEED make it a long run, or another one.
#include "tests/app/gui/windowfixture.h"

#include <csignal>
#include <random>

#include <malloc.h>

using namespace clwb;
using namespace clwb::test;

namespace {

enum class Kernel { Sound, Printing, Broken, Endless, Crashing };
enum class Harm { Kill, Suspend, GarbleRequests, GarbleReplies };

QString sourceOf(Kernel kind, int value, int cycle)
{
    const QStringList extras = {"", R"(printf("%d\n", out[0]);)", "oops;", "while (out[0] > 0) out[1] += 1;",
                                "out[1L << 44] = 0;"};
    return QString("__kernel void k(volatile __global int *out)\n{\n    out[0] = %1; // cycle %2\n    %3\n}\n")
        .arg(QString::number(value), QString::number(cycle), extras[static_cast<int>(kind)]);
}

QStringList entriesOf(const QString &folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
}

/// Children of this process, be they alive, suspended or not yet reaped.
QByteArrayList workers()
{
    QByteArrayList found;
    for (const QString &thread : entriesOf("/proc/self/task")) {
        QFile children(QString("/proc/self/task/%1/children").arg(thread));
        if (children.open(QIODevice::ReadOnly))
            found += children.readAll().split(' ');
    }
    found.removeIf([](const QByteArray &id) {
        return id.isEmpty() || QFileInfo(QString("/proc/%1/exe").arg(id.toInt())).symLinkTarget().contains("clangd");
    });
    return found;
}

struct Footprint {
    double heapMb = static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
    qsizetype descriptors = entriesOf("/proc/self/fd").size();
    qsizetype temporaryFiles = entriesOf(QDir::tempPath()).size();
};

} // namespace

class TestSoak : public WindowFixture
{
    Q_OBJECT

    std::mt19937 m_random{static_cast<unsigned>(qEnvironmentVariableIntValue("CLWB_SOAK_SEED"))};
    int m_cycle = 0;
    int m_value = 0;
    QMap<QString, int> m_counts;

    int below(int limit) { return static_cast<int>(m_random() % limit); }
    Workbench &workbench() const { return m_window->workbench(); }
    QString text() const { return m_window->editor().currentEditor()->toPlainText(); }

    void edit(Kernel kind)
    {
        m_value = 1 + (m_value + below(19)) % 20; // never the same twice, and few enough for the driver's cache
        QPlainTextEdit *editor = m_window->editor().currentEditor();
        editor->selectAll();
        editor->insertPlainText(sourceOf(kind, m_value, ++m_cycle));
        if (!m_runs.isEmpty() && !m_runs.last().build.sources.isEmpty())
            VERIFY_CONTAINS(status(), "before your last edit");
        m_runs.clear();
    }

    void harmAWorker()
    {
        const QByteArrayList victims = workers();
        if (victims.isEmpty())
            return;
        const QByteArray &victim = victims[below(static_cast<int>(victims.size()))];
        const auto harm = static_cast<Harm>(below(4));
        ++m_counts[QStringList{"killed", "suspended", "garbled requests", "garbled replies"}[static_cast<int>(harm)]];
        if (harm == Harm::Kill || harm == Harm::Suspend) {
            kill(victim.toInt(), harm == Harm::Kill ? SIGKILL : SIGSTOP);
            return;
        }
        // Half of it has a believable length in front.
        QByteArray garbage(1 + below(100), '\0');
        std::ranges::generate(garbage, [this] { return static_cast<char>(below(256)); });
        if (below(2) == 0)
            garbage.prepend(QByteArray(7, '\0')).prepend(static_cast<char>(garbage.size() - 7 + below(2)));
        // A worker moves its two pipes to the first free descriptors.
        const QByteArray path = "/proc/" + victim + (harm == Harm::GarbleRequests ? "/fd/3" : "/fd/4");
        QFile pipe(QString::fromLatin1(path));
        if (pipe.symLinkTarget().contains("pipe:") && pipe.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
            pipe.write(garbage);
    }

    /// As a user would: waits a little, and then presses Stop.
    void awaitRun(int patienceMs)
    {
        if (!QTest::qWaitFor([this] { return !workbench().isBusy(); }, patienceMs))
            press(Qt::Key_F5, Qt::ShiftModifier);
        AWAIT(!workbench().isBusy());
    }

    void judge(Kernel kind)
    {
        QCOMPARE(m_runs.size(), 1);
        const RunRecord record = m_runs.last();
        ++m_counts[statusName(record.outcome.status)];
        QVERIFY2(!status().contains("before your last edit"), qPrintable(status()));
        if (record.outcome.ok()) {
            QVERIFY(kind == Kernel::Sound || kind == Kernel::Printing);
            QCOMPARE(record.build.sources.values(), QStringList{text()});
            QCOMPARE(record.output, kind == Kernel::Printing ? QString("%1\n").arg(m_value) : QString());
        } else if (record.commands.size() == 0) { // A stopped run keeps the repeats that it finished.
            QVERIFY2(!status().contains("by events"), qPrintable(status()));
        }
        // The table has this run's value, or a reason, or nothing.
        QTest::qWait(30);
        if (named<QTableWidget>("Elements of the buffer")->isVisible() && cell(0).toInt() != 0)
            QCOMPARE(cell(0).toInt(), m_value);
    }

    void roughCycle()
    {
        const auto kind = static_cast<Kernel>(std::max(below(10) - 5, 0));
        edit(kind);
        const int harmAt = below(5);
        const auto step = [&](int number, int mostMs) {
            QTest::qWait(below(mostMs));
            if (harmAt == number)
                harmAWorker();
        };
        step(0, 250);
        press(Qt::Key_F5);
        step(1, 150);
        awaitRun(kind == Kernel::Endless || below(5) == 0 ? below(300) : 2500);
        judge(kind);
        step(2, 20);
    }

    /// Harm that a worker took while it was idle may cost it one more request.
    void recover()
    {
        const auto works = [this] {
            return m_runs.value(0).commands.size() > 0 && m_runs[0].outcome.ok() && workbench().build().outcome.ok() &&
                   workbench().build().sources.values() == QStringList{text()};
        };
        // The first try may only wait behind a build that began before the harm.
        for (const int patienceMs : {2500, 10'000, 60'000}) {
            edit(Kernel::Sound);
            press(Qt::Key_F5);
            awaitRun(patienceMs);
            if (QTest::qWaitFor(works, patienceMs / 2))
                break;
            ++m_counts[QString("not back in %1 ms").arg(patienceMs)];
        }
        QVERIFY2(works(), qPrintable(status() + "; " + statusName(workbench().build().outcome.status)));
        named<QTabWidget>("Views of the results")->setCurrentIndex(0);
        AWAIT(cell(0).toInt() == m_value);
        QCOMPARE(problem(0), QString());
        QTRY_COMPARE(workers().size(), 2);
    }

    void soak(int cycles)
    {
        for (int cycle = 1; cycle <= cycles && !QTest::currentTestFailed(); ++cycle) {
            roughCycle();
            if (!QTest::currentTestFailed() && (cycle % 10 == 0 || cycle == cycles))
                recover();
        }
    }

private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void theWindowOutlastsItsWorkers()
    {
        const int cycles = std::max(qEnvironmentVariableIntValue("CLWB_SOAK_CYCLES"), 20);
        QDir().mkpath(m_folder->path("temporary"));
        qputenv("TMPDIR", m_folder->path("temporary").toUtf8());
        m_folder->write("k.cl", sourceOf(Kernel::Sound, 0, 0).toUtf8());
        start({m_folder->write("k.clwb", "format = 1\nrepeat = 3\nbuffers.out = '4'\n[[steps]]\nglobal = 1")});
        SKIP_UNLESS_CPU(*workbench().device());

        // Caches and the list of past runs fill up in the first half.
        soak(cycles / 2);
        const Footprint halfway;
        soak(cycles - cycles / 2);
        const Footprint end;
        qInfo() << m_cycle << "cycles:" << m_counts;
        qInfo("heap %.1f -> %.1f MB, descriptors %lld -> %lld, temporary files %lld -> %lld", halfway.heapMb,
              end.heapMb, halfway.descriptors, end.descriptors, halfway.temporaryFiles, end.temporaryFiles);
        if (QTest::currentTestFailed())
            return;
        QVERIFY(end.heapMb < halfway.heapMb + 3);
        QTRY_VERIFY(Footprint().descriptors <= halfway.descriptors);

        m_window.reset();
        QTRY_COMPARE(workers(), QByteArrayList());
        QCOMPARE(entriesOf(QDir::tempPath()), QStringList());
    }
};

QTEST_MAIN(TestSoak)
#include "tst_soak.moc"
