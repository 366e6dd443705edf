// SPDX-License-Identifier: GPL-3.0-or-later
// An experiment's reference may be a NumPy function.
#include "tests/support/commandline.h"
#include "tests/support/files.h"

using namespace clwb;
using namespace clwb::test;

class TestPythonReference : public QObject
{
    Q_OBJECT

    Reply with(const QByteArray &body, const QString &command = "run", const QStringList &options = {}) const
    {
        m_folder.write("ref.py", "def saxpy(x, y, a, N):\n    " + body + '\n');
        return runClwb(QStringList{command, m_folder.path("k.clwb"), "--json"} + options);
    }

    Scratch m_folder;
    QByteArray m_right = "assert len(x) == N; return {'y': a * x + y}";

private slots:
    void initTestCase()
    {
        qputenv("CLWB_PYTHON", PYTHON_WITH_NUMPY);
        m_folder.write("k.cl", "#ifndef SIGN\n#define SIGN 1\n#endif\n"
                               "kernel void k(global const float *x, global float *y, float a) { y[get_global_id(0)] "
                               "+= SIGN * a * x[get_global_id(0)]; }");
        m_folder.write("k.clwb",
                       "format = 3\nparameters = {N = 64}\nbuffers = {x = 'N:random', y = 'N:random'}\n"
                       "steps = [{global = 'N', arguments = {a = 2.5}}]\nreference = {python = 'ref.py:saxpy'}");
    }

    void judgesARunASweepAndASearch()
    {
        QCOMPARE(with(m_right)["verdict"], "correct");
        QCOMPARE(with("return {'y': x + y}")["verdict"], "wrong");
        QCOMPARE(with("return {'y': y}", "run", {"--arg", "a=0"})["verdict"], "unchecked");
        QCOMPARE(with(m_right, "sweep", {"--param", "N=32,128"})["points"][1]["verdict"], "correct");
        const Reply tuned = with(m_right, "tune", {"--param", "SIGN=-1,1", "--fresh"});
        QCOMPARE(tuned["best"]["parameters"]["SIGN"], 1);
        QCOMPARE(tuned["counts"]["wrong-result"], 1);
    }

    void itsMistakesAreNamed()
    {
        const auto complaint = [this](const QByteArray &body) {
            return with(body)["findings"][0]["message"].toString();
        };
        VERIFY_CONTAINS(complaint("return {'y': z}"), "line 2: NameError");
        VERIFY_CONTAINS(complaint("return y"), "by name");
        VERIFY_CONTAINS(complaint("return {'z': y}"), "“z”");
        VERIFY_CONTAINS(complaint("return {'y': y[1:]}"), "63 elements");
    }

    void onlyARunCallsIt()
    {
        const QByteArray marks = "open('called', 'w'); " + m_right;
        QCOMPARE(with(marks, "build")["status"], "ok");
        QCOMPARE(with(marks, "isa", {"--target", "gfx906"})["status"], "ok");
        QVERIFY(!QFileInfo::exists(m_folder.path("called")));
        QCOMPARE(with(marks)["status"], "ok");
        QVERIFY(QFileInfo::exists(m_folder.path("called")));
    }
};

QTEST_GUILESS_MAIN(TestPythonReference)
#include "tst_pythonreference.moc"
