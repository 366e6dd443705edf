// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/apiexperiments.h"

#include "engine/base/files.h"
#include "engine/base/findingtext.h"
#include "engine/base/paths.h"
#include "engine/model/errors/errorcodes.h"
#include "engine/model/statistics/units.h"
#include "engine/session/remote.h"

namespace clwb {
namespace {

/// "context-no-platform" and "Wrong" give contextNoPlatformWrong, as engine/worker/apimistakes.cpp names them.
QString functionOf(const QString &id, const char *side)
{
    QString name;
    for (const QString &word : id.split(u'-'))
        name += name.isEmpty() ? word : word[0].toUpper() + word.mid(1);
    return name + QLatin1StringView(side);
}

QString linesOf(const QString &source, const QString &function)
{
    const QString body = source.section(function + "()\n{\n", 1).section("\n}\n", 0, 0);
    return body.mid(4).replace("\n    ", "\n").replace("nullptr", "NULL");
}

QString deathText(const Outcome &outcome)
{
    const Finding finding = outcome.findings.value(0);
    if (outcome.status != Status::Crashed)
        return outcome.findings.isEmpty() ? describe(outcome.status) : describe(finding).message;
    return Tr::tr("No answer: the driver ended the program (%1). %2")
        .arg(finding.as<DriverCrash>().how, finding.as<DriverCrash>().text.right(200))
        .trimmed();
}

} // namespace

QString ApiAnswer::text() const
{
    if (!outcome.ok())
        return deathText(outcome);
    if (!seen)
        return {};
    if (!seen->code)
        return Tr::tr("Not run: this needs devices on two platforms.");
    const int code = *seen->code;
    QStringList parts = {QString("%1 (%2)").arg(errorName(code)).arg(code)};
    if (seen->status >= 0) {
        const QStringList states = {"CL_COMPLETE", "CL_RUNNING", "CL_SUBMITTED", "CL_QUEUED"};
        parts.append(Tr::tr("the event is %1").arg(states.value(seen->status)));
    }
    if (seen->result >= 0)
        parts.append(Tr::tr("the result is %1").arg(seen->result));
    if (seen->hostMs >= 0)
        parts.append(Tr::tr("%1 by the host's clock, one run").arg(formatTime(seen->hostMs * 1e6)));
    if (seen->eventMs >= 0)
        parts.append(Tr::tr("%1 by the event, one run").arg(formatTime(seen->eventMs * 1e6)));
    return parts.join("; ");
}

QList<ApiExperiment> apiExperiments()
{
    QList<ApiExperiment> all = {
        {"context-no-platform", Tr::tr("A context without a platform"),
         Tr::tr("What a null platform means is up to the loader. Some use a default platform, some use the first, and "
                "some return -32, so a program that works here may fail elsewhere.")},
        {"context-wrong-type", Tr::tr("Asking the first platform for a GPU"),
         Tr::tr("Each driver is a separate platform, and their order differs between machines. The answer is -1 if "
                "that one platform has no GPU.")},
        {"context-mixed-platforms", Tr::tr("One context for two platforms"),
         Tr::tr("A context belongs to one driver, which cannot understand another's device.")},
        {"context-bad-property", Tr::tr("A bad list of properties"),
         Tr::tr("The list is pairs of a known key and its value, and ends with 0. Without that 0 the driver reads past "
                "the end, and fails only sometimes.")},
        {"context-mixed-objects", Tr::tr("A queue and a kernel of different contexts"),
         Tr::tr("Two contexts share nothing, even on the same device. Make one, and pass it around.")},
        {"queue-unsupported", Tr::tr("A kind of queue that the device lacks"),
         Tr::tr("Queues on the device, and even out-of-order ones, are optional. Ask the device first.")},
        {"queue-api-too-new", Tr::tr("A call that is newer than the driver"),
         Tr::tr("New headers declare this call, but a loader or driver from before OpenCL 2.0 lacks it. The old call "
                "works everywhere.")},
        {"queue-enqueued-wait", Tr::tr("A wait that is only enqueued"),
         Tr::tr("clEnqueueWaitForEvents makes later commands of the queue wait. The host does not wait.")},
        {"queue-devices-serial", Tr::tr("Devices that take turns"),
         Tr::tr("While the host waits for one queue, the other has nothing to do. Enqueue and flush work on all "
                "queues, then wait. With one device, this uses two queues on it.")},
        {"wait-list-invalid", Tr::tr("A missing wait list"),
         Tr::tr("The count and the list must agree: 0 and NULL, or that many real events.")},
        {"read-not-finished", Tr::tr("Using a read before it has finished"),
         Tr::tr("A read with CL_FALSE may return at once and fill the memory later. Using the data too early gives no "
                "error.")},
        {"profiling-not-enabled", Tr::tr("Event times from a queue without profiling"),
         Tr::tr("A queue keeps timestamps only if it was made with CL_QUEUE_PROFILING_ENABLE.")},
        {"profiling-too-early", Tr::tr("Event times read too early"),
         Tr::tr("An event has its timestamps once it is complete.")},
        {"timing-enqueue-only", Tr::tr("Timing the enqueue"),
         Tr::tr("The call returns as soon as the command is in the queue, so its time is the same for every size. The "
                "event gives the kernel's time.")},
        {"timing-first-run", Tr::tr("Timing the first launch"),
         Tr::tr("Many drivers finish compiling, and move buffers, at the first launch. Warm up, then take the median "
                "of several runs.")},
        {"timing-transfer-bound", Tr::tr("A round trip for every step"),
         Tr::tr("Each copy and each wait costs more than a small kernel does. This is the usual reason why a GPU is "
                "slower than plain CPU code.")},
    };
    QString source;
    attempt([&] { source = readTextFile(bundledPath("doctor/apimistakes.cpp")); });
    for (ApiExperiment &experiment : all) {
        experiment.wrong.lines = linesOf(source, functionOf(experiment.id, "Wrong"));
        experiment.right.lines = linesOf(source, functionOf(experiment.id, "Right"));
    }
    return all;
}

ApiExperiment runApiExperiment(Session &session, const Device &device, ApiExperiment experiment, const Control &control)
{
    Session apart(session.spec());
    const auto run = [&](ApiAnswer &answer, const char *side) {
        answer.outcome = attempt([&] { answer.seen = apart.tryApi(device, functionOf(experiment.id, side), control); });
    };
    // The mistake comes last, as it may leave the driver in any state.
    run(experiment.right, "Right");
    run(experiment.wrong, "Wrong");
    return experiment;
}

Article articleOf(const ApiExperiment &experiment)
{
    Article article;
    article.heading(experiment.title + " [" + experiment.id + u']').text(experiment.lesson);
    const auto side = [&](const QString &title, const ApiAnswer &answer) {
        article.subheading(title).code(answer.lines).labelled(Tr::tr("This driver's response"), answer.text());
    };
    side(Tr::tr("The mistake"), experiment.wrong);
    side(Tr::tr("Corrected"), experiment.right);
    return article;
}

} // namespace clwb
