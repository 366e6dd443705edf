// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/shell/mainwindow.h"
#include "engine/base/files.h"
#include "engine/model/statistics/timing.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QRegularExpression>

#include <cstdio>

// What the window's benchmarks share.
namespace clwb {

/// Inputs of ten times the usual size, and more, which it writes into `folder`.
void measureAtScale(MainWindow &window, const QString &folder);

/// The editor's commands that ask clangd, in a long file that it writes to `path`.
void measureCodeHelp(MainWindow &window, const QString &path);

inline void report(const char *what, const Samples &samples, double unit, const char *symbol)
{
    std::printf("%-52s median %7.1f %s, most %7.1f %s\n", what, samples.median() / unit, symbol, samples.max() / unit,
                symbol);
}

inline qint64 residentBytes(qint64 process, const QString &measure = "VmRSS")
{
    return 1024 * QRegularExpression(measure + R"(:\s*(\d+))")
                      .match(readTextFile(QString("/proc/%1/status").arg(process)))
                      .captured(1)
                      .toLongLong();
}

/// The time from `action` until the workbench's signal has been handled and the window painted.
template <class Signal, class Action>
qint64 timeUntil(Workbench &workbench, Signal signal, Action action)
{
    QEventLoop loop;
    QObject::connect(&workbench, signal, &loop, &QEventLoop::quit);
    QElapsedTimer clock;
    clock.start();
    action();
    loop.exec();
    for (int pass = 0; pass < 2; ++pass) // Charts replot in one pass and are painted in the next.
        QCoreApplication::processEvents();
    return clock.nsecsElapsed();
}

/// The longest that the window's thread went without answering while `action` and what follows from it ran.
template <class Action, class Done>
qint64 longestStall(const Action &action, const Done &done)
{
    qint64 longest = 0;
    QElapsedTimer clock;
    clock.start();
    action();
    for (int afterwards = 0; afterwards < 100; afterwards += done() ? 1 : 0) {
        QCoreApplication::processEvents();
        longest = std::max(longest, clock.nsecsElapsed());
        QThread::msleep(1);
        clock.start();
    }
    return longest;
}

} // namespace clwb
