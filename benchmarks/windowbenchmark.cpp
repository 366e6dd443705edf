// SPDX-License-Identifier: GPL-3.0-or-later
// How quickly the window answers, beside what the compiler and the device themselves take in the same run.
// `./run benchmark` starts it on a display of its own.
#include "app/gui/core/chart.h"
#include "app/gui/editor/codeeditor.h"
#include "app/gui/profiler/runexports.h"
#include "app/gui/shell/mainwindow.h"
#include "benchmarks/measuring.h"
#include "engine/base/paths.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace clwb;

namespace {

constexpr int rounds = 11;

/// Starts the real program, until its window is on the screen with the example open.
void measureStart()
{
    Samples start;
    Samples memory;
    for (int round = 0; round < 5; ++round) {
        QElapsedTimer clock;
        clock.start();
        QProcess window;
        window.start(QCoreApplication::applicationDirPath() + "/clworkbench", {});
        QProcess search;
        do {
            search.start("xdotool", {"search", "--onlyvisible", "--name", "Vector add"});
            search.waitForFinished();
        } while (search.exitCode() != 0 && !window.waitForFinished(10));
        start.values.append(clock.nsecsElapsed());
        QThread::sleep(3);
        memory.values.append(residentBytes(window.processId()));
        window.kill();
        window.waitForFinished();
    }
    report("start, until the window shows the example", start, 1e6, "ms");
    report("resident memory of the idle window", memory, 1e6, "MB");
}

void measureErrors(MainWindow &window)
{
    Samples compiler;
    Samples added;
    QPlainTextEdit *editor = window.editor().currentEditor();
    editor->find("+ b[i]");
    for (int round = 0; round < rounds; ++round) {
        const qint64 whole = timeUntil(window.workbench(), &Workbench::built, [&] { QTest::keyClick(editor, '$'); });
        compiler.values.append(window.workbench().build().compilerNs);
        added.values.append(whole - compiler.values.last());
    }
    report("the compiler's own time for an error", compiler, 1e6, "ms");
    report("last key to the error on screen, beyond that", added, 1e6, "ms");
}

void measureRuns(MainWindow &window)
{
    Workbench &workbench = window.workbench();
    Samples device;
    Samples toRecord;
    Samples toScreen;
    QElapsedTimer clock;
    qint64 arrived = 0;
    qint64 span = 0;
    QObject listener;
    QObject::connect(&workbench, &Workbench::busyChanged, &listener, [&] { arrived = clock.nsecsElapsed(); });
    QObject::connect(&workbench, &Workbench::ran, &listener, [&](const RunRecord &record) {
        const QList<Command> commands = record.commands.unpack();
        span = commands.value(commands.size() - 1).end - commands.value(0).queued;
    });
    for (int round = -1; round < rounds; ++round) {
        QTest::qWait(200);
        clock.start();
        const qint64 whole = timeUntil(workbench, &Workbench::ran, [&] { workbench.run(); });
        if (round < 0)
            continue;
        device.values.append(span);
        toRecord.values.append(arrived - span);
        toScreen.values.append(whole - span);
    }
    report("the device's time for a warm run, by events", device, 1e6, "ms");
    report("Run to its checked record, beyond that", toRecord, 1e6, "ms");
    report("Run to all panels painted, beyond that", toScreen, 1e6, "ms");
}

/// Shows every page and panel for the first time, and saves a report with all charts.
void measureActions(MainWindow &window, const QString &reportPath)
{
    Samples stalls;
    const auto measure = [&](const std::function<void()> &action) {
        stalls.values.append(longestStall(action, [] { return true; }));
    };
    measure([&] { window.findChild<RunExports *>()->saveReport(reportPath); });
    for (const View &view : window.workspace().views()) {
        measure([&] { window.workspace().show(view.ids[0]); });
        std::printf("  %-50s %14.1f ms\n", qPrintable(view.title), static_cast<double>(stalls.values.last()) / 1e6);
    }
    window.workspace().showMode(Mode::Code);
    report("stall of showing a panel or page, or saving a report", stalls, 1e6, "ms");
}

void measureTimeline(MainWindow &window)
{
    RunRecord record{.title = "A million events", .queues = {{}, {}}, .kind = RunKind::Trace};
    for (qint64 index = 0, now = 0; index < RunRecord::maxCommands; ++index, now += 9000)
        record.commands.append({static_cast<CommandKind>(index % 3), "step", 0, static_cast<int>(index / 3 % 2), 64,
                                now, now + 500, now + 3000, now + 5000 + index % 7 * 900, 1500});
    auto *timeline = window.workspace().show("trace")->findChild<QCustomPlot *>();
    const auto shown = [&] { return window.workspace().profilesOf("trace").latest() != nullptr; };
    report("a million events: longest stall while they arrive",
           {{longestStall([&] { window.workbench().showRecord(record); }, shown)}}, 1e6, "ms");
    report("a million events: stall while all are added up",
           {{longestStall([&] { QTest::keyClick(timeline, Qt::Key_Space); }, shown)}}, 1e6, "ms");
    Samples frames;
    for (int zoom = 0; zoom < 18; ++zoom) {
        QTest::keyClick(timeline, Qt::Key_Plus);
        for (int step = 0; step < 10; ++step) {
            QElapsedTimer clock;
            clock.start();
            timeline->xAxis->moveRange(timeline->xAxis->range().size() * (step < 5 ? 0.05 : -0.05));
            timeline->replot(QCustomPlot::rpImmediateRefresh);
            frames.values.append(clock.nsecsElapsed());
        }
    }
    report("a million events: one frame of panning, at any zoom", frames, 1e6, "ms");
    report("a million events: most resident memory so far",
           {{residentBytes(QCoreApplication::applicationPid(), "VmHWM")}}, 1e6, "MB");
}

/// With `inColdBuild`, each round has a source that no cache of the driver has seen.
void measureDebugger(MainWindow &window, const QString &example, int line, bool inColdBuild)
{
    Debugger &debugger = window.debugger();
    Workbench &workbench = window.workbench();
    window.open(bundledPath("kernels/examples/" + example));
    QTest::qWait(1500);
    CodeEditor *editor = window.editor().editors().value(window.editor().currentPath());
    editor->setBreakpoint(line, {});
    Samples stops;
    Samples steps;
    for (int round = 0; round < 5; ++round) {
        debugger.end();
        if (inColdBuild) {
            const QString unseen =
                QString("__constant long unseen%1 = %2;").arg(round).arg(QDateTime::currentMSecsSinceEpoch());
            timeUntil(workbench, &Workbench::built, [&] { editor->appendPlainText(unseen); });
        }
        QElapsedTimer clock;
        clock.start();
        debugger.start();
        while (workbench.isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
        stops.values.append(clock.nsecsElapsed());
        for (int step = 0; step < 20; ++step) {
            clock.start();
            debugger.move(Debugger::Move::Into, step < 10);
            QCoreApplication::processEvents();
            steps.values.append(clock.nsecsElapsed());
        }
    }
    debugger.end();
    editor->toggleBreakpoint(line);
    report(qPrintable(example +
                      (inColdBuild ? QString(": to a breakpoint after an edit") : QString(": to a breakpoint again"))),
           stops, 1e6, "ms");
    report(qPrintable(example + ": a step, painted"), steps, 1e6, "ms");
}

void measureStop(MainWindow &window, const QString &path)
{
    Workbench &workbench = window.workbench();
    if (workbench.device().value_or(Device()).type != "cpu")
        return; // An endless kernel can take a GPU's display with it.
    writeFile(path, "__kernel void k(volatile __global int *out) { while (out[0] < 1000) out[1] += 1; }");
    timeUntil(workbench, &Workbench::built, [&] { window.open(path); });
    Samples stop;
    for (int round = 0; round < 3; ++round) {
        workbench.run();
        QTest::qWait(1500);
        stop.values.append(timeUntil(workbench, &Workbench::ran, [&] { workbench.stop(); }));
    }
    report("Stop of an endless kernel", stop, 1e6, "ms");
}

} // namespace

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    const QApplication application(argc, argv);
    const bool atScale = QCoreApplication::arguments().contains("scale");
    if (!atScale)
        measureStart();

    QSettings().setValue("open", QStringList()); // as on any start but the first
    QElapsedTimer clock;
    clock.start();
    MainWindow window;
    window.resize(1366, 740);
    timeUntil(window.workbench(), &Workbench::built, [&] { window.show(); });
    report("start, until the example is built (one run)", {{clock.nsecsElapsed()}}, 1e6, "ms");
    std::printf("device: %s\n", qPrintable(window.workbench().device().value_or(Device()).name));
    if (atScale) {
        measureAtScale(window, home.path());
        return 0;
    }
    for (const bool inColdBuild : {true, false}) {
        measureDebugger(window, "vector_add.clwb", 10, inColdBuild);
        measureDebugger(window, "transpose.clwb", 22, inColdBuild);
    }
    if (QCoreApplication::arguments().contains("debugger"))
        return 0;
    window.open(bundledPath("kernels/examples/vector_add.clwb"));
    measureRuns(window);
    measureErrors(window);
    measureActions(window, home.filePath("report.html"));
    measureTimeline(window);
    measureCodeHelp(window, home.filePath("long.cl"));
    measureStop(window, home.filePath("endless.cl"));
    return 0;
}
