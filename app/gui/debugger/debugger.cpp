// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/debugger/debugger.h"

#include "app/gui/editor/codeeditor.h"

#include <QTextBlock>

namespace clwb {

using namespace debug;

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
    m_accesses.reset();
    m_origin.reset();
    m_evaluations.clear();
    m_watched.clear();
    emit changed();
}

void Debugger::record(const Recording &recording, const std::function<void(bool)> &then)
{
    const auto work = [recording, last = m_workbench.isEditedSinceRun() ? RunRecord() : m_workbench.lastRun()](
                          DebugRun &run, Session &session, const Job &job, const Control &control) {
        if (last.queues.value(0).device.name == job.device.name)
            run.compareWith(last.buffers);
        const Landing landing = recording(run, session, job, control);
        return std::pair(landing, std::make_shared<const GroupAccesses>(run, landing.trace));
    };
    ask(tr("Recording…"), work, [this, then](const auto &recorded) {
        const auto &[landing, accesses] = recorded;
        if (!m_trace || m_trace->workItem(0) != landing.trace->workItem(0))
            m_evaluations.clear();
        m_trace = landing.trace;
        m_accesses = accesses;
        moveTo(landing.position);
        if (then)
            then(landing.isGoal);
    });
}

void Debugger::seek(WorkItem item, const QList<Window> &windows, bool forwards, const Goal &goal)
{
    record([=](DebugRun &run, const auto &...) { return debug::seek(run, item, windows, forwards, goal); });
}

void Debugger::showLine(const SourceLine &line)
{
    m_editor.goTo(line.file, line.line, 0);
}

void Debugger::catchUpGroup()
{
    record([here = Landing{m_trace, m_position}](DebugRun &run, const auto &...) { return catchUp(run, here); });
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
            const auto &[file, line, text, item] = question;
            WatchedExpression expression(session, job, run, {file, line}, text, control);
            const WatchedValues values = expression.values(trace->workItem(0).launch, trace->group(), item);
            // The trace may have another copy of the syntax tree, so the point is known by its place.
            Evaluations &own = answers[question] = {expression.point()->begin, {}, values.isCut};
            for (const Watched &each : values.all)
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
    if (answer == m_evaluations.end())
        return std::nullopt;
    const qint64 visit = m_trace->trail(position.item).visitsUpTo(position.step, answer->second.point);
    const QList<Shown> values = answer->second.byItem.value(m_trace->workItem(position.item).number);
    return visit > 0 && visit <= values.size() ? std::optional(values[visit - 1]) : std::nullopt;
}

SourceLine Debugger::currentLine() const
{
    const Node *node = m_trace ? m_trace->steps(m_position.item).value(m_position.step).node : nullptr;
    return node ? m_trace->lineOf(*node) : SourceLine();
}

void Debugger::moveTo(Position position)
{
    // Where the recording ends before the work-item does, its last step is the one to see.
    if (m_trace && m_trace->isCut(position.item))
        position.step = std::min(position.step, std::max<qsizetype>(m_trace->steps(position.item).size() - 1, 0));
    m_position = position;
    m_news.clear();
    if (const SourceLine line = currentLine(); line.line > 0 && m_editor.open(line.file)) {
        QPlainTextEdit *text = m_editor.currentEditor();
        text->setTextCursor(QTextCursor(text->document()->findBlockByNumber(line.line - 1)));
        const int margin = 2 * text->fontMetrics().height();
        if (!text->viewport()->rect().adjusted(0, margin, 0, -margin).contains(text->cursorRect().center()))
            text->centerCursor();
    }
    emit changed();
}

QString Debugger::watched() const
{
    if (!m_watched.isEmpty() || !m_trace)
        return m_watched;
    const QList<Shown> variables = m_trace->variables(m_position);
    const auto latest = std::ranges::find_if(variables.rbegin(), variables.rend(), [](const Shown &each) {
        return each.text != "?" && each.parts.size() <= 4;
    });
    return latest == variables.rend() ? QString() : latest->name;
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
        evaluate({{line.file, line.line, m_watched, std::nullopt}}, [] {});
    emit changed();
}

QList<std::optional<QString>> Debugger::acrossGroup() const
{
    QList<std::optional<QString>> values;
    const bool isVariable = watchesVariable();
    const QString name = watched();
    const SourceLine line = currentLine();
    for (qsizetype item = 0; item < m_trace->groupSize(); ++item) {
        const std::optional<Position> same = m_trace->alongside(m_position, item);
        std::optional<QString> &value = values.emplace_back();
        if (!same && !m_trace->covers(m_position, item))
            value = "…";
        else if (same && isVariable)
            value = name.isEmpty() ? QString() : m_trace->variables(*same, false, name).value(0).text;
        else if (same)
            value = valueAt({line.file, line.line, m_watched, std::nullopt}, *same).value_or(Shown{{}, "…"}).text;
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
            const SourceLine set = m_trace->lineOf(variable.setBy ? *variable.setBy : *variable.declaration);
            marks[m_trace->lineOf(*variable.declaration).file].values[variable.name] = variable.text;
            // The panel has the parameters, whose line is long enough already.
            if (variable.declaration->is(Node::Kind::Variable))
                marks[set.file].besideLines[set.line] += variable.name + " = " + variable.text.left(longest) + "    ";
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
