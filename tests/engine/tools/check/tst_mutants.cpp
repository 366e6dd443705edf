// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/model/sourcetext.h"
#include "engine/tools/check/check.h"
#include "engine/tools/course/answer.h"
#include "engine/tools/course/course.h"
#include "tests/support/bench.h"

#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTest>

using namespace clwb;
using namespace clwb::test;

/// Breaks the examples and the lessons' solutions at random places, and holds Check's verdict against Oclgrind's.
class TestMutants : public QObject
{
    Q_OBJECT

    Bench m_bench;
    QMap<QString, Job> m_jobs;
    int m_compared = 0;
    int m_faulty = 0;

    /// Empty if the source has no place for that kind.
    static QString mutated(const QString &source, int kind, QRandomGenerator &random)
    {
        static const QList<std::pair<QRegularExpression, QString>> kinds = {
            {QRegularExpression(R"(\bbarrier\([^;]*\))"), "(void)0"},
            {QRegularExpression(R"((?<=[a-z])\](?!\s*[,;]\s*__local))"), " + 1]"},
            {QRegularExpression(R"(\bif \((?=[^\n;]* < ))"), "if (true || "}};
        QString code = withoutComments(source);
        QList<QRegularExpressionMatch> places;
        // What follows the first kernels of an example is its reference.
        for (const QRegularExpressionMatch &match : kinds[kind].first.globalMatch(code.section("reference(", 0, 0)))
            places.append(match);
        if (places.isEmpty())
            return {};
        const QRegularExpressionMatch &place = places[random.bounded(places.size())];
        return code.replace(place.capturedStart(), place.capturedLength(), kinds[kind].second);
    }

    /// The ids of what it reports. Nothing if it could not run the job.
    std::optional<QSet<QString>> oracle(Job job)
    {
        const QString log = m_bench.folder.write("oclgrind.log", "");
        WorkerSpec spec = WorkerSpec::local().withDriver("liboclgrind-rt.so");
        spec.command = QStringList{"oclgrind", "--data-races", "--max-errors", "100000", "--log", log} + spec.command;
        Session session(spec);
        job.device = session.devices().devices().value(0);
        job.experiment.options += " -cl-opt-disable";
        job.experiment.repeats = 1;
        if (!session.run(job).outcome.ok())
            return std::nullopt;
        session.release();
        const QString text = QString::fromLatin1(readFile(log));
        QSet<QString> ids;
        if (text.contains(QRegularExpression("Invalid (read|write)|exceeds static array")))
            ids.insert("launch-out-of-bounds");
        if (text.contains("data race"))
            ids.insert("barrier-missing");
        if (text.contains("divergence"))
            ids.insert("barrier-divergent");
        return ids;
    }

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("oclgrind").isEmpty())
            QSKIP("Oclgrind is not installed");
        for (const QFileInfo &example : QDir(bundledPath("kernels/examples")).entryInfoList({"*.clwb"})) {
            Job job{Experiment::load(example.filePath()), m_bench.device};
            if (!job.experiment.parameters.contains("N") && !job.experiment.parameters.contains("W"))
                continue;
            // Small, and no multiple of a group.
            for (const QString &size : QStringList{"N", "W", "H"}) {
                if (job.experiment.parameters.contains(size))
                    job.experiment.parameters[size] =
                        example.baseName() == "table_lookup" ? QString("512") : QString("19");
            }
            m_jobs[example.baseName()] = job;
        }
        for (const course::Lesson &lesson : course::Course::load().lessons) {
            if (lesson.inside && !lesson.isHostCode && !lesson.challenge)
                m_jobs["lesson " + lesson.id] =
                    jobFor(lesson, course::Answer::read(lesson.solutionPath()), *lesson.inside, m_bench.device);
        }
    }

    void agreesWithOclgrind_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : m_jobs.keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void agreesWithOclgrind()
    {
        QFETCH(const QString, name);
        QRandomGenerator random(qEnvironmentVariableIntValue("CLWB_MUTANT_SEED") + qChecksum(name.toUtf8()));
        for (int kind = 0; kind < 3; ++kind) {
            Job job = m_jobs[name];
            job.experiment.reference = {};
            const QString path = job.experiment.sourcePath();
            job.unsaved[path] =
                mutated(job.unsaved.contains(path) ? job.unsaved[path] : readTextFile(path), kind, random);
            const std::optional<QSet<QString>> expected = job.unsaved[path].isEmpty() ? std::nullopt : oracle(job);
            if (!expected)
                continue;
            const Outcome outcome = checkExperiment(m_bench.session, job, {}).outcome;
            QSet<QString> found;
            for (const Finding &finding : outcome.findings) {
                // Oclgrind is not asked for uninitialised values, of which it reports too many.
                if (finding.severity == Severity::Error && finding.id != "value-uninitialised")
                    found.insert(finding.id);
            }
            // Check leaves out an access that goes astray, so that cannot race with anything.
            const bool agrees = found == *expected ||
                                (found.contains("launch-out-of-bounds") && expected->contains("launch-out-of-bounds"));
            QVERIFY2(agrees, qPrintable(QStringList(expected->values()).join(u' ') + " against " +
                                        outcomeReport(outcome) + u'\n' + job.unsaved[path].simplified()));
            ++m_compared;
            m_faulty += found.isEmpty() ? 0 : 1;
        }
    }

    void hasComparedEnough()
    {
        qInfo("%d mutants, %d of them faulty", m_compared, m_faulty);
        QVERIFY(m_compared >= 40 && m_faulty >= 25);
    }
};

QTEST_GUILESS_MAIN(TestMutants)
#include "tst_mutants.moc"
