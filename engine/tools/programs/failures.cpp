// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/failures.h"

#include "engine/model/errors/errorcodes.h"
#include "engine/source/buildfaults.h"
#include "engine/tools/programs/mistakes.h"
#include "engine/tools/programs/processes.h"

namespace clwb {
namespace {

struct CallMade {
    QString call, arguments, name;
    qint64 code = 0;
    CLWB_FINDING("call-made", Error, call, arguments, name, code)
    CLWB_WORDING(Findings::tr("The call was {call}({arguments}), and it returned {name} ({code})."))
    CLWB_CASE(asBrief, "brief", Findings::tr("The call was {call}({arguments})."))
    CLWB_CASE(asAccepted, "accepted", Findings::tr("The call was {call}({arguments}), and the driver accepted it."))
    CLWB_CASE(asLast, "last", Findings::tr("The last call was {call}({arguments}), and it never returned."))
};

struct CallRepeated {
    qint64 count = 0;
    CLWB_FINDING("call-repeated", Error, count)
    CLWB_WORDING(Findings::tr("Similar calls: {count}."))
};

struct CallIgnored {
    CLWB_FINDING("call-ignored", Error)
    CLWB_WORDING(Findings::tr("The program continued after it."))
};

struct FailuresUntold {
    qint64 limit = 0, count = 0;
    CLWB_FINDING("failures-untold", Warning, limit, count)
    CLWB_WORDING(Findings::tr("Calls failed in more than {limit} ways. Those that are not shown: {count}."),
                 Findings::tr("Fix the first ones; clwb profile --calls lists them all."))
};

struct LaunchSuspect {
    qint64 launch = 0;
    QString kernel;
    QList<qint64> global;
    qint64 others = 0;
    CLWB_FINDING("launch-suspect", Error, launch, kernel, global, others)
    CLWB_WORDING(Findings::tr("The probable cause is launch {launch} of {kernel}, with the global size {global}. To "
                              "check it, capture {kernel}:{launch}."))
    CLWB_CASE(asSeveral, "several",
              Findings::tr("The probable cause is launch {launch} of {kernel}, with the global size {global}. To check "
                           "it, capture {kernel}:{launch}. Other launches that may have been running: {others}."))
};

struct LateError {
    qint64 ns = 0;
    CLWB_FINDING("*/late", Error, ns)
    CLWB_CASE(
        asLaunchOutOfBounds, "launch-out-of-bounds/late",
        Findings::tr("A launch has failed, most likely by an access outside a buffer, and the error has surfaced in a "
                     "later call."),
        Findings::tr("Run the captured launch under Check, which names the line. After such an error the context "
                     "cannot be used."))
    CLWB_CASE(
        asLaunchVendor9999, "launch-vendor-9999/late",
        Findings::tr("A launch has failed with NVIDIA's own code, which usually follows an access outside a buffer."),
        Findings::tr("Run the captured launch under Check, which names the line. After such an error the context "
                     "cannot be used."))
    CLWB_CASE(asLaunchWatchdog, "launch-watchdog/late",
              Findings::tr("A launch has failed after about {ns:time}, which suggests the display's watchdog."),
              Findings::tr("Split the work into launches that each take well under two seconds."))
};

struct EventFailed {
    qint64 launch = 0;
    QString kernel, name;
    qint64 code = 0;
    CLWB_FINDING("launch-out-of-bounds/event", Error, launch, kernel, name, code)
    CLWB_WORDING(
        Findings::tr(
            "Launch {launch} of {kernel} ended with {name} ({code}), and no call reported this to the program."),
        Findings::tr("Capture {kernel}:{launch}, and run it under Check."))
};

struct ProgramCrashed {
    QString how;
    CLWB_FINDING("launch-out-of-bounds/program", Error, how)
    CLWB_WORDING(
        Findings::tr(
            "The program crashed ({how}) while a kernel was running in it, most likely by an access outside a buffer."),
        Findings::tr("Run the captured launch under Check, which names the line."))
};

struct ProgramEndedInCall {
    CLWB_FINDING("program-ended-in-call", Error)
    CLWB_WORDING(Findings::tr("The program ended inside OpenCL."),
                 Findings::tr("Look at the pointers and handles of that call. If they are right, update the driver."))
};

struct CallNeverReturned {
    qint64 ns = 0;
    CLWB_FINDING("call-never-returned", Error, ns)
    CLWB_WORDING(
        Findings::tr("When the program ended, a call had been waiting for {ns:time}."),
        Findings::tr(
            "Unless the work takes that long, look for a kernel that never ends, or a user event that is never set."))
};

struct UsedAfterFork {
    qint64 child = 0, parent = 0;
    CLWB_FINDING("program-forked", Warning, child, parent)
    CLWB_WORDING(
        Findings::tr("Process {child} uses OpenCL, but was forked after its parent {parent} had used it."),
        Findings::tr("Fork before the first OpenCL call, or start the child with exec."),
        Findings::tr("A driver's threads and devices do not survive a fork, so the child's calls may hang or fail."))
    CLWB_CASE(
        asPython, "python",
        Findings::tr("Process {child} uses OpenCL, but was forked after its parent {parent} had used it."),
        Findings::tr("Start the workers with multiprocessing's “spawn” method, or before the first OpenCL call."),
        Findings::tr("A driver's threads and devices do not survive a fork, so the child's calls may hang or fail."))
};

constexpr qsizetype mostGroups = 200;
constexpr int nvidiaError = -9999;

Finding suspicionOf(const Enqueued &launch, qint64 others)
{
    const LaunchSuspect suspect{launch.launch, launch.command.label, launch.shape.global, others};
    return others > 0 ? suspect.asSeveral() : suspect;
}

} // namespace

void Failures::count(const Call &call, const Finding &finding)
{
    const RecordedKernel *kernel = m_process.kernelOf(call);
    const QString key = QString("%1 %2 %3 %4 %5 %6")
                            .arg(static_cast<int>(call.id))
                            .arg(call.error)
                            .arg(call["arg_index"])
                            .arg(call.id == CallId::clGetEventProfilingInfo ? 0 : call["param_name"])
                            .arg(kernel ? kernel->info.name : call.text("kernel_name"), finding.id + finding.file);
    if (!m_groupOf.contains(key)) {
        if (m_groups.size() == mostGroups) {
            ++m_untold;
            return;
        }
        m_groupOf[key] = m_groups.size();
        const bool query = call.type().name.ends_with("Info") && call.id != CallId::clGetEventProfilingInfo;
        // PyOpenCL takes any attribute that a program lacks for the name of a kernel, its own included.
        const bool search = errorName(call.error) == "CL_DEVICE_NOT_FOUND" ||
                            (m_process.isPython && call.text("kernel_name").startsWith(u'_'));
        m_groups.append({{call.name(), m_process.argumentsText(call), call.error, 0, finding}, 0, query || search});
    }
    Group &group = m_groups[m_groupOf[key]];
    ++group.first.count;
    group.lastCall = call.number;
}

void Failures::afterCall(const Call &call, const QString &sourceFile)
{
    if (call.error != 0) {
        // Once a launch has broken the context, all else fails for that reason.
        Finding finding = lateError(call).value_or(Finding());
        if (finding.id.isEmpty())
            finding = explainError(call, m_process);
        if (finding.file == "source")
            finding.file = sourceFile;
        return count(call, finding);
    }
    if (const std::optional<Finding> silent = silentMistakeIn(call, m_process))
        count(call, *silent);
    if (const auto program = call.isBuild() ? m_process.programOf(call) : nullptr) {
        for (const Finding &comma : findDecimalCommas(call.text("options"), program->source))
            count(call, comma);
    }
    if (call.type().role != Role::Other)
        m_lastWork = call.number;
    if (call.id == CallId::clSetUserEventStatus && call["execution_status"] != 0)
        m_cancelledByUserEvent = true;
    if (const auto launch = m_process.unfinished.find(call.number);
        call.isLaunch() && launch != m_process.unfinished.end()) {
        m_lastLaunch = launch->second;
        ++m_launchesSinceWait;
    } else if (call.waits()) {
        m_lastLaunch.reset();
        m_launchesSinceWait = 0;
        m_lastWaitEnd = call.start + call.ns;
    }
}

void Failures::afterUnwrittenRead(const Call &call, qint64 words, qint64 first)
{
    const RecordedMemory memory = m_process.memories.value(call["buffer"]);
    const HostReadsUnwritten read{words * qint64{sizeof layer::unwrittenMark}, first,
                                  memory.argument.name.isEmpty() ? QString::number(memory.index) : memory.argument.name,
                                  memory.kernel};
    count(call, memory.kernel.isEmpty() ? read : read.asArgument());
}

void Failures::afterCommand(const Enqueued &command, int status)
{
    if (status < 0 && command.launch > 0 && !m_failedCommand && !m_cancelledByUserEvent)
        m_failedCommand = {command, status};
}

std::optional<std::pair<Enqueued, qint64>> Failures::suspect() const
{
    if (m_failedCommand)
        return {{m_failedCommand->first, 0}};
    std::optional<std::pair<Enqueued, qint64>> oldest;
    for (const auto &[call, command] : m_process.unfinished) {
        if (command.launch > 0 && !command.ran)
            oldest = oldest ? std::pair(oldest->first, oldest->second + 1) : std::pair(command, qint64{0});
    }
    return oldest || !m_lastLaunch ? oldest : std::pair(*m_lastLaunch, m_launchesSinceWait - 1);
}

std::optional<Finding> Failures::lateError(const Call &call)
{
    constexpr qint64 watchdogNs = 2'000'000'000; // Windows' default, and the shortest
    static const QStringList late = {"CL_OUT_OF_RESOURCES", "CL_INVALID_COMMAND_QUEUE",
                                     "CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST"};
    const QString name = errorName(call.error);
    if ((!late.contains(name) && call.error != nvidiaError) || fatalMistakeIn(call, m_process) ||
        (call.has("queue") && !m_process.live.contains(call["queue"]) && call.id != CallId::clReleaseCommandQueue) ||
        (name == late.last() && m_cancelledByUserEvent))
        return std::nullopt;
    if (m_lateError)
        return m_lateError;
    const auto found = suspect();
    if (!found)
        return std::nullopt;
    const Enqueued &launch = found->first;
    const qint64 ns = call.start + call.ns - std::max(launch.calledAt, m_lastWaitEnd);
    // Only a host that was waiting knows when the launch failed.
    const bool watchdog = m_process.devices.value(launch.device).type == "gpu" && call.ns >= watchdogNs * 9 / 10;
    const LateError failure{ns};
    m_lateError = call.error == nvidiaError ? failure.asLaunchVendor9999()
                  : watchdog                ? failure.asLaunchWatchdog()
                                            : failure.asLaunchOutOfBounds();
    m_lateError->addSentence(suspicionOf(launch, found->second));
    return m_lateError;
}

QList<Finding> Failures::explainDeath(const ProgramRun &run, const QList<Call> &open, bool exited) const
{
    const int signal = exited ? 0 : run.faultSignal();
    if (run.stopped || !run.ended || run.exitCode == 0 || (!exited && signal == 0))
        return {};
    const auto during = [&](Finding finding, const Call &call) {
        finding.addSentence(CallMade{call.name(), m_process.argumentsText(call)}.asLast());
        return finding;
    };
    for (const Call &call : open) {
        if (const std::optional<Finding> mistake = fatalMistakeIn(call, m_process))
            return {during(*mistake, call)};
    }
    const auto explains = [](const Group &group) { return group.first.finding.is<LocalMemoryTooBig>(); };
    if (std::ranges::any_of(m_groups, explains))
        return {};
    // Only on a CPU device is a kernel part of the process.
    if (const auto found = suspect(); signal != 0 && found && m_process.unfinished.contains(found->first.call) &&
                                      !m_process.unfinished.at(found->first.call).ran &&
                                      m_process.devices.value(found->first.device).type == "cpu") {
        Finding finding = ProgramCrashed{crashName(signal)};
        finding.addSentence(suspicionOf(found->first, found->second));
        return {finding};
    }
    if (open.isEmpty())
        return {};
    return {during(ProgramEndedInCall{}, open.last())};
}

QList<Finding> Failures::explainHang(const ProgramRun &run, const QList<Call> &open,
                                     const RecordedProcess &process) const
{
    constexpr qint64 longNs = 2'000'000'000;
    const auto waitedNs = [&](const Call &call) { return run.startedNs + run.wallNs - call.start; };
    const auto stuck = std::ranges::find_if(open, [&](const Call &call) {
        return run.ended && run.faultSignal() == 0 && (process.forkedFrom != 0 || waitedNs(call) > longNs);
    });
    const bool isForked = process.forkedFrom != 0 && (m_lastWork > 0 || !open.isEmpty());
    if (!isForked && stuck == open.end())
        return {};
    const UsedAfterFork forked{process.id, process.forkedFrom};
    Finding finding = !isForked            ? CallNeverReturned{waitedNs(*stuck)}
                      : m_process.isPython ? forked.asPython()
                                           : Finding(forked);
    if (stuck == open.end())
        return {finding};
    finding.addSentence(CallMade{stuck->name(), m_process.argumentsText(*stuck)}.asLast());
    if (const auto found = isForked ? std::nullopt : suspect())
        finding.addSentence(suspicionOf(found->first, found->second));
    return {withSeverity(Severity::Error, finding)};
}

void Failures::finish(Recording &recording)
{
    QList<Finding> &findings = recording.record.outcome.findings;
    const bool endedWell = recording.run.ended && recording.run.exitCode == 0;
    bool lateErrorTold = false;
    for (Group &group : m_groups) {
        FailedCall &call = group.first;
        call.wentOn = call.code != 0 && (group.lastCall < m_lastWork || endedWell);
        Finding finding = call.finding;
        if (group.mayBeProbe && call.wentOn && (m_lastWork > 0 || call.name.endsWith("Info")))
            finding.severity = Severity::Note;
        if (call.code != 0)
            recording.failedCalls.append(call);
        const CallMade made{call.name, call.arguments, errorName(call.code), call.code};
        // A usual cause's own message names the error.
        finding.addSentence(finding.is<UsualCause>() ? made.asBrief() : call.code == 0 ? made.asAccepted() : made);
        if (call.count > 1)
            finding.addSentence(CallRepeated{call.count});
        if (call.wentOn)
            finding.addSentence(CallIgnored{});
        if (!finding.is<LateError>() || !std::exchange(lateErrorTold, true))
            findings.append(finding);
    }
    if (m_untold > 0)
        findings.append(FailuresUntold{mostGroups, m_untold});
    if (m_failedCommand && !m_lateError) {
        const auto &[launch, status] = *m_failedCommand;
        findings.append(EventFailed{launch.launch, launch.command.label, errorName(status), status});
    }
}

} // namespace clwb
