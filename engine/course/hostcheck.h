// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/course/sandbox.h"
#include "engine/course/trial.h"

#include <QTemporaryDir>

namespace clwb::course {

/// Whether there is a C compiler: that of $CC, or else cc, gcc or clang.
bool hasCompiler();

/// The header with which the lessons' programs read their inputs and hand over their results.
QString labHeaderPath(const Lesson &lesson);

/// A student's C program, compiled and run in a folder of its own. Everything here throws InputError or a Failure.
class HostAnswer
{
public:
    HostAnswer(const Lesson &lesson, const Device &device, const Sandbox &sandbox, const Control &control);

    void compile(const Answer &answer);
    /// The buffers that the trial expects.
    Buffers run(const Trial &trial);

    /// Of the compiler, or of the last run.
    const QString &output() const { return m_output; }

private:
    /// Returns the exit status, or -1 after a crash.
    int execute(const QStringList &command, double seconds);

    const Lesson &m_lesson;
    const Device &m_device;
    const Sandbox &m_sandbox;
    const Control &m_control;
    QTemporaryDir m_folder;
    QString m_output;
};

} // namespace clwb::course
