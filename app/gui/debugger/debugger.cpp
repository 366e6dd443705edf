// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/debugger/debugger.h"

#include "app/gui/core/widgets.h"
#include "app/gui/editor/codeeditor.h"
#include <QTextBlock>
#include <span>

namespace clwb {

using namespace debug;

namespace {

bool isOn(const Trace &trace, const Trace::Step &step, const SourceLine &line)
{
    const SourceLine own = trace.lineOf(*step.node);
    return own.line == line.line && own.file == line.file;
}

/// The steps of the trace's own work-item that make an access of that kind.
QList<qsizetype> stepsThat(const Trace &trace, const std::function<bool(const StepAccess &)> &fits)
{
    QList<qsizetype> found;
    for (qsizetype step = 0; step < trace.steps(trace.focus()).size(); ++step) {
        for (const StepAccess &access : trace.accesses({trace.focus(), step}))
            found += fits(access) ? QList{step} : QList<qsizetype>();
    }
    return found;
}

} // namespace

Debugger::Debugger(Workbench &workbench, EditorTabs &editor) : m_workbench(workbench), m_editor(editor)
{
    connect(&editor, &EditorTabs::textChanged, this, &Debugger::end);
    connect(&workbench, &Workbench::devicesChanged, this, &Debugger::end);
    connect(&workbench, &Workbench::ran, this, &Debugger::end);
    connect(&workbench, &Workbench::experimentChanged, this, &Debugger::end);
    connect(this, &Debugger::changed, this, &Debugger::markEditor);
}

void Debugger::end()
{
    if (!std::exchange(m_active, false))
        return;
    ++m_sitting;
    m_trace.reset();
    m_origin.reset();
    m_evaluations.clear();
    m_watched.clear();
    emit changed();
}

template <class Work, class Done>
void Debugger::ask(const QString &doing, const Work &work, const Done &done)
{
    const auto withRun = [work](Session &session, const Job &job, const Control &control) {
        DebugRun run(session, job, control);
        return work(run, session, job, control);
    };
    const auto finish = [this, done, sitting = m_sitting](const auto &result) {
        if (sitting != m_sitting)
            return;
        m_news = result.ok() ? QString() : outcomeText(result.outcome);
        if (result.ok())
            done(result.value);
        emit changed();
    };
    if (m_workbench.experiment().path.isEmpty() || !m_workbench.start({this}, withRun, finish))
        return;
    m_active = true;
    m_news = doing;
    emit changed();
}

void Debugger::take(const std::shared_ptr<const Trace> &trace)
{
    m_trace = trace;
    m_evaluations.clear();
    m_position = {trace->focus(), 0};
}

void Debugger::start()
{
    const auto work = [points = breakpoints()](DebugRun &run, Session &session, const Job &job,
                                               const Control &control) {
        const std::optional<WorkItem> first = findFirstStop(session, job, run, points, control);
        return std::pair(std::make_shared<const Trace>(run, first.value_or(WorkItem())), first.has_value());
    };
    ask(tr("Recording…"), work, [this](const auto &recorded) {
        take(recorded.first);
        if (recorded.second)
            return runToBreakpoint(0, true);
        moveTo(m_position);
        if (!breakpoints().isEmpty())
            m_news = tr("No work-item stops at a breakpoint, so this is the start of the first.");
    });
}

void Debugger::record(WorkItem item, const Landing &landing)
{
    const auto work = [item, landing](DebugRun &run, const auto &...) {
        const auto trace = std::make_shared<const Trace>(run, item);
        return std::pair(trace, landing(*trace));
    };
    ask(tr("Recording…"), work, [this](const auto &recorded) {
        take(recorded.first);
        moveTo({m_position.item, recorded.second});
    });
}

void Debugger::follow(WorkItem item, const SourceLine &line)
{
    record(item, [line](const Trace &trace) -> qsizetype {
        const QList<Trace::Step> &steps = trace.steps(trace.focus());
        for (const qsizetype step : line.line > 0 ? stepsThat(trace, &StepAccess::isOutside) : QList<qsizetype>()) {
            if (isOn(trace, steps[step], line))
                return step;
        }
        const auto first =
            std::ranges::find_if(steps, [&](const Trace::Step &step) { return isOn(trace, step, line); });
        return first == steps.end() ? 0 : first - steps.begin();
    });
}

void Debugger::followWrite(qsizetype number)
{
    const Origin origin = m_origin.value_or(Origin());
    const WorkItem item = origin.writes.all.value(number).item;
    const qsizetype earlier = std::ranges::count(origin.writes.all.mid(0, number), item, &Write::item);
    record(item, [earlier, buffer = origin.buffer, index = origin.index](const Trace &trace) {
        const QList<qsizetype> steps = stepsThat(trace, [&](const StepAccess &access) {
            return access.writes && access.buffer == buffer && access.index <= index &&
                   index < access.index + access.elements;
        });
        return steps.value(earlier, steps.value(steps.size() - 1));
    });
}

void Debugger::explain(const QString &buffer, qint64 index)
{
    const auto work = [=](DebugRun &run, const auto &...) {
        return Origin{buffer, index, findWrites(run, buffer, index)};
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
    });
}

void Debugger::explain(const StepAccess &access)
{
    if (!access.buffer.isEmpty() && !access.isOutside)
        return explain(access.buffer, access.index);
    if (const std::optional<Position> writer = m_trace->writerOf(m_position.item, access))
        return moveTo(*writer);
    m_news = tr("Nothing has written %1 before this step.").arg(access.element);
    emit changed();
}

QList<Breakpoint> Debugger::breakpoints() const
{
    QList<Breakpoint> points;
    for (const auto &[path, editor] : m_editor.editors().toStdMap()) {
        for (const auto &[line, condition] :
             m_workbench.build().sources.contains(path) ? editor->breakpoints().toStdMap() : std::map<int, QString>())
            points.append({{path, line}, condition});
    }
    return points;
}

void Debugger::evaluate(QList<Question> questions, const std::function<void()> &then)
{
    questions.removeIf([this](const Question &question) { return m_evaluations.contains(question); });
    if (questions.isEmpty())
        return then();
    const auto work = [questions, trace = m_trace](DebugRun &run, Session &session, const Job &job,
                                                   const Control &control) {
        std::map<Question, Evaluations> answers;
        for (const Question &question : questions) {
            const auto &[file, line, text] = question;
            WatchedExpression expression(session, job, run, {file, line}, text, control);
            // The trace may have another copy of the syntax tree, so the point is known by its place.
            Evaluations &own = answers[question] = {expression.point()->begin};
            for (const Watched &each : expression.values(trace->workItem(0).launch, trace->group()).all)
                own.byItem[each.item.number].append(each.value);
        }
        return answers;
    };
    ask(tr("Evaluating…"), work, [this, then](std::map<Question, Evaluations> answers) {
        m_evaluations.merge(answers);
        then();
    });
}

std::optional<Shown> Debugger::valueAt(const Question &question, Position position) const
{
    const auto answer = m_evaluations.find(question);
    const QList<Trace::Step> &steps = m_trace->steps(position.item);
    if (answer == m_evaluations.end())
        return std::nullopt;
    const qsizetype visit =
        std::ranges::count(std::span(steps).first(std::min(position.step + 1, steps.size())), answer->second.point,
                           [](const Trace::Step &step) { return watchPointOf(*step.node)->begin; });
    const QList<Shown> values = answer->second.byItem.value(m_trace->workItem(position.item).number);
    return visit > 0 && visit <= values.size() ? std::optional(values[visit - 1]) : std::nullopt;
}

void Debugger::runToBreakpoint(qsizetype from, bool forwards)
{
    const auto questionOf = [](const Breakpoint &point) {
        return Question{point.line.file, point.line.line, "!!(" + point.condition + u')'};
    };
    const QList<Breakpoint> points = breakpoints();
    QList<Question> questions;
    for (const Breakpoint &point : points) {
        if (!point.condition.isEmpty())
            questions.append(questionOf(point));
    }
    evaluate(questions, [=, this] {
        // For each breakpoint, how often its condition has been evaluated.
        QList<qsizetype> visits(points.size());
        const QList<Trace::Step> &steps = m_trace->steps(m_position.item);
        const qint64 number = m_trace->workItem(m_position.item).number;
        qsizetype stop = forwards ? steps.size() : 0;
        for (qsizetype step = 0; forwards ? step < stop : step <= from; ++step) {
            for (qsizetype index = 0; index < points.size(); ++index) {
                bool stops = isOn(*m_trace, steps[step], points[index].line);
                if (stops && !points[index].condition.isEmpty()) {
                    const Evaluations &answer = m_evaluations[questionOf(points[index])];
                    stops = watchPointOf(*steps[step].node)->begin == answer.point &&
                            answer.byItem[number].value(visits[index]++).text == "1";
                }
                stop = stops && (step >= from || !forwards) ? step : stop;
            }
        }
        moveTo({m_position.item, stop});
    });
}

void Debugger::move(Move how, bool forwards)
{
    if (!m_trace)
        return;
    const QList<Trace::Step> &steps = m_trace->steps(m_position.item);
    const int direction = forwards ? 1 : -1;
    qsizetype step = m_position.step + direction;
    if (how == Move::ToBreakpoint)
        return runToBreakpoint(step, forwards);
    const int depth = steps.value(m_position.step).depth;
    const auto isPassed = [&] {
        return how == Move::ToBarrier ? !m_trace->waitsAtBarrier({m_position.item, step})
                                      : how != Move::Into && steps[step].depth > depth - (how == Move::Out ? 1 : 0);
    };
    while (step >= 0 && step < steps.size() && isPassed())
        step += direction;
    moveTo({m_position.item, std::clamp<qsizetype>(step, 0, steps.size())});
}

SourceLine Debugger::currentLine() const
{
    const Node *node = m_trace ? m_trace->steps(m_position.item).value(m_position.step).node : nullptr;
    return node ? m_trace->lineOf(*node) : SourceLine();
}

void Debugger::moveTo(Position position)
{
    m_position = position;
    m_news.clear();
    if (const SourceLine line = currentLine(); line.line > 0 && m_editor.open(line.file)) {
        QPlainTextEdit *text = m_editor.currentEditor();
        text->setTextCursor(QTextCursor(text->document()->findBlockByNumber(line.line - 1)));
    }
    emit changed();
}

void Debugger::chooseInGroup(qsizetype item)
{
    if (const std::optional<Position> same = m_trace->alongside(m_position, item); same && !m_trace->isCut(item))
        moveTo(*same);
    else
        follow(m_trace->workItem(item), currentLine());
}

bool Debugger::watchesVariable() const
{
    return m_watched.isEmpty() || std::ranges::any_of(m_trace->variables(m_position),
                                                      [this](const Shown &each) { return each.name == m_watched; });
}

void Debugger::watch(const QString &expression)
{
    m_watched = expression.trimmed();
    const SourceLine line = currentLine();
    if (line.line > 0 && !watchesVariable())
        evaluate({{line.file, line.line, m_watched}}, [] {});
    emit changed();
}

QList<std::optional<QString>> Debugger::acrossGroup() const
{
    QList<std::optional<QString>> values;
    const bool isVariable = watchesVariable();
    const SourceLine line = currentLine();
    for (qsizetype item = 0; item < m_trace->groupSize(); ++item) {
        const std::optional<Position> same = m_trace->alongside(m_position, item);
        std::optional<QString> &value = values.emplace_back();
        if (same && isVariable)
            value = m_watched.isEmpty() ? idTextOf(m_trace->launch(), m_trace->workItem(item).number)
                                        : m_trace->variables(*same, false, m_watched).value(0).text;
        else if (same)
            value = valueAt({line.file, line.line, m_watched}, *same).value_or(Shown{{}, "…"}).text;
    }
    return values;
}

void Debugger::markEditor()
{
    QMap<QString, DebugMarks> marks;
    if (m_trace) {
        constexpr qsizetype longest = 60;
        const SourceLine here = currentLine();
        marks[here.file].currentLine = here.line;
        for (const Shown &variable : m_trace->variables(m_position)) {
            const SourceLine declared = m_trace->lineOf(*variable.declaration);
            marks[declared.file].values[variable.name] = variable.text;
            // The panel has the parameters, whose line is long enough already.
            if (variable.declaration->is(Node::Kind::Variable))
                marks[declared.file].besideLines[declared.line] +=
                    variable.name + " = " + variable.text.left(longest) + "    ";
        }
        for (const StepAccess &access : m_trace->accesses(m_position).mid(0, 4))
            marks[here.file].besideLines[here.line] += describeAccess(access) + "    ";
    }
    for (const auto &[path, editor] : m_editor.editors().toStdMap())
        editor->setDebugMarks(marks.value(path));
}

QString Debugger::describeAccess(const StepAccess &access)
{
    if (access.isOutside)
        return tr("%1 is out of bounds").arg(access.element);
    return access.value.isEmpty() ? access.element
                                  : access.element + (access.writes ? QString(" ← ") : QString(" = ")) + access.value;
}

} // namespace clwb
