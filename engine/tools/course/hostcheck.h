// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/tools/course/sandbox.h"
#include "engine/tools/course/trial.h"
#include "engine/tools/programs/recording.h"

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
    /// After a run with right results. `kernel` is the lesson's. Throws unless it computed them, with fitting flags.
    void requireDeviceWork(const Trial &trial, const KernelInfo &kernel);

    /// Of the last run, if the lesson has its programs recorded.
    const Recording &recording() const { return m_recording; }
    /// Its calls that failed.
    QList<Finding> faults() const;
    /// See Facts.
    std::optional<Number> fact(const QString &name) const;

    /// Of the compiler, or of the last run.
    const QString &output() const { return m_output; }

private:
    /// Returns the exit status, or -1 after a crash.
    int execute(const QStringList &command, double seconds, ProgramRun *recorded = nullptr);
    /// `replacements` is as in a ProgramRun.
    Buffers runWith(const Trial &trial, const QString &replacements);
    void readJournals(const ProgramRun &run);

    const Lesson &m_lesson;
    const Device &m_device;
    const Sandbox &m_sandbox;
    const Control &m_control;
    QTemporaryDir m_folder;
    QString m_output;
    Recording m_recording;
    QStringList m_labCalls;
};

/// For the student's Run: the program on the experiment's own sizes. The record has its commands, and a verdict.
Recording runHostAnswer(Session &trusted, const Lesson &lesson, const Answer &answer, const Device &device,
                        const Control &control);

struct LessonNoCompiler {
    CLWB_FINDING("lesson-no-compiler", Error)
    CLWB_WORDING(
        Findings::tr("There is no C compiler, so host programs cannot be checked on this machine."),
        Findings::tr("Install gcc or clang, or name a compiler in the variable CC. The other lessons do not need one."))
    CLWB_CASE(
        asHeaders, "headers",
        Findings::tr("The C compiler does not find OpenCL, so host programs cannot be checked on this machine."),
        Findings::tr("Install OpenCL's headers and loader; on Debian and Ubuntu, the package ocl-icd-opencl-dev."))
};

struct LessonTimedOut {
    double seconds = 0;
    CLWB_FINDING("lesson-timed-out", Error, seconds)
    CLWB_WORDING(Findings::tr("The answer was still running after {seconds} s, and was stopped."),
                 Findings::tr("Look for a loop that never ends, or a wait for something that never comes."))
};

} // namespace clwb::course
