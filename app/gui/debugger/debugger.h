// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "app/gui/editor/editortabs.h"
#include "engine/tools/debugger/trace.h"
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
    };

    Debugger(Workbench &workbench, EditorTabs &editor);

    bool isActive() const { return m_active; }
    /// Null while nothing has been recorded.
    const debug::Trace *trace() const { return m_trace.get(); }
    Position position() const { return m_position; }
    /// What the device is doing for it, or what went wrong.
    QString news() const { return m_news; }
    const std::optional<Origin> &origin() const { return m_origin; }
    QString watched() const { return m_watched; }
    /// The watched expression for each work-item of the group. Nothing for one that is not at this step.
    QList<std::optional<QString>> acrossGroup() const;

    /// At the first breakpoint, or else at the start of the first work-item.
    void start();
    /// At the work-item's first step on that line, if one is given. An access outside its array goes first.
    void follow(debug::WorkItem item, const SourceLine &line = {});
    void followWrite(qsizetype number);
    void explain(const QString &buffer, qint64 index);
    /// Leads to the writer of what it reads.
    void explain(const debug::StepAccess &access);
    void watch(const QString &expression);
    void move(Move how, bool forwards = true);
    void moveTo(Position position);
    /// Another of the group, at the same step if it comes there.
    void chooseInGroup(qsizetype item);
    void end();

    static QString describeAccess(const debug::StepAccess &access);

signals:
    void changed();

private:
    /// What an expression came to each time that a work-item of the group reached its point.
    struct Evaluations {
        qsizetype point = 0; ///< its place in the preprocessed text
        QHash<qint64, QList<debug::Shown>> byItem;
    };
    using Landing = std::function<qsizetype(const debug::Trace &)>;
    using Question = std::tuple<QString, int, QString>; ///< file, line, expression

    template <class Work, class Done>
    void ask(const QString &doing, const Work &work, const Done &done);
    void record(debug::WorkItem item, const Landing &landing);
    void take(const std::shared_ptr<const debug::Trace> &trace);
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
    Position m_position;
    QString m_news;
    std::optional<Origin> m_origin;
    QString m_watched;
    std::map<Question, Evaluations> m_evaluations;
};

} // namespace clwb
