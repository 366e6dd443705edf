// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/outputs.h"

#include "engine/experiment/spec.h"
#include "engine/source/indexing.h"

namespace clwb {

namespace {

struct OutputUnwritten {
    QString buffer;
    qint64 count = 0, size = 0, first = 0;
    CLWB_FINDING("output-unwritten", Warning, buffer, count, size, first)
    CLWB_WORDING(
        Findings::tr("No kernel writes {count} of the {size} elements of {buffer}. The first is {buffer}[{first}]."),
        Findings::tr(
            "Compare the global size with the buffer's. If they are meant to stay 0, give the buffer the fill “zero”."),
        Findings::tr("They are zeros here, but in a real program a new buffer can contain any values."))
    CLWB_CASE(
        asCompared, "compared",
        Findings::tr("No kernel writes {count} of the {size} elements of {buffer}, though the reference has values for "
                     "some of them. The first is {buffer}[{first}]."),
        Findings::tr(
            "Compare the global size with the buffer's. If they are meant to stay 0, give the buffer the fill “zero”."),
        Findings::tr("They are zeros here, but in a real program a new buffer can contain any values."))
    CLWB_CASE(asRead, "read",
              Findings::tr("{buffer} was created without contents, and no kernel writes {count} of its {size} "
                           "elements, but the host then reads them. The first is {buffer}[{first}]."),
              Findings::tr("Fill the buffer first, or write it on every path."))
};

bool isGuessed(const Experiment &experiment, const QString &buffer)
{
    return experiment.buffers.value(buffer).isEmpty() && !experiment.unwritten.contains(buffer);
}

/// Runs the reference on a buffer of marks, and counts those that are left.
qint64 elementsLeftByReference(Session &session, RunRequest request, const QString &name, double seconds,
                               const Control &control)
{
    const PlannedReference reference = *std::exchange(request.plan.reference, std::nullopt);
    request.program = reference.program;
    request.plan.pipeline = reference.pipeline;
    request.repeats = 0;
    request.memory = MemoryMode::Copy;
    request.queues = {};
    PlannedBuffer &buffer = request.plan.buffers[reference.pipeline.names[name]];
    buffer.fill = Fill::Element;
    buffer.element = QByteArray(buffer.shape.type.size, '\x5a');
    session.execute(request, seconds, control);
    const QByteArray bytes = session.readBuffer({name, buffer.shape}, control).bytes;
    qint64 left = 0;
    for (qint64 at = 0; at < bytes.size(); at += buffer.element.size())
        left += QByteArrayView(bytes).sliced(at).startsWith(buffer.element) ? 1 : 0;
    return left;
}

} // namespace

QList<int> buffersWithoutContents(const Experiment &experiment, const RunPlan &plan, const BuildResult &build)
{
    QList<int> buffers;
    if (plan.pipeline.launches.size() == 1) {
        const PlannedLaunch &launch = plan.pipeline.launches[0];
        const KernelInfo &kernel = *build.kernel(launch.kernel);
        const Indexing indexing = Indexing::of(build, kernel);
        for (qsizetype index = 0; index < kernel.arguments.size(); ++index) {
            const int buffer = launch.arguments[index].buffer;
            if (kernel.arguments[index].isMemory() && indexing.arguments[index].isWritten &&
                !indexing.arguments[index].isRead && buffer >= 0 && isGuessed(experiment, plan.buffers[buffer].name))
                buffers.append(buffer);
        }
    }
    for (int index = 0; index < plan.buffers.size(); ++index) {
        const QString given = experiment.buffers.value(plan.buffers[index].name);
        if (const BufferSpec spec = BufferSpec::parse(given);
            (!given.isEmpty() && spec.file.path.isEmpty() && spec.fill.isEmpty()) ||
            experiment.unwritten.contains(plan.buffers[index].name))
            buffers.append(index);
    }
    return buffers;
}

QList<Finding> findUnwrittenOutput(const InstrumentedRun &run, const Experiment &experiment)
{
    const QList<quint32> tallies = run.read<quint32>(wire::totals, 2 * run.outputs().size());
    QList<Finding> findings;
    for (qsizetype index = 0; index < run.outputs().size(); ++index) {
        const int buffer = run.outputs()[index];
        const OutputUnwritten output{run.plan().pipeline.names.key(buffer), tallies[2 * index],
                                     run.plan().buffers[buffer].shape.count, ~tallies[2 * index + 1]};
        const bool isSpareRoom = isGuessed(experiment, output.buffer) && output.first + output.count == output.size;
        if (output.count > 0 && !isSpareRoom)
            findings.append(output);
    }
    return findings;
}

bool judgeUnwrittenOutput(QList<Finding> &findings, Session &session, const Job &job, const Control &control)
{
    if (job.experiment.reference.isEmpty() || !contains<OutputUnwritten>(findings))
        return false;
    RunRecord unused;
    Job whole = job;
    whole.callsPython = true;
    const RunRequest request = session.plan(whole, unused, control);
    const PlannedReference &reference = *request.plan.reference;
    bool hasRun = false;
    for (Finding &finding : findings) {
        const auto output = finding.as<OutputUnwritten>();
        if (!finding.is<OutputUnwritten>() ||
            (!reference.files.contains(output.buffer) && !reference.compare.contains(output.buffer)))
            continue;
        const bool isFile = reference.files.contains(output.buffer);
        hasRun = hasRun || !isFile;
        if (job.experiment.unwritten.contains(output.buffer))
            finding = withSeverity(Severity::Error, output.asRead());
        else if (isFile || elementsLeftByReference(session, request, output.buffer, job.experiment.timeout, control) <
                               output.count)
            finding = withSeverity(Severity::Error, output.asCompared());
    }
    return hasRun;
}

} // namespace clwb
