// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/check.h"
#include "tests/support/bench.h"

#include <QTest>

using namespace clwb;
using namespace clwb::test;

/// Checks each kernel of fixtures/check, on the test device and on Intel's CPU runtime.
class TestFaults : public QObject
{
    Q_OBJECT

    Bench m_bench;
    std::optional<Session> m_intel;
    Device m_intelDevice;

    static void addKernels(const QString &file, bool onIntel)
    {
        static const QRegularExpression kernel(R"(^KERNEL\((\w+)\))", QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch &match : kernel.globalMatch(readTextFile(fixture("check/" + file))))
            QTest::addRow("%s%s", qPrintable(match.captured(1)), onIntel ? " on Intel" : "")
                << file << match.captured(1) << onIntel;
    }

private slots:
    void initTestCase()
    {
        WorkerSpec spec = WorkerSpec::local();
        if (!qEnvironmentVariableIsSet("CLWB_INTEL_VENDORS"))
            return;
        spec.environment.insert("OCL_ICD_VENDORS", qEnvironmentVariable("CLWB_INTEL_VENDORS"));
        m_intel.emplace(spec);
        const DeviceList list = m_intel->devices();
        VERIFY_STATUS(list.outcome, Status::Ok);
        m_intelDevice = list.devices()[0];
    }

    void findsJustTheFaultThatIsThere_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("kernel");
        QTest::addColumn<bool>("onIntel");
        for (const bool onIntel : {false, true}) {
            addKernels("faulty.cl", onIntel);
            addKernels("correct.cl", onIntel);
        }
        addKernels("modern.cl", true);
    }

    void findsJustTheFaultThatIsThere()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, kernel);
        QFETCH(const bool, onIntel);
        if (onIntel && !m_intel)
            QSKIP("CLWB_INTEL_VENDORS is not set");
        Session &session = onIntel ? *m_intel : m_bench.session;
        Job job{Experiment::forSource(fixture("check/" + file)), onIntel ? m_intelDevice : m_bench.device};
        job.experiment.options = file == "modern.cl" ? QString("-cl-std=CL2.0") : QString();
        job.experiment.buffers = {{"in", "64:index"}, {"out", "64:zero"}};
        job.experiment.steps = {{kernel, "64", "16"}};
        job.experiment.repeats = 1;

        const RunRecord checked = checkExperiment(session, job, {});
        QList<Finding> faults = checked.outcome.findings;
        faults.removeIf([](const Finding &finding) { return finding.severity != Severity::Error; });
        const QString source = readTextFile(job.experiment.sourcePath());
        const bool isFaulty = file == "faulty.cl" ||
                              source.contains(QRegularExpression(QString(R"(KERNEL\(%1\).*//|// .* %1 )").arg(kernel)));
        VERIFY_STATUS(checked.outcome, isFaulty ? Status::CheckFailed : Status::Ok);
        if (isFaulty) {
            QVERIFY2(faults.size() == 1, qPrintable(outcomeReport(checked.outcome)));
            const QString expected = source.section(u'\n', faults[0].line - 1, faults[0].line - 1).section("// ", 1);
            QCOMPARE(faults[0].id, expected.section(": ", 0, 0));
            VERIFY_CONTAINS(describe(faults[0]).message, expected.section(": ", 1));
            return;
        }
        const auto output = [&](const RunRecord &record) {
            return session.readBuffer(*std::ranges::find(record.buffers, QString("out"), &ResultBuffer::name)).bytes;
        };
        const QByteArray results = output(checked);
        // PoCL runs the plain form of this one wrongly.
        if (kernel != "unreached_barrier" || onIntel)
            QCOMPARE(results, output(session.run(job)));
    }
};

QTEST_GUILESS_MAIN(TestFaults)
#include "tst_faults.moc"
