// SPDX-License-Identifier: GPL-3.0-or-later
// No command replaces a file that it reads, or a file of another kind.
#include "engine/base/paths.h"
#include "tests/support/case.h"

#include <filesystem>

using namespace clwb;
using namespace clwb::test;

class TestNoFileLost : public QObject
{
    Q_OBJECT

private slots:
    void refusesAndChangesNothing_data()
    {
        QTest::addColumn<QString>("line");
        for (const char *line : {"run k.clwb --dump out=in.csv",
                                 "run k.clwb --dump out=soft.csv",
                                 "run k.clwb --dump out=hard.csv",
                                 "run k.clwb --arg in=4 --dump out=in.csv",
                                 "run k.clwb --events in.csv",
                                 "run k.clwb --events exp.csv",
                                 "run k.clwb --expect out=exp.csv --dump out=exp.csv",
                                 "run k.cl --arg in=@exp.csv --dump out=./exp.csv",
                                 "run k.cl --global 4 --baseline base.clwb --dump out=exp.csv",
                                 "run k.cl --dump out=in.csv",
                                 "run k.clwb --dump out=my.h",
                                 "run k.clwb --dump out=other.clwb",
                                 "run k.clwb --dump out=notes.txt",
                                 "run k.clwb --dump out=a.wav.bin --dump in=a.wav.bin",
                                 "run k.clwb --report notes.md",
                                 "run k.clwb --trace mine.json",
                                 "sweep k.clwb --param P=1,2 --out in.csv",
                                 "sweep k.clwb --param P=1,2 --out exp.csv",
                                 "build k.cl --binary my.h",
                                 "tune k.cl --budget 2 --global 64 --save k.clwb",
                                 "tune k.clwb --save other.clwb",
                                 "tune k.clwb --header my.h",
                                 "tune k.clwb --out mine.json",
                                 "doctor --save notes.md",
                                 "doctor --save mine.json",
                                 "inside k.clwb --save my.h",
                                 "profile --calls exp.csv -- true",
                                 "export kernels/k.cl --pyopencl . --force",
                                 "lpcnet encode a.wav b.wav",
                                 "lpcnet decode a.bits b.bits",
                                 "lpcnet decode a.bits b.bits ."})
            QTest::newRow(line) << QString::fromLatin1(line);
    }

    void refusesAndChangesNothing()
    {
        QFETCH(const QString, line);
        const Case folder("overwrite-inputs");
        QFile::link("in.csv", "soft.csv");
        std::filesystem::create_hard_link("in.csv", "hard.csv");
        folder.write("notes.md", "# My notes\n");
        folder.write("notes.txt", "My notes\n");
        folder.write("mine.json", "{\"mine\": 1}");
        folder.write("kernels/k.cl", readFile("k.cl"));
        folder.write("base.clwb", "format = 1\nsource = 'k.cl'\n[buffers]\nin = '@exp.csv'");
        for (const QString &name : QStringList{"a", "b"}) {
            folder.write(name + ".wav", readFile(bundledPath("lpcnet/clip.wav")));
            folder.write(name + ".bits", QByteArray(520, '\1'));
        }
        const auto before = Case::contents();
        const Reply reply = runClwb(QStringList{"--device", wantedDevice()} + QProcess::splitCommand(line));
        QVERIFY2(reply.exitCode == 2, reply.output + reply.errors);
        QVERIFY2(reply.errors.contains("overwritten") || reply.errors.contains("two outputs"), reply.errors);
        QCOMPARE(Case::contents(), before);
    }

    void replacesItsOwnOutput_data()
    {
        QTest::addColumn<QString>("line");
        for (const char *line :
             {"run k.clwb --dump out=o.csv --dump out=o.txt --dump out=o.csv.gz --dump out=o.npy --dump out=o.npz",
              "run k.clwb --dump out=o.bin --dump out=o --dump out=o.wav --dump out=o.flac --events e.csv",
              "run k.clwb --report r.md --trace t.json",
              "run k.cl --arg in=4x4:0.35 --global 16 --arg out=4x4 --dump out=o.png --dump out=o.dat --report r.html",
              "sweep k.clwb --param P=1,2 --out s.csv", "build k.cl --binary k.bin",
              "tune k.clwb --save k.clwb --header t.h --out t.json.gz",
              "tune k.cl --global 64 --param P=1,2 --save best.clwb --out t.json",
              "doctor --save d.md --save d.json --save d.html", "lpcnet encode a.wav a.bits",
              "lpcnet decode quiet.bits quiet.wav", "slurm --shards 2 --out job -- tune k.clwb"})
            QTest::newRow(line) << QString::fromLatin1(line);
    }

    void replacesItsOwnOutput()
    {
        QFETCH(const QString, line);
        const Case folder("overwrite-inputs");
        folder.write("a.wav", readFile(bundledPath("lpcnet/clip.wav")));
        folder.write("quiet.bits", QByteArray(520, '\0'));
        for (int time = 0; time < 2; ++time) {
            const Reply reply = runClwb(QStringList{"--device", wantedDevice()} + QProcess::splitCommand(line));
            QVERIFY2(reply.exitCode == 0, reply.output + reply.errors);
        }
    }
};

QTEST_GUILESS_MAIN(TestNoFileLost)
#include "tst_nofilelost.moc"
