// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/commandline.h"
#include "tests/support/files.h"

#include <QStringEncoder>

using namespace clwb;
using namespace clwb::test;

/// Files as people save them, locales as they have them, and names as they choose them.
class TestUsersFiles : public QObject
{
    Q_OBJECT

    Scratch m_folder;

    static QByteArray utf16(const QByteArray &utf8, QStringEncoder::Flag flag)
    {
        return QStringEncoder(QStringConverter::Utf16LE, flag)(QString::fromUtf8(utf8));
    }

    static QString messageOf(const Reply &reply) { return reply["findings"][0]["message"].toString(); }

    /// What the command prints and writes that does not depend on the time.
    QByteArrayList numbersWith(const QProcessEnvironment &environment, const QStringList &options) const
    {
        const QString kernel = m_folder.write("locale.cl", R"(__kernel void k(__global float *x, float by)
            { x[0] = x[0] * by + F + G; printf("%.2f", x[0]); })");
        const QStringList common =
            QStringList{kernel,      "--global", "1",         "--repeat", "1",
                        "--timeout", "20.5",     "--json",    "--arg",    "x=@" + m_folder.write("in.csv", "1000.5\n"),
                        "--arg",     "by=2.5",   "--options", "-DG=0.5"} +
            options;
        const QString out = m_folder.path("out.csv");
        QFile::remove(out);
        const Reply run =
            runClwb(QStringList{"run", "--param", "F=2469/2", "--dump", "x=" + out} + common, {}, environment);
        QByteArrayList all = {readFile(out), run["output"].toString().trimmed().toUtf8()};
        QFile::remove(out);
        runClwb(QStringList{"sweep", "--param", "F=1000.5..1001+0.25", "--out", out} + common, {}, environment);
        for (const QByteArray &line : readFile(out).split('\n').mid(1, 3))
            all.append(line.split(',')[0]);
        return all;
    }

private slots:
    void readsKernels_data()
    {
        const QByteArray text = "// 日本語\n#define TWICE(v) \\\n    (2 * (v))\ntypedef struct { float a; } S;\n";
        QTest::addColumn<QByteArray>("header");
        QTest::newRow("mark and CRLF") << "\xEF\xBB\xBF" + QByteArray(text).replace("\n", "\r\n");
        QTest::newRow("UTF-16") << utf16(text, QStringEncoder::Flag::WriteBom);
        QTest::newRow("Shift-JIS") << "/* \x95\x5C */ // \x93\xFA\x96\x7B\n" + text;
        QTest::newRow("closing NUL") << text + '\0';
    }

    void readsKernels()
    {
        QFETCH(QByteArray, header);
        m_folder.write("my headers/共通.h", header);
        const QString kernel = m_folder.write("my kernels/k.cl", "#include \"..\\my headers\\共通.h\"\r\n"
                                                                 "__kernel void k(__global S *x) { x->a = TWICE(3); }" +
                                                                     QByteArray(1, '\0'));
        const QString out = m_folder.path("x.csv");
        QCOMPARE(runClwb({"run", kernel, "--global", "1", "--arg", "x=1", "--dump", "x=" + out}).exitCode, 0);
        QCOMPARE(readFile(out), "6\n");
    }

    void refusesKernelsThatWouldBeMisread_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("cause");
        QTest::newRow("hidden line") << QByteArray("\n// \x82\xCC\x95\x5C\r\nint a;") << "Line 2 ends in a letter";
        QTest::newRow("string") << QByteArray("__constant char t[] = \"caf\xE9\";") << "Line 1 has a string";
        QTest::newRow("no mark") << utf16("__kernel void k() {}", QStringEncoder::Flag::Default) << "UTF-16";
    }

    void refusesKernelsThatWouldBeMisread()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, cause);
        const Reply reply = runClwb({"build", m_folder.write("misread.cl", source), "--json"});
        QCOMPARE(reply["status"], "bad-input");
        VERIFY_CONTAINS(messageOf(reply), cause);
    }

    void savesAnExperimentAsItCame()
    {
        m_folder.write("saved.cl", "__kernel void k(__global int *x) { x[0] = A + B + 0 * T; }");
        const QString path = m_folder.write("saved.clwb", "format = 1\r\n# \x93\xFA\x96\x7B\r\n"
                                                          "options = ['-DA=1', '-DB=2']\r\n");
        QCOMPARE(runClwb({"tune", path, "--param", "T=1", "--global", "1", "--save", path}).exitCode, 0);
        const QByteArray saved = readFile(path);
        QVERIFY2(saved.contains("\r\n# \x93\xFA\x96\x7B\r\noptions = \"-DA=1 -DB=2\"\r\n"), saved.constData());
        QCOMPARE(saved.count('\n'), saved.count("\r\n"));
    }

    void takesFalseForAWrongResult()
    {
        const QString path = m_folder.write("t4.json", R"({"results": [
            {"configuration": {"A": 1}, "invalidity": "correct", "correctness": false, "times": {"runtimes": [1]}},
            {"configuration": {"A": 2}, "invalidity": "correct", "correctness": true, "times": {"runtimes": [2]}}]})");
        QCOMPARE(runClwb({"tune", "--replay", path, "--json"})["best"]["parameters"]["A"], 2);
    }

    void takesNoSingleColumnForTimings()
    {
        const Reply reply = runClwb({"sweep", m_folder.write("swept.cl", "__kernel void k() {}"), "--param", "N=1",
                                     "--host", m_folder.write("times.csv", "N\n100\n2000\n"), "--json"});
        VERIFY_CONTAINS(messageOf(reply), "two columns");
    }

    void localesChangeNoNumber_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QStringList>("options");
        QTest::newRow("German") << "de_DE" << QStringList();
        QTest::newRow("Russian") << "ru_RU" << QStringList{"--language", "ru"};
    }

    void localesChangeNoNumber()
    {
        QFETCH(QString, locale);
        QFETCH(QStringList, options);
        // Qt needs only the name. Without localedef and its sources, the C library's part goes untested.
        if (QProcess::execute("localedef", {"-i", locale, "-f", "UTF-8", m_folder.path(locale + ".UTF-8")}) != 0)
            qWarning("The C library lacks this locale.");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LOCPATH", m_folder.path({}));
        environment.insert("LC_ALL", locale + ".UTF-8");
        QCOMPARE(numbersWith(environment, options),
                 (QByteArrayList{"3736.25\n", "3736.25", "1000.5", "1000.75", "1001"}));
    }

    void namesStayText()
    {
        const QString name = "=<b>%1\033[2J";
        const QByteArray trace = readFile(fixture("formats/trace-v1.json"));
        const QString path = m_folder.write("trace.json", QByteArray(trace).replace("vector_add", "=<b>%1\\u001b[2J"));
        const QString events = m_folder.path("events.csv");
        const QString page = m_folder.path("report.html");
        const QByteArray output = runClwb({"import", path, "--events", events, "--report", page}).output;
        QVERIFY2(output.contains("=<b>%1[2J") && !output.contains('\033'), output.constData());
        VERIFY_CONTAINS(readTextFile(events), "\"'" + name + u'"');
        VERIFY_CONTAINS(readTextFile(page), "=&lt;b&gt;%1[2J");
        QVERIFY(!readTextFile(page).contains("=<b>"));
        runClwb({"import", path, "--report", m_folder.path("report.md")});
        VERIFY_CONTAINS(readTextFile(m_folder.path("report.md")), R"(=\<b\>%1\[2J)");
    }
};

QTEST_GUILESS_MAIN(TestUsersFiles)
#include "tst_usersfiles.moc"
