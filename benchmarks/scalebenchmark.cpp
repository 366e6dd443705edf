// SPDX-License-Identifier: GPL-3.0-or-later
// `./run benchmark scale`: time, stalls and memory of the window with very large inputs.
#include "benchmarks/measuring.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTest>

namespace clwb {
namespace {

class Scale
{
public:
    Scale(MainWindow &window, const QString &folder)
        : m_window(window), m_workbench(window.workbench()), m_folder(folder)
    {}

    void longKernel()
    {
        QByteArray source;
        for (int function = 0; function < 10'000; ++function) {
            source += "/* step " + QByteArray::number(function) + " */\nstatic inline float f" +
                      QByteArray::number(function) + "(float x)\n{\n    return mad(x, 0.5f, 1.0f);\n}\n";
        }
        open("50,000 lines: open and build", "long",
             source + "__kernel void k(__global float *out) { *out = f7(2); }\n");
        QPlainTextEdit *editor = m_window.editor().currentEditor();
        measure("50,000 lines: a key, and its build", &Workbench::built, [&] { QTest::keyClick(editor, ' '); });
        measure("50,000 lines: go to the end, a key, and its build", &Workbench::built, [&] {
            QTest::keyClick(editor, Qt::Key_End, Qt::ControlModifier);
            QTest::keyClick(editor, ' ');
        });
        run("50,000 lines: run");
    }

    void manyErrors()
    {
        open("100,000 errors: open and build", "errors", QByteArray("#error no\n").repeated(100'000));
        std::printf("    %lld messages\n", m_workbench.build().diagnostics.size());
        run("100,000 errors: run");
    }

    void endlessPrinting()
    {
        open(nullptr, "printing",
             "__kernel void k(volatile __global int *out) { while (out[0] < 9) printf(\"line %d\\n\", out[1]++); }",
             "timeout = 3\nbuffers.out = '2'");
        run("endless printf: run, until a limit of 3 s");
    }

    void largeBuffer()
    {
        open(nullptr, "large", "__kernel void k(__global uint *out) { out[get_global_id(0)] += get_global_id(0); }",
             "repeat = 1\ntimeout = 60\nbuffers.out = '2 ** 29'", "len(out)");
        run("a buffer of 2 GiB: run");
        const auto tabs = m_window.findChildren<QTabWidget *>();
        QTabWidget *views = *std::ranges::find(tabs, QString("Views of the results"), &QWidget::accessibleName);
        qint64 worker = 0;
        const auto showAll = [&] {
            for (int view = 2; view >= 0; --view)
                views->setCurrentIndex(view);
            m_workbench.start(
                {&m_window, Queue::Results},
                [](Session &session, const Control &) { return session.worker().processId(); },
                [&](const Result<qint64> &id) { worker = id.value; });
        };
        measureUntil("a buffer of 2 GiB: picture, plot and table", showAll, [&] { return worker != 0; });
        std::printf("    the worker's most memory is %.0f MB\n",
                    static_cast<double>(residentBytes(worker, "VmHWM")) / 1e6);
    }

private:
    template <class Action, class Done>
    void measureUntil(const char *what, const Action &action, const Done &done)
    {
        QElapsedTimer clock;
        clock.start();
        qint64 took = 0;
        const qint64 stall = longestStall(action, [&] {
            took = took == 0 && done() ? clock.nsecsElapsed() : took;
            return took > 0;
        });
        const qint64 memory = residentBytes(QCoreApplication::applicationPid(), "VmHWM");
        if (what) {
            std::printf("%-52s %6.2f s, longest stall %4.0f ms, most memory so far %4.0f MB\n", what,
                        static_cast<double>(took) / 1e9, static_cast<double>(stall) / 1e6,
                        static_cast<double>(memory) / 1e6);
        }
    }

    template <class Signal, class Action>
    void measure(const char *what, Signal signal, const Action &action)
    {
        bool done = false;
        const QObject listener;
        QObject::connect(&m_workbench, signal, &listener, [&] { done = true; });
        measureUntil(what, action, [&] { return done; });
    }

    void open(const char *what, const QString &name, const QByteArray &source, const QByteArray &settings = {},
              const QByteArray &global = "1")
    {
        const QString path = m_folder.filePath(name + ".clwb");
        writeFile(m_folder.filePath(name + ".cl"), source);
        writeFile(path, "format = 1\n" + settings + "\n[[steps]]\nglobal = '" + global + "'");
        measure(what, &Workbench::built, [&] { m_window.open(path); });
    }

    void run(const char *what)
    {
        const QObject listener;
        Status status = Status::Ok;
        QObject::connect(&m_workbench, &Workbench::ran, &listener,
                         [&](const RunRecord &record) { status = record.outcome.status; });
        measure(what, &Workbench::ran, [&] { m_workbench.run(); });
        std::printf("    %s\n", qPrintable(statusName(status)));
    }

    MainWindow &m_window;
    Workbench &m_workbench;
    QDir m_folder;
};

} // namespace

void measureAtScale(MainWindow &window, const QString &folder)
{
    Scale scale(window, folder);
    scale.largeBuffer();
    if (window.workbench().device().value_or(Device()).type == "cpu")
        scale.endlessPrinting(); // An endless kernel can take a GPU's display with it.
    scale.longKernel();
    scale.manyErrors();
}

} // namespace clwb
