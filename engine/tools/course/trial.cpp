// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/trial.h"

#include "engine/base/files.h"
#include "engine/model/comparison.h"
#include "engine/model/fill.h"
#include "engine/model/workerfindings.h"
#include "engine/source/sourceview.h"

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
                     const Control &control, const QStringList &changes)
{
    Trial trial{at};
    Job job = referenceJob(lesson, at, device);
    job.experiment.seed = experimentSeed(seed);
    const QString path = job.experiment.sourcePath();
    for (qsizetype index = 0; index + 1 < changes.size(); index += 2) {
        QString text = job.unsaved.contains(path) ? job.unsaved[path] : readTextFile(path);
        if (!text.contains(changes[index]))
            throw InputError(Tr::tr("%1 does not contain “%2”.").arg(path, changes[index]));
        job.unsaved[path] = text.replace(changes[index], changes[index + 1]);
    }
    const Outcome outcome = attempt([&] {
        RunRecord record;
        TrialRun reference(trusted, job, record, control);
        trial.initial = reference.freshContents();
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

bool Trial::agreesWith(const Buffers &results, const Tolerance &tolerance) const
{
    return std::ranges::all_of(expected.keys(), [&](const QString &name) {
        const BufferData wanted = expected[name];
        return results.contains(name) &&
               !compareContents(name, wanted.shape.type, results[name].bytes, wanted.bytes, tolerance);
    });
}

qint64 Trial::bytes() const
{
    qint64 sum = 0;
    for (const BufferData &buffer : initial)
        sum += buffer.bytes.size();
    return sum;
}

TrialRun::TrialRun(Session &session, const Job &job, RunRecord &record, const Control &control)
    : m_session(session), m_control(control), m_timeout(job.experiment.timeout),
      m_request(session.plan(job, record, control)), m_buffers(record.buffers)
{}

Buffers TrialRun::freshContents() const
{
    Buffers contents;
    for (const PlannedBuffer &buffer : m_request.plan.buffers)
        contents[buffer.name] = {buffer.shape, initialContents(buffer, m_request.data)};
    return contents;
}

void TrialRun::requireSignature(const Buffers &contents) const
{
    const QList<PlannedBuffer> &buffers = m_request.plan.buffers;
    for (auto given = contents.begin(); given != contents.end(); ++given) {
        const auto buffer = std::ranges::find(buffers, given.key(), &PlannedBuffer::name);
        const BufferShape &shape = given->shape;
        if (buffer == buffers.end() || buffer->shape.count != shape.count ||
            buffer->shape.type.components != shape.type.components || buffer->shape.bytes() != shape.bytes())
            throw Failure(Status::InvalidLaunch, LessonSignature{given.key(), shape.type.name});
    }
}

void TrialRun::keepToCheckedText(const BuildResult &build)
{
    if (!build.view || !build.view->tree())
        return;
    // That text has lost its pragmas for loops, which matter for speed.
    static const QRegularExpression unroll(R"(\A\s*#\s*pragma\s+(no)?unroll[\s\w()]*\z)");
    const Preprocessed &program = build.view->tree()->program();
    const QStringList own = m_request.program.text.split(u'\n');
    QStringList lines = QString::fromUtf8(program.text.toLatin1()).split(u'\n');
    for (qsizetype index = 0; index < program.lines.size(); ++index) {
        QString line = own.value(program.lines[index].line - 1);
        if (!lines[index].trimmed().isEmpty() || !line.contains(unroll))
            continue;
        for (auto macro = program.definitions.begin(); macro != program.definitions.end(); ++macro)
            line.replace(QRegularExpression("\\b" + macro.key() + "\\b"), *macro);
        lines[index] = line.contains(unroll) ? line : QString("#pragma unroll");
    }
    m_request.program.text = lines.join(u'\n');
}

RunRecord TrialRun::run(const Buffers &contents, int repeats, const std::optional<Repeatability> &same)
{
    requireSignature(contents);
    RunRequest request = m_request;
    request.repeats = repeats;
    request.plan.repeatability = same;
    QList<PlannedBuffer> &buffers = request.plan.buffers;
    for (auto given = contents.begin(); given != contents.end(); ++given) {
        const auto buffer = std::ranges::find(buffers, given.key(), &PlannedBuffer::name);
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
