// SPDX-License-Identifier: GPL-3.0-or-later
// The ways in which the debugger gets to another step.
#include "app/gui/debugger/debugger.h"

#include "app/gui/editor/codeeditor.h"
#include "engine/model/comparison.h"
#include "engine/model/workgroups.h"
#include "engine/session/workerfailures.h"
#include "engine/tools/check/faults.h"

namespace clwb {

using namespace debug;

namespace {

bool isOn(const Trace &trace, const Trace::Step &step, const SourceLine &line)
{
    const SourceLine own = trace.lineOf(*step.node);
    return own.line == line.line && own.file == line.file;
}

bool spans(const Trace &trace, const Node &node, const SourceLine &line)
{
    const SourceLine first = trace.lineOf(node);
    return first.line <= line.line &&
           line.line <= (node.is(Node::Kind::Function) ? first.line : trace.lastLineOf(node)) &&
           first.file == line.file;
}

bool anyStep(const Trace &, qsizetype, qsizetype)
{
    return true;
}

} // namespace

void Debugger::start()
{
    const auto recording = [points = breakpoints()](DebugRun &run, Session &session, const Job &job,
                                                    const Control &control) {
        const std::optional<WorkItem> first = findFirstStop(session, job, run, points, control);
        Landing landing = debug::seek(run, first.value_or(WorkItem()), {}, true, anyStep);
        landing.isGoal = first.has_value();
        return landing;
    };
    record(recording, [this](bool stops) {
        if (stops)
            runToBreakpoint(0, true);
        else if (!breakpoints().isEmpty())
            m_news = tr("No work-item stops at a breakpoint, so this is the start of the first.");
    });
}

void Debugger::follow(WorkItem item, const SourceLine &line, Fault fault)
{
    const Goal isThere = [line](const Trace &trace, qsizetype own, qsizetype step) {
        return line.line <= 0 || spans(trace, *trace.steps(own)[step].node, line);
    };
    const Goal hasFault = [isThere, fault](const Trace &trace, qsizetype own, qsizetype step) {
        return isThere(trace, own, step) &&
               std::ranges::any_of(trace.accesses({own, step}), [&](const StepAccess &access) {
                   return fault == Fault::Race ? trace.rivalOf(own, access).has_value() : access.isOutside;
               });
    };
    const Goal isAbove = [line](const Trace &trace, qsizetype own, qsizetype step) {
        const SourceLine place = trace.lineOf(*trace.steps(own)[step].node);
        return place.file == line.file && place.line <= line.line;
    };
    record([=](DebugRun &run, const auto &...) {
        Landing landing = debug::seek(run, item, {}, true, fault == Fault::BadAccess ? hasFault : isThere);
        Position &at = landing.position;
        // One that never gets there is shown at its last step above that line. A race between groups is not in a trace.
        if (!landing.isGoal)
            at.step = findStep(*landing.trace, {at.item, landing.trace->trail(at.item).endStep() - 1}, false, isAbove)
                          .value_or(at.step);
        else if (fault == Fault::Race)
            at.step = findStep(*landing.trace, at, true, hasFault).value_or(at.step);
        return landing;
    });
}

void Debugger::followLongLoop()
{
    const auto recording = [](DebugRun &run, const auto &...) {
        const std::optional<WorkItem> item = findLongLoop(run);
        Landing landing = debug::seek(run, item.value_or(WorkItem()), {}, true, [](const auto &...) { return false; });
        landing.isGoal = item.has_value();
        return landing;
    };
    record(recording, [this](bool isFound) {
        m_news = isFound ? tr("This loop has gone round thousands of times. Step back to see why it does not end.")
                         : tr("No loop goes round very often, so the launch may just need a longer time limit.");
    });
}

QList<Debugger::Lead> Debugger::leadsFrom(const Finding &finding)
{
    if (const auto wrong = finding.as<Mismatched>(); finding.is<Mismatched>()) {
        return {{tr("Why this value?"), [this, wrong] {
                     end();
                     explain(wrong.buffer, wrong.index);
                 }}};
    }
    if (finding.is<KernelTimedOut>())
        return {{tr("Debug the loop that does not end"), [this] { followLongLoop(); }}};
    const Fault fault = finding.is<BadAccess>() ? Fault::BadAccess : finding.is<Race>() ? Fault::Race : Fault::None;
    const auto [launch, item, other, otherLine] = finding.as<Witness>();
    QList<Lead> leads;
    for (const auto &[text, number] :
         {std::pair(tr("Debug this work-item"), item), std::pair(tr("Debug the other work-item"), other)}) {
        // The other half of a race is on a line of its own.
        const bool isOther = !leads.isEmpty();
        const SourceLine line{finding.file, isOther ? otherLine.value_or(finding.line) : finding.line};
        if (launch && number)
            leads.append({text, [this, line, who = WorkItem{*launch, *number}, fault] { follow(who, line, fault); }});
    }
    return leads;
}

void Debugger::followWrite(qsizetype number)
{
    const Origin origin = m_origin.value_or(Origin());
    const WorkItem item = origin.writes.all.value(number).item;
    const auto earlier =
        std::make_shared<qsizetype>(std::ranges::count(origin.writes.all.mid(0, number), item, &Write::item));
    seek(item, {}, true,
         [earlier, buffer = origin.buffer, index = origin.index](const Trace &trace, qsizetype own, qsizetype step) {
             *earlier -= std::ranges::count_if(trace.accesses({own, step}), [&](const StepAccess &access) {
                 return access.writes && access.buffer == buffer && access.index <= index &&
                        index < access.index + access.elements;
             });
             return *earlier < 0;
         });
}

void Debugger::explain(const QString &buffer, qint64 index)
{
    const auto work = [=](DebugRun &run, const auto &...) {
        // If nothing wrote it, the work-item of the same number is the likeliest to have been meant to.
        const qint64 items = volumeOf(padded(run.launches().last().global, 1));
        return Origin{
            buffer, index, findWrites(run, buffer, index), {run.launches().size() - 1, index < items ? index : 0}};
    };
    const std::optional<qsizetype> reader = m_trace ? std::optional(m_trace->workItem(0).launch) : std::nullopt;
    ask(tr("Looking for the writes…"), work, [this, reader](const Origin &origin) {
        m_origin = origin;
        // A value that is being read comes from a launch before this one, and a result from the last of all.
        const QList<Write> &all = origin.writes.all;
        const qsizetype before =
            std::ranges::count_if(all, [&](const Write &write) { return !reader || write.item.launch < *reader; });
        if (before > 0)
            followWrite(before - 1);
        else if (!reader)
            follow(origin.likeliest);
    });
}

void Debugger::explain(const StepAccess &access)
{
    if (!access.buffer.isEmpty() && !access.isOutside)
        return explain(access.buffer, access.index);
    if (m_trace->canCatchUp(m_position))
        return catchUpGroup();
    const std::optional<Position> writer = m_trace->writerOf(m_position.item, access);
    if (writer && writer->step >= 0)
        return goToInGroup(*writer);
    m_news = writer ? tr("Work-item %1 wrote %2, before the part of the run that is recorded.")
                          .arg(idTextOf(m_trace->launch(), m_trace->workItem(writer->item).number), access.element)
                    : tr("Nothing has written %1 before this step.").arg(access.element);
    emit changed();
}

QList<Breakpoint> Debugger::breakpoints() const
{
    const std::shared_ptr<const SourceView> view = m_workbench.build().view;
    QList<Breakpoint> points;
    for (const auto &[path, editor] : m_editor.editors().toStdMap()) {
        for (const auto &[line, condition] :
             m_workbench.build().sources.contains(path) ? editor->breakpoints().toStdMap() : std::map<int, QString>())
            points.append({view ? view->nextStatement({path, line}) : SourceLine{path, line}, condition});
    }
    return points;
}

void Debugger::runTo(qsizetype from, bool forwards, const Goal &goal)
{
    const qsizetype item = m_position.item;
    if (const std::optional<qsizetype> step = findStep(*m_trace, {item, from}, forwards, goal))
        moveTo({item, *step});
    else if (const std::optional<QList<Window>> windows = m_trace->windowsBeside(item, forwards))
        seek(m_trace->workItem(item), *windows, forwards, goal);
    else
        moveTo({item, forwards ? m_trace->steps(item).size() : 0});
}

void Debugger::runToBreakpoint(qsizetype from, bool forwards)
{
    const auto questionOf = [item = m_position.item](const Breakpoint &point) {
        return Question{point.line.file, point.line.line, "!!(" + point.condition + u')', item};
    };
    const QList<Breakpoint> points = breakpoints();
    QList<Question> questions;
    for (const Breakpoint &point : points) {
        if (!point.condition.isEmpty())
            questions.append(questionOf(point));
    }
    evaluate(questions, [=, this] {
        QList<Evaluations> answers;
        for (const Breakpoint &point : points)
            answers.append(point.condition.isEmpty() ? Evaluations() : m_evaluations[questionOf(point)]);
        const qint64 number = m_trace->workItem(m_position.item).number;
        runTo(from, forwards, [points, answers, number](const Trace &trace, qsizetype own, qsizetype at) {
            const Trace::Step &step = trace.steps(own)[at];
            for (qsizetype index = 0; index < points.size(); ++index) {
                if (!isOn(trace, step, points[index].line))
                    continue;
                // Beyond what could be evaluated it stops, as it may have to.
                const Evaluations &answer = answers[index];
                if (points[index].condition.isEmpty() ||
                    (watchPointOf(*step.node)->begin == answer.point &&
                     answer.byItem[number].value(step.visit - 1, Shown{{}, QString::number(int{answer.isCut})}).text ==
                         "1"))
                    return true;
            }
            return false;
        });
    });
}

void Debugger::move(Move how, bool forwards)
{
    if (!m_trace)
        return;
    const qsizetype from = m_position.step + (forwards ? 1 : -1);
    if (how == Move::ToBreakpoint)
        return runToBreakpoint(from, forwards);
    const int depth = m_trace->steps(m_position.item).value(m_position.step).depth - (how == Move::Out ? 1 : 0);
    runTo(from, forwards, [how, depth](const Trace &trace, qsizetype own, qsizetype step) {
        return how == Move::ToBarrier ? trace.waitsAtBarrier({own, step})
                                      : how == Move::Into || trace.steps(own)[step].depth <= depth;
    });
}

void Debugger::goToInGroup(Position position)
{
    const Trail &trail = m_trace->trail(position.item);
    if (position.item == m_position.item || (!trail.isCut && !trail.window.before))
        return moveTo(position);
    seekInGroup(position.item, m_trace->momentOf(position));
}

/// Only the focus of a trace has room enough to be followed, so a work-item with a long trail is made the focus.
void Debugger::seekInGroup(qsizetype item, const Trace::Moment &moment)
{
    QList<Window> windows = m_trace->windows();
    windows[item] = {};
    seek(m_trace->workItem(item), windows, true, [moment](const Trace &trace, qsizetype own, qsizetype step) {
        return trace.momentOf(Position{own, step}) >= moment;
    });
}

void Debugger::chooseInGroup(qsizetype item)
{
    if (const std::optional<Position> same = m_trace->alongside(m_position, item))
        return goToInGroup(*same);
    // One that does not come here is shown at its next step.
    const Trace::Moment now = m_trace->momentOf(m_position);
    if (const Trail &trail = m_trace->trail(item); trail.isCut || trail.window.before)
        return seekInGroup(item, now);
    const auto isDue = [&](const Trace &trace, qsizetype own, qsizetype step) {
        return trace.momentOf(Position{own, step}) >= now;
    };
    moveTo({item, findStep(*m_trace, {item, 0}, true, isDue).value_or(m_trace->steps(item).size())});
}

} // namespace clwb
