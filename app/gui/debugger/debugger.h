// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/widgets.h"
#include "app/gui/core/workbench.h"
#include "app/gui/editor/editortabs.h"
#include "engine/tools/debugger/groupaccesses.h"
#include "engine/tools/debugger/watches.h"

namespace clwb {

/// The state of debugging, and all that the user can do with it. A question about the run is put to the device; a step
/// only moves through what has been recorded. An edit ends it.
class Debugger : public QObject
{
    Q_OBJECT

public:
    enum class Move { Into, Over, Out, ToBarrier, ToBreakpoint };
    using Position = debug::Trace::Position;

    /// An element, and who wrote it.
    struct Origin {
        QString buffer;
        qint64 index = 0;
        debug::Writes writes;
        debug::WorkItem likeliest; ///< to have been meant to write it
    };

    Debugger(Workbench &workbench, EditorTabs &editor);

    bool isActive() const { return m_active; }
    /// Null while nothing has been recorded.
    const debug::Trace *trace() const { return m_trace.get(); }
    /// Null likewise.
    std::shared_ptr<const debug::GroupAccesses> accesses() const { return m_accesses; }
    Position position() const { return m_position; }
    /// What the device is doing for it, or what went wrong.
    QString news() const { return m_news; }
    const std::optional<Origin> &origin() const { return m_origin; }
    /// What the user has asked for, or else the variable that was declared last.
    QString watched() const;
    /// The watched expression for each work-item of the group. Nothing for one that is not at this step.
    QList<std::optional<QString>> acrossGroup() const;

    /// At the first breakpoint, or else at the start of the first work-item.
    void start();
    enum class Fault { None, BadAccess, Race };
    /// At the work-item's first step on that line, if one is given, or at the first there that has the fault.
    void follow(debug::WorkItem item, const SourceLine &line = {}, Fault fault = Fault::None);
    struct Lead {
        QString text;
        std::function<void()> follow;
    };
    /// The ways from a wrong result or a fault into the debugger.
    QList<Lead> leadsFrom(const Finding &finding);
    void followWrite(qsizetype number);
    void explain(const QString &buffer, qint64 index);
    /// Leads to the writer of what it reads.
    void explain(const debug::StepAccess &access);
    void watch(const QString &expression);
    void move(Move how, bool forwards = true);
    /// Within the window of the work-item that is followed.
    void moveTo(Position position);
    void goToInGroup(Position position);
    /// Another of the group, at the same step if it comes there.
    void chooseInGroup(qsizetype item);
    /// In a long run the rest of the group may be in other windows. This records it up to the current step.
    void catchUpGroup();
    void end();

    static QString describeAccess(const debug::StepAccess &access);

    /// In the editor, though no work-item is there.
    void showLine(const SourceLine &line);

signals:
    void changed();

private:
    /// What an expression came to each time that a work-item of the group reached its point.
    struct Evaluations {
        qsizetype point = 0; ///< its place in the preprocessed text
        QHash<qint64, QList<debug::Shown>> byItem;
        bool isCut = false;
    };
    /// File, line, expression, and the number of the work-item in its group if it is not put to all of them.
    using Question = std::tuple<QString, int, QString, std::optional<qsizetype>>;
    using Recording = std::function<debug::Landing(debug::DebugRun &, Session &, const Job &, const Control &)>;

    template <class Work, class Done>
    void ask(const QString &doing, const Work &work, const Done &done);
    /// `then` learns whether the goal was met.
    void record(const Recording &recording, const std::function<void(bool)> &then = {});
    void seek(debug::WorkItem item, const QList<debug::Window> &windows, bool forwards, const debug::Goal &goal);
    /// From this step on or back, into other windows if need be.
    void runTo(qsizetype from, bool forwards, const debug::Goal &goal);
    void followLongLoop();
    void seekInGroup(qsizetype item, const debug::Trace::Moment &moment);
    /// Calls `then` once they are all in m_evaluations.
    void evaluate(QList<Question> questions, const std::function<void()> &then);
    std::optional<debug::Shown> valueAt(const Question &question, Position position) const;
    QList<debug::Breakpoint> breakpoints() const;
    void runToBreakpoint(qsizetype from, bool forwards);
    SourceLine currentLine() const;
    bool watchesVariable() const;
    void markEditor();

    Workbench &m_workbench;
    EditorTabs &m_editor;
    bool m_active = false;
    qint64 m_sitting = 0; ///< an answer from an earlier one is dropped
    std::shared_ptr<const debug::Trace> m_trace;
    std::shared_ptr<const debug::GroupAccesses> m_accesses;
    Position m_position;
    QString m_news;
    std::optional<Origin> m_origin;
    QString m_watched;
    std::map<Question, Evaluations> m_evaluations;
};

template <class Work, class Done>
void Debugger::ask(const QString &doing, const Work &work, const Done &done)
{
    const RunRecord last = m_workbench.isEditedSinceRun() ? RunRecord() : m_workbench.lastRun();
    const bool neverEnds = last.outcome.status == Status::TimedOut || (m_trace && m_trace->limitsLoops());
    const auto withRun = [work, neverEnds](Session &session, const Job &job, const Control &control) {
        debug::DebugRun run(session, job, control);
        if (neverEnds)
            run.limitLoops();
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

} // namespace clwb
