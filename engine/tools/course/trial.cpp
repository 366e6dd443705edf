// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/trial.h"

#include "engine/model/fill.h"
#include "engine/model/workerfindings.h"

#include <QUuid>

namespace clwb::course {
namespace {

Job referenceJob(const Lesson &lesson, const Case &at, const Device &device)
{
    Job job{lesson.experiment, device};
    Experiment &experiment = job.experiment;
    const Reference reference = std::exchange(experiment.reference, {});
    experiment.source = reference.source;
    experiment.parameters.insert(at);
    experiment.memory.clear();
    experiment.queues.clear();
    if (!reference.steps.isEmpty())
        experiment.steps = reference.steps;
    for (Step &step : experiment.steps)
        step.kernel = reference.steps.isEmpty() ? reference.kernel : step.kernel;
    return job;
}

} // namespace

Trial Trial::prepare(Session &trusted, const Lesson &lesson, const Case &at, const Device &device, quint32 seed,
                     const Control &control)
{
    Trial trial{at};
    const Outcome outcome = attempt([&] {
        RunRecord record;
        TrialRun reference(trusted, referenceJob(lesson, at, device), record, control);
        trial.initial = reference.freshContents(seed);
        reference.run(trial.initial);
        const QStringList &named = lesson.experiment.reference.compare;
        for (const QString &name : named.isEmpty() ? reference.written() : named)
            trial.expected[name] = reference.read(name);
    });
    if (outcome.status == Status::Cancelled)
        throw Failure(outcome);
    if (!outcome.ok() || trial.expected.isEmpty()) {
        const Finding blame = LessonBroken{lesson.id, caseText(at)};
        throw Failure(Outcome{Status::BadInput, QList{blame} + outcome.findings});
    }
    return trial;
}

TrialRun::TrialRun(Session &session, const Job &job, RunRecord &record, const Control &control)
    : m_session(session), m_control(control), m_timeout(job.experiment.timeout),
      m_request(session.plan(job, record, control)), m_buffers(record.buffers)
{}

Buffers TrialRun::freshContents(quint32 seed) const
{
    Buffers contents;
    for (const PlannedBuffer &buffer : m_request.plan.buffers) {
        PlannedBuffer seeded = buffer;
        seeded.name += QString(" %1 %2").arg(seed).arg(buffer.shape.count); // The name is what seeds a fill.
        contents[buffer.name] = {buffer.shape, initialContents(seeded, m_request.data)};
    }
    return contents;
}

RunRecord TrialRun::run(const Buffers &contents, int repeats, const std::optional<Repeatability> &same)
{
    RunRequest request = m_request;
    request.repeats = repeats;
    request.plan.repeatability = same;
    QList<PlannedBuffer> &buffers = request.plan.buffers;
    for (auto given = contents.begin(); given != contents.end(); ++given) {
        const auto buffer = std::ranges::find(buffers, given.key(), &PlannedBuffer::name);
        const BufferShape &shape = given->shape;
        if (buffer == buffers.end() || buffer->shape.count != shape.count ||
            buffer->shape.type.components != shape.type.components || buffer->shape.bytes() != shape.bytes())
            throw Failure(Status::InvalidLaunch, LessonSignature{given.key(), shape.type.name});
        // The worker keeps a buffer whose key is that of its last run.
        buffer->fill = Fill::Data;
        buffer->dataKey = QUuid::createUuid().toString();
        request.data[buffer->dataKey] = given->bytes;
    }
    return m_session.execute(request, m_timeout, {m_control.stop});
}

BufferData TrialRun::read(const QString &name)
{
    const auto buffer = std::ranges::find(m_buffers, name, &ResultBuffer::name);
    if (buffer == m_buffers.end())
        throw Failure(Status::RunFailed, ResultsGone{});
    return m_session.readBuffer(*buffer, {m_control.stop});
}

QStringList TrialRun::written() const
{
    QStringList names;
    for (const ResultBuffer &buffer : m_buffers) {
        if (buffer.written)
            names.append(buffer.name);
    }
    return names;
}

qint64 TrialRun::groupSize() const
{
    const QList<qint64> local = m_request.plan.pipeline.launches.value(0).local;
    return local.size() == 1 ? local[0] : 0;
}

} // namespace clwb::course
