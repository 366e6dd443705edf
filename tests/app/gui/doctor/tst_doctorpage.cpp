// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/doctor/machineview.h"
#include "app/gui/doctor/reportsview.h"
#include "tests/app/gui/windowfixture.h"

using namespace clwb;
using namespace clwb::test;

class TestDoctorPage : public WindowFixture
{
    Q_OBJECT

    QString shown(const QString &name) const { return named<QTextBrowser>(name)->toPlainText(); }
    bool doctorIsOpen() const { return page() == "doctor"; }

private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void opensByItselfAndFollowsARepair()
    {
        const QString icd = m_folder->write("vendors/pocl.icd", "libpocl.so.2\r\n");
        qputenv("OCL_ICD_VENDORS", m_folder->path("vendors").toUtf8());
        start();
        AWAIT(doctorIsOpen());
        AWAIT(shown("Findings on this machine").contains("libpocl.so.2<CR>"));
        QVERIFY(!named<QWidget>("Build log")->isVisible());

        auto *findings = named<QTextBrowser>("Findings on this machine");
        QVERIFY(findings->find("Copy", QTextDocument::FindCaseSensitively));
        QTextCursor inLink = findings->textCursor();
        inLink.setPosition(inLink.position() - 2);
        QTest::mouseClick(findings->viewport(), Qt::LeftButton, {}, findings->cursorRect(inLink).center());
        QVERIFY2(QGuiApplication::clipboard()->text().endsWith("echo libpocl.so.2 | sudo tee '" + icd + u'\''),
                 qPrintable(QGuiApplication::clipboard()->text()));

        fill("Label of the report", "seat 3");
        m_window->findChild<MachineView *>()->save(m_folder->path("r.json"));
        QCOMPARE(Checkup::load(m_folder->path("r.json")).label, "seat 3");
        QCOMPARE(Checkup::load(m_folder->path("r.json")).evidence.host, "HOST");

        writeFile(icd, "libpocl.so.2\n");
        named<QPushButton>("Examine")->click();
        AWAIT(m_window->workbench().device().has_value());
        runAndWait();
        VERIFY_CONTAINS(status(), "correct");
        QVERIFY(named<QWidget>("State of the build")->isVisible() && named<QWidget>("Global size")->isVisible());
    }

    void opensWhenTheOnlyDeviceFails()
    {
        const QByteArray cache = qgetenv("POCL_CACHE_DIR");
        const auto restore = qScopeGuard([&] { qputenv("POCL_CACHE_DIR", cache); });
        qputenv("OCL_ICD_VENDORS", "/etc/OpenCL/vendors/pocl.icd");
        qputenv("POCL_CACHE_DIR", "/proc");
        start();
        AWAIT(doctorIsOpen());
        AWAIT(shown("Findings on this machine").contains("pocl-cache-readonly"));
    }

    void leadsWithTheProvenFixAndOffersToRestartWithIt()
    {
        qputenv("OCL_ICD_VENDORS", m_folder->path("nowhere").toUtf8());
        start();
        AWAIT(doctorIsOpen() && named<QPushButton>("Restart")->isVisible());
        QCOMPARE(named<QPushButton>("Restart")->text(), "Restart Without OCL_ICD_VENDORS");
        VERIFY_CONTAINS(named<QLabel>("Fix for the main fault")->text(), "proven");
    }

    void explainsExperimentsAndCompares()
    {
        start();
        QVERIFY(!doctorIsOpen());
        press(Qt::Key_E, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "-54");
        AWAIT(shown("Explanation").contains("CL_INVALID_WORK_GROUP_SIZE"));

        named<QTabWidget>("Doctor")->setCurrentIndex(2);
        named<QListWidget>("API experiments")->setCurrentRow(11);
        VERIFY_CONTAINS(shown("The chosen experiment"), "clGetEventProfilingInfo");
        named<QPushButton>("Try It")->click();
        AWAIT(shown("The chosen experiment").contains("CL_PROFILING_INFO_NOT_AVAILABLE (-7)"));

        named<QTabWidget>("Doctor")->setCurrentIndex(3);
        auto *table = named<QTableWidget>("Machines");
        m_folder->write("lab/pc1.json", readFile(fixture("doctor/pocl-devices-filter.json")));
        static_cast<ReportsView *>(named<QTabWidget>("Doctor")->currentWidget())->open({m_folder->path("lab")});
        AWAIT(table->rowCount() == 2);
        QCOMPARE(table->item(0, 2)->text(), "pocl-devices-filter");
        table->selectAll();
        VERIFY_CONTAINS(shown("The chosen report"), "Found only on pc1");
    }

    void offersASizeSearchAfterACrash()
    {
        start({m_folder->write(
            "k.cl",
            "__kernel void k(__global int *out) { long i = get_global_id(0); out[i < 20000 ? i : i << 30] = 1; }")});
        runAndWait();
        followLink("Search sizes for the cause");
        AWAIT(m_runs.size() == 2);
        VERIFY_CONTAINS(problem(1), "With 50 % or more it failed");
    }
};

QTEST_MAIN(TestDoctorPage)
#include "tst_doctorpage.moc"
