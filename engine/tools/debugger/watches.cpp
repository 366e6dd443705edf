// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/debugger/watches.h"

#include "engine/base/tr.h"
#include "engine/model/workgroups.h"
#include "engine/tools/check/missedwrites.h"
#include "engine/tools/debugger/trail.h"

#include <QFileInfo>

namespace clwb::debug {

namespace {

constexpr QLatin1StringView watchedName("clwb_watched");

const Node &pointOn(const DebugRun &run, const SourceLine &line)
{
    for (const quint32 site : stepsOn(run, line)) {
        if (const Node &step = *run.instrumented().instrumented().sites[site].node; !step.is(Node::Kind::Function))
            return *watchPointOf(step);
    }
    throw InputError(Tr::tr("No statement of the kernels that run begins on line %1 of %2.")
                         .arg(line.line)
                         .arg(QFileInfo(line.file).fileName()));
}

/// The job with the preprocessor's output as its source, so that no header or macro is in the way of the expression.
Job withExpression(Job job, const DebugRun &run, const Node &point, const QString &expression)
{
    const Preprocessed &program = run.instrumented().view().tree()->program();
    QString defines;
    QString undefines;
    for (auto macro = program.definitions.begin(); macro != program.definitions.end(); ++macro) {
        if (expression.contains(macro.key())) {
            defines += "\n#undef " + macro.key() + "\n#define " + macro.key() + u' ' + *macro;
            undefines += "\n#undef " + macro.key();
        }
    }
    const QString evaluation =
        QString("({ %1\n__auto_type %2 = (%3); %4\n0; })")
            .arg(defines, watchedName, QString::fromLatin1(expression.simplified().toUtf8()), undefines);
    const QString prefix = point.is(Node::Kind::Declarations)  ? evaluation + u';'
                           : point.kind >= Node::Kind::Literal ? evaluation + u','
                                                               : "if (" + evaluation + "); else ";
    job.experiment = run.experiment();
    job.unsaved[job.experiment.sourcePath()] =
        QString::fromUtf8(QString(program.text).insert(point.begin, prefix).toLatin1());
    return job;
}

/// Says what is wrong with the expression, where the compiler would name a line of a text that nobody has seen.
DebugRun runWith(Session &session, const Job &job, const QString &expression, const Control &control)
{
    const BuildResult build = session.build(job, control);
    const auto error = std::ranges::find(build.diagnostics, Severity::Error, &Diagnostic::severity);
    if (error != build.diagnostics.end())
        throw InputError(Tr::tr("“%1” cannot be evaluated there: %2").arg(expression, error->message));
    return {session, job, control};
}

std::optional<WorkItem> lowestOf(const QList<wire::Event> &listed)
{
    if (listed.isEmpty())
        return std::nullopt;
    return DebugRun::itemOf(
        std::ranges::min(listed, {}, [](const wire::Event &event) { return DebugRun::itemOf(event).number; }));
}

} // namespace

Writes findWrites(DebugRun &run, const QString &buffer, qint64 index)
{
    const InstrumentedRun &device = run.instrumented();
    const QMap<QString, int> &names = device.plan().pipeline.names;
    if (!names.contains(buffer))
        throw InputError(Tr::tr("There is no buffer “%1”. There are: %2.").arg(buffer, names.keys().join(", ")));
    const BufferShape &shape = device.plan().buffers[names[buffer]].shape;
    if (index < 0 || index >= shape.count)
        throw InputError(
            Tr::tr("%1 has no element %2. Its elements go from 0 to %3.").arg(buffer).arg(index).arg(shape.count - 1));

    const qint64 size = shape.image ? 1 : shape.type.size;
    run.run({}, {}, [&](const PlannedLaunch &launch) {
        QList<wire::Watch> watches;
        const Node &kernel = *kernelIn(device.build(), launch.kernel);
        for (qsizetype position = 0; position < launch.arguments.size(); ++position) {
            const PlannedArgument &argument = launch.arguments[position];
            const bool isMemory = KernelArgument{.kind = argument.kind}.isMemory();
            const auto first = static_cast<quint64>(index * size - argument.bytes);
            if (isMemory && argument.buffer == names[buffer])
                watches.append(
                    {wire::Write | wire::Atomic,
                     static_cast<quint32>(device.use().argumentOf(kernel[position]) + Instrumented::firstObject),
                     static_cast<quint32>(first), static_cast<quint32>(first >> 32), static_cast<quint32>(size)});
        }
        return watches;
    });

    Writes writes{.isCut = run.isListCut()};
    QHash<std::pair<qsizetype, qint64>, std::tuple<qsizetype, quint32, Contents>>
        latest; // of each work-item: its write, site and value
    for (const wire::Event &event : run.listed()) {
        const WorkItem item = DebugRun::itemOf(event);
        const PlannedLaunch &launch = run.launch(item.launch);
        const MemoryObject *object = device.object(event.object);
        const PlannedArgument *argument = object ? device.argument(*object, launch) : nullptr;
        if (!argument || ((event.touch & wire::NoValue) && !shape.image))
            continue;
        const bool isKnown = latest.contains({item.launch, item.number});
        auto &[write, site, contents] = latest[{item.launch, item.number}];
        if (!isKnown || !(event.touch & wire::Continues) || site != event.site ||
            event.offset + argument->bytes <= index * size) {
            std::tie(write, site, contents) = std::tuple(writes.all.size(), event.site, Contents());
            writes.all.append({item,
                               launch.kernel,
                               globalIdOf(launch, item.number),
                               device.view().lineOf(*device.instrumented().sites[event.site].node),
                               {{}, "?"}});
        }
        if (shape.image)
            continue;
        // A piece of a longer write may begin before the element.
        const qint64 margin = sizeof event.value;
        contents.store(event.offset + argument->bytes - index * size + margin, event.value, event.bytes);
        writes.all[write].value = contents.show({}, elementOf(*object), margin);
    }
    if (writes.all.isEmpty())
        writes.missed = findMissedWrites(device, names[buffer], run.launches().size());
    return writes;
}

QList<quint32> stepsOn(const DebugRun &run, const SourceLine &line)
{
    const Instrumented &program = run.instrumented().instrumented();
    QList<quint32> sites = program.steps;
    sites.removeIf([&](quint32 site) {
        const SourceLine own = run.instrumented().view().lineOf(*program.sites[site].node);
        return own.line != line.line || own.file != line.file;
    });
    std::ranges::stable_sort(sites, {}, [&](quint32 site) { return program.sites[site].node->begin; });
    return sites;
}

WatchedExpression::WatchedExpression(Session &session, const Job &job, const DebugRun &run, const SourceLine &line,
                                     const QString &expression, const Control &control)
    : m_point(&pointOn(run, line)),
      m_run(runWith(session, withExpression(job, run, *m_point, expression), expression, control))
{
    if (run.limitsLoops())
        m_run.limitLoops();
    m_run.compareAs(run);
}

QList<wire::Watch> WatchedExpression::watches() const
{
    const QHash<const Node *, quint32> &variables = m_run.instrumented().instrumented().variables;
    QList<wire::Watch> found;
    for (auto variable = variables.begin(); variable != variables.end(); ++variable) {
        if (variable.key()->name == watchedName)
            found.append({wire::Valued, *variable});
    }
    return found;
}

WatchedValues WatchedExpression::values(std::optional<qsizetype> launch, std::optional<qint64> group,
                                        std::optional<qsizetype> item)
{
    const QList<Site> &sites = m_run.instrumented().instrumented().sites;
    if (watches().isEmpty() || sites[watches()[0].key].node->type->is(Type::Kind::Pointer))
        throw InputError(Tr::tr("Only a number, a vector or a struct can be watched."));
    m_run.run(launch,
              {.watchedGroup = group ? static_cast<quint32>(*group) : wire::Orders::all,
               .watchedItem = item ? static_cast<quint32>(*item) : wire::Orders::all},
              [this](const PlannedLaunch &) { return watches(); });
    QList<wire::Event> events = m_run.listed();
    std::ranges::stable_sort(events, {}, [](const wire::Event &event) {
        return std::pair(DebugRun::itemOf(event).launch, DebugRun::itemOf(event).number);
    });

    WatchedValues watched{.isCut = m_run.isListCut()};
    Contents contents;
    for (qsizetype index = 0; index < events.size(); ++index) {
        const wire::Event &event = events.at(index);
        contents.store(event.offset, event.value, event.bytes);
        if (!(events.value(index + 1).touch & wire::Continues))
            watched.all.append(
                {DebugRun::itemOf(event), std::exchange(contents, {}).show({}, *sites[event.site].node->type)});
    }
    return watched;
}

std::optional<WorkItem> WatchedExpression::firstTrue()
{
    m_run.run({}, {.onlyLowest = 1}, [this](const PlannedLaunch &) { return watches(); });
    return lowestOf(m_run.listed());
}

std::optional<WorkItem> findLongLoop(DebugRun &run)
{
    run.limitLoops();
    run.run({}, {.onlyLowest = 1}, [](const PlannedLaunch &) { return QList<wire::Watch>{{wire::GivenUp}}; });
    return lowestOf(run.listed());
}

std::optional<WorkItem> findFirstStop(Session &session, const Job &job, DebugRun &run,
                                      const QList<Breakpoint> &breakpoints, const Control &control)
{
    std::optional<WorkItem> first;
    const auto consider = [&first](const std::optional<WorkItem> &item) {
        if (item && (!first || std::pair(item->launch, item->number) < std::pair(first->launch, first->number)))
            first = item;
    };
    QList<wire::Watch> watches;
    for (const auto &[line, condition] : breakpoints) {
        const QList<quint32> sites = stepsOn(run, line);
        if (!condition.isEmpty() && !sites.isEmpty())
            consider(WatchedExpression(session, job, run, line, "!!(" + condition + u')', control).firstTrue());
        for (const quint32 site : condition.isEmpty() ? sites : QList<quint32>())
            watches.append({wire::Stepped, site});
    }
    if (!watches.isEmpty()) {
        run.run({}, {.onlyLowest = 1}, [&](const PlannedLaunch &) { return watches; });
        consider(lowestOf(run.listed()));
    }
    return first;
}

} // namespace clwb::debug
