// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/recording/failures.h"

#include "engine/diagnosis/errorcodes.h"
#include "engine/recording/mistakes.h"
#include "engine/recording/processes.h"

namespace clwb {
namespace {

constexpr qsizetype mostGroups = 200;
constexpr int nvidiaError = -9999;

Finding suspicionOf(const Enqueued &launch, qint64 others)
{
    Finding finding{"launch-suspect",
                    {{"kernel", launch.command.label},
                     {"launch", launch.launch},
                     {"global", toCbor(launch.shape.global)},
                     {"others", others}}};
    if (others > 0)
        finding.arguments.insert(QString("case"), QString("several"));
    return finding;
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
        const bool search = errorName(call.error) == "CL_DEVICE_NOT_FOUND";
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
    m_lateError = {call.error == nvidiaError ? QString("launch-vendor-9999")
                   : watchdog                ? QString("launch-watchdog")
                                             : QString("launch-out-of-bounds"),
                   {{"case", "late"}, {"ns", ns}}};
    addSentence(*m_lateError, suspicionOf(launch, found->second));
    return m_lateError;
}

QList<Finding> Failures::explainDeath(const ProgramRun &run, const QList<Call> &open, bool exited) const
{
    const int signal = exited ? 0 : run.faultSignal();
    if (run.stopped || !run.ended || run.exitCode == 0 || (!exited && signal == 0))
        return {};
    const auto during = [&](Finding finding, const Call &call) {
        addSentence(finding, {"call-made",
                              {{"case", "last"}, {"call", call.name()}, {"arguments", m_process.argumentsText(call)}}});
        return finding;
    };
    for (const Call &call : open) {
        if (const std::optional<Finding> mistake = fatalMistakeIn(call, m_process))
            return {during(*mistake, call)};
    }
    const auto explains = [](const Group &group) { return group.first.finding.id == "launch-local-too-big"; };
    if (std::ranges::any_of(m_groups, explains))
        return {};
    // Only on a CPU device is a kernel part of the process.
    if (const auto found = suspect(); signal != 0 && found && m_process.unfinished.contains(found->first.call) &&
                                      !m_process.unfinished.at(found->first.call).ran &&
                                      m_process.devices.value(found->first.device).type == "cpu") {
        Finding finding{"launch-out-of-bounds", {{"case", "program"}, {"how", crashName(signal)}}};
        addSentence(finding, suspicionOf(found->first, found->second));
        return {finding};
    }
    if (open.isEmpty())
        return {};
    return {during({"program-ended-in-call"}, open.last())};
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
        QCborMap about = {{"call", call.name},
                          {"arguments", call.arguments},
                          {"name", errorName(call.code)},
                          {"code", call.code},
                          {"count", call.count}};
        if (call.code == 0)
            about.insert(QString("case"), QString("accepted"));
        else
            recording.failedCalls.append(call);
        if (finding.arguments.value(QString("case")) == QString("code")) // Its own message names the error.
            about.insert(QString("case"), QString("brief"));
        addSentence(finding, {"call-made", about});
        if (call.count > 1)
            addSentence(finding, {"call-repeated", about});
        if (call.wentOn)
            addSentence(finding, {"call-ignored"});
        const bool isLate = finding.arguments.value(QString("case")) == QString("late");
        if (!isLate || !std::exchange(lateErrorTold, true))
            findings.append(finding);
    }
    if (m_untold > 0)
        findings.append({"failures-untold", {{"count", m_untold}, {"limit", mostGroups}}, Severity::Warning});
    if (m_failedCommand && !m_lateError) {
        const auto &[launch, status] = *m_failedCommand;
        findings.append({"launch-out-of-bounds",
                         {{"case", "event"},
                          {"kernel", launch.command.label},
                          {"launch", launch.launch},
                          {"name", errorName(status)},
                          {"code", status}}});
    }
}

} // namespace clwb
