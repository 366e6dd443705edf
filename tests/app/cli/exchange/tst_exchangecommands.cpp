// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/outputfolder.h"
#include "engine/base/paths.h"
#include "tests/support/commandline.h"
#include "tests/support/files.h"

#include <QDirIterator>

using namespace clwb;
using namespace clwb::test;

#define VERIFY_EXIT(reply, code)                                                                                       \
    do {                                                                                                               \
        const Reply &got = (reply);                                                                                    \
        QVERIFY2(got.exitCode == (code), QByteArray(got.output + got.errors).constData());                             \
    } while (false)

class TestExchangeCommands : public QObject
{
    Q_OBJECT

    Scratch m_folder;
    const QString m_everything = fixture("export/everything.clwb");
    const QStringList m_written = {"now", "the next", "class", "halves", "picture"};
    QStringList m_expectations;
    QString m_device;

    static Reply execute(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.start(program, arguments);
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError() + process.errorString().toUtf8()};
    }

    /// Debian's, which sees Debian's PyOpenCL.
    static Reply python(const QStringList &arguments) { return execute("/usr/bin/python3", arguments); }

    QString copyOfCapture(const QString &name) const
    {
        const QDir from(fixture("intercept/capture"));
        for (QDirIterator files(from.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            m_folder.write(name + u'/' + from.relativeFilePath(path), readFile(path));
        }
        return m_folder.path(name);
    }

    /// The program gives our results, notices a wrong one, and says what keeps it from running.
    void verifyProgram(const QString &folder, const std::function<Reply(const QStringList &)> &run)
    {
        const Reply good = run({m_device, folder + "/results"});
        VERIFY_EXIT(good, 0);
        VERIFY_CONTAINS(QString::fromUtf8(good.output), "\"; exit(7); \\ */ @CHECK@ %1 ''' \n $HOME 日本 on ");
        VERIFY_CONTAINS(QString::fromUtf8(good.output), "\ncorrect: kernels ");
        for (const QString &name : m_written)
            QCOMPARE(readFile(folder + "/results/" + plainName(name) + ".bin"), readFile(m_folder.path(name + ".bin")));

        for (const QString &name : QStringList{"class", "halves"}) {
            QByteArray bytes = readFile(folder + "/expected/" + name + ".bin");
            bytes[11] = static_cast<char>(bytes[11] ^ 4);
            writeFile(folder + "/expected/" + name + ".bin", bytes);
        }
        const Reply wrong = run({m_device});
        VERIFY_EXIT(wrong, 1);
        VERIFY_CONTAINS(QString::fromUtf8(wrong.output), "class: 1 of 64 values differ, first at 0");
        VERIFY_CONTAINS(QString::fromUtf8(wrong.output), "halves: 1 of 64 values differ, first at 5");
        VERIFY_EXIT(run({"no such device"}), 2);
    }

private slots:
    void initTestCase()
    {
        QStringList arguments = {"run", m_everything, "--json", "--trace", m_folder.path("trace.json")};
        for (const QString &name : m_written) {
            arguments << "--dump" << name + u'=' + m_folder.path(name + ".bin");
            if (name != "picture")
                m_expectations << "--expect" << name + u'=' + m_folder.path(name + ".bin");
        }
        const Reply run = runClwb(arguments);
        VERIFY_EXIT(run, 0);
        m_device = run["device"]["name"].toString();

        const Reply imported = runClwb({"import", m_folder.path("trace.json"), "--json"});
        VERIFY_EXIT(imported, 0);
        QCOMPARE(imported["verdict"], "correct");
        QCOMPARE(imported["kernel_ns"], run["kernel_ns"]);
    }

    void exportsAClhppProgram()
    {
        const QString folder = m_folder.path("c++ program");
        VERIFY_EXIT(
            runClwb(QStringList{"export", m_everything, "--clhpp", folder, "--include-outside"} + m_expectations), 0);
        VERIFY_EXIT(execute(CMAKE_PROGRAM, {"-G", "Ninja", "-S", folder, "-B", folder + "/build",
                                            "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror"}),
                    0);
        VERIFY_EXIT(execute(CMAKE_PROGRAM, {"--build", folder + "/build"}), 0);
        verifyProgram(folder, [&](const QStringList &words) { return execute(folder + "/build/experiment", words); });
        QCOMPARE(readFile(folder + "/main.cpp").count("enqueueNDRangeKernel"), 4); // Repeats stay a loop.
    }

    void exportsAPyopenclScript()
    {
        const QString folder = m_folder.path("script");
        VERIFY_EXIT(
            runClwb(QStringList{"export", m_everything, "--pyopencl", folder, "--include-outside"} + m_expectations),
            0);
        verifyProgram(folder,
                      [&](const QStringList &words) { return python(QStringList{folder + "/experiment.py"} + words); });
    }

    void anExportedScriptChecksEveryRun()
    {
        m_folder.write("once/k.cl",
                       "global int runs = 0;\nkernel void k(global int *out) { out[0] = runs++ == 1 ? 5 : 2; }");
        m_folder.write("once/two.csv", "2");
        const QString path =
            m_folder.write("once/k.clwb", "format = 1\noptions = '-cl-std=CL2.0'\nbuffers = {out = "
                                          "1}\nreference.files.out = 'two.csv'\n[[steps]]\nglobal = 1");
        VERIFY_EXIT(runClwb({"export", path, "--pyopencl", m_folder.path("once/script")}), 0);
        const Reply reply = python({m_folder.path("once/script/experiment.py"), m_device});
        VERIFY_EXIT(reply, 1);
        VERIFY_CONTAINS(QString::fromUtf8(reply.output), "\nwrong: ");
    }

    void exportsAnArrayOfImages()
    {
        const QString kernel = m_folder.write("layers.cl", "kernel void k(read_only image2d_array_t in, global float "
                                                           "*out) { *out = read_imagef(in, (int4)(1, 1, 2, 0)).x; }");
        const QString folder = m_folder.path("layers");
        VERIFY_EXIT(runClwb({"export", kernel, "--pyopencl", folder, "--global", "1", "--arg", "out=1", "--arg",
                             "in=4x2x3:index as float"}),
                    0);
        VERIFY_EXIT(python({folder + "/experiment.py", m_device, folder}), 0);
        QCOMPARE(numbersOf(loadBuffer(folder + "/out.bin", DataType::vector(Scalar::Float))), QList<double>{21});
    }

    void exportsABareKernelWithItsOptions()
    {
        const QString kernel =
            m_folder.write("bare.cl", "kernel void k(global int *a, int n) { a[get_global_id(0)] += n * M; }");
        const QString folder = m_folder.path("bare");
        const QStringList command = {"export",  kernel, "--pyopencl", folder,
                                     "--param", "M=2",  "--global",   "3",
                                     "--arg",   "n=5",  "--arg",      "a=@" + m_folder.write("a.csv", "1,2,3")};
        VERIFY_EXIT(runClwb(command), 0);
        const Reply run = python({folder + "/experiment.py", m_device, folder});
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(QString::fromUtf8(run.output), "not checked");
        QCOMPARE(numbersOf(loadBuffer(folder + "/a.bin", DataType::vector(Scalar::Int))), (QList<double>{11, 12, 13}));

        writeFile(folder + "/experiment.py", QByteArray("mine"));
        VERIFY_EXIT(runClwb(command), 2);
        QCOMPARE(readFile(folder + "/experiment.py"), "mine");
        VERIFY_EXIT(runClwb(command + QStringList{"--force"}), 0);
        QVERIFY(readFile(folder + "/experiment.py") != "mine");
        const QByteArray picture = readFile(bundledPath("kernels/lessons/transpose/house.png"));
        writeFile(folder + "/experiment.py", picture);
        VERIFY_EXIT(runClwb(command + QStringList{"--force"}), 2);
        QCOMPARE(readFile(folder + "/experiment.py"), picture);
        VERIFY_EXIT(runClwb({"export", kernel}), 2);
        VERIFY_EXIT(runClwb({"export", Experiment::workloadPath("rc5"), "--clhpp", m_folder.path("rc5")}), 2);
    }

    void importsACaptureThatRunsCorrectly()
    {
        const QStringList command = {"import", fixture("intercept"), "--out", m_folder.path("captured"), "--json"};
        const Reply imported = runClwb(command);
        VERIFY_EXIT(imported, 0);
        const QString path = imported["experiments"][0].toString();
        const Step step = Experiment::load(path).steps.at(0);
        QCOMPARE(step.bufferOf("again"), "out");
        QCOMPARE(step.arguments["knob"], "5, 0.1");
        QCOMPARE(step.offset, "8");
        QCOMPARE(runClwb({"run", path, "--json"})["verdict"], "correct");
        QCOMPARE(runClwb({"run", path, "--json", "--arg", "shift=1,2"})["verdict"], "wrong");
        QCOMPARE(runClwb({"run", path, "--json", "--arg", "sampler=clamp"})["verdict"], "wrong");
        VERIFY_EXIT(runClwb(command), 2);
    }

    void importsHeadersBgraImagesAndSvmOffsets()
    {
        const QString capture = copyOfCapture("several/Replay/first");
        const QString header = m_folder.write("program/scale.h", "#define SCALE 3");
        writeFile(capture + "/buildOptions.txt", "-I \"" + m_folder.path("program").toUtf8() + '"');
        writeFile(capture + "/kernel.cl", "#include <scale.h>\n" + readFile(capture + "/kernel.cl"));
        const QString facts = capture + "/Image_MetaData_6.txt";
        writeFile(facts, readFile(facts).replace("4277", "4278"));
        const QString picture = capture + "/Pre/Enqueue_0007_Kernel_blend_Arg_6_Image_0002_8x4x1_32bpp.raw";
        QByteArray pixels = readFile(picture);
        for (qsizetype at = 0; at < pixels.size(); at += 4)
            std::swap(pixels[at], pixels[at + 2]);
        writeFile(picture, pixels);
        const QString in = capture + "/Pre/Enqueue_0007_Kernel_blend_Arg_0_Buffer_0000.bin";
        writeFile(in, readFile(in).prepend(1024, 'x'));
        writeFile(capture + "/SVM_Arg_Offset_0.txt", QByteArray("1024"));
        copyOfCapture("several/Replay/second");

        const Reply imported = runClwb({"import", m_folder.path("several"), "--out", m_folder.path("both"), "--json"});
        VERIFY_EXIT(imported, 0);
        QCOMPARE(imported["experiments"].toArray().size(), 2);
        QVERIFY(QFile::remove(header));
        QCOMPARE(runClwb({"run", m_folder.path("both/first/blend.clwb"), "--json"})["verdict"], "correct");
    }

    void saysWhatACaptureLacks()
    {
        const QString capture = copyOfCapture("damaged");
        const auto message = [&] {
            const Reply reply = runClwb({"import", capture, "--out", m_folder.path("out"), "--force", "--json"});
            return reply["status"].toString() + u' ' + reply["findings"][0]["message"].toString();
        };
        QDir(capture + "/Post").removeRecursively();
        VERIFY_CONTAINS(message(), "ok The capture does not say what out held");
        writeFile(capture + "/Argument5.bin", QByteArray("abc"));
        VERIFY_CONTAINS(message(), "Argument shift: The capture has 3 bytes");
        QDir(capture + "/Pre").removeRecursively();
        VERIFY_CONTAINS(message(), "Argument in: The folder Pre");
        writeFile(capture + "/worksizes.txt", QByteArray("32\n8\n"));
        VERIFY_CONTAINS(message(), "three lines");
        QFile::remove(capture + "/kernel.cl");
        VERIFY_CONTAINS(message(), "no kernel.cl");
        QFile::remove(capture + "/worksizes.txt");
        VERIFY_CONTAINS(message(), "holds no kernel capture");
    }
};

QTEST_GUILESS_MAIN(TestExchangeCommands)
#include "tst_exchangecommands.moc"
