// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "app/gui/editor/editortabs.h"
#include "engine/tools/accesses/accesses.h"
#include "engine/tools/course/animation.h"
#include "engine/tools/course/handin.h"
#include "engine/tools/course/hostcheck.h"

namespace clwb {

/// The open course and lesson, and all that a student does with them. The answer is a file in the editor.
class Classroom : public QObject
{
    Q_OBJECT

public:
    /// With the course of the last time.
    Classroom(Workbench &workbench, EditorTabs &editor);

    const course::Course &course() const { return m_course; }
    /// The bundled one, for an empty path.
    bool openCourse(const QString &folder, bool resumes = true);

    /// Null while none is open.
    const course::Lesson *lesson() const;
    /// Whether its answer is the current experiment.
    bool isLessonCurrent() const
    {
        return lesson() && m_workbench.experiment().path == work().experimentPath(*lesson());
    }
    void openLesson(const QString &id);
    /// The open one, or else the first that is not passed.
    void resume();
    /// The one that was open when the window was last closed, without bringing its answer to the front.
    void restore();
    /// To the next lesson or the one before, if there is one.
    void step(int by);
    void closeLesson();

    course::LessonProgress progress(const QString &lessonId) const { return m_progress.value(lessonId); }
    course::Tick tickOf(const course::Lesson &lesson) const;
    /// With its number, and a tick while its answer is one that has passed.
    QString label(const course::Lesson &lesson) const;

    void check();
    void openHint();
    void showSolution();
    /// Puts the starter back, as an edit that can be undone.
    void startAgain();
    /// Likewise the answer that last passed.
    void restorePassed();
    /// Of the last check.
    void debugFailure();
    /// A copy of someone else's answer, in the debugger.
    void debugAnswer(const course::Lesson &lesson, const QString &student, const QString &text,
                     const std::optional<course::FailingCase> &failure);
    /// After the teacher has changed its files.
    bool reloadCourse();
    void animate();
    bool hasAccesses() const;
    void recordAccesses();
    void saveAnswer();
    /// Saves at once, and again when every answer has been checked.
    bool handIn(const QString &student, const QString &path);

signals:
    void courseChanged();
    void lessonChanged();
    void progressChanged();
    /// The window is to open this experiment or file.
    void openRequested(const QString &path);
    void checking();
    void checked(const clwb::course::LessonResult &result);
    /// The current experiment is the case with this finding, into which the debugger is to lead.
    void debugRequested(const clwb::Finding &finding);
    void programRan(const clwb::Recording &recording);
    void handedIn(const QString &path, const clwb::course::Forecast &forecast);
    void animated(const clwb::course::Frames &frames);
    void recorded(const clwb::inside::AccessRecording &recording);
    /// Animating or recording has failed.
    void refused(const clwb::Outcome &outcome);
    void failed(const QString &message);

private:
    /// Starts `work(session, lesson, answer, device, control)` on the answer as it is in the editor. `done` is called
    /// if the same lesson is still open.
    template <typename Work, typename Done>
    bool withAnswer(const Work &work, const Done &done);
    bool tryTo(const std::function<void()> &action);
    void changeProgress(const std::function<void(course::LessonProgress &)> &change);
    void readProgress();
    void showAnswer();
    void putAnswerAway();
    void followSettings();
    /// So that Run and the debugger repeat it. Without one, the experiment is the lesson's example again.
    void useCase(const std::optional<course::FailingCase> &failure);
    bool runProgram();
    void replaceAnswer(const QString &text);
    course::StudentWork work() const { return course::StudentWork(m_course); }

    Workbench &m_workbench;
    EditorTabs &m_editor;
    course::Course m_course;
    QString m_lessonId;
    QMap<QString, course::LessonProgress> m_progress;
    std::optional<course::FailingCase> m_failure; ///< of the last check
    QTemporaryDir m_copies;                       ///< of other people's answers
    std::optional<Entries> m_settings;            ///< that the answer's text had when it was last built
};

} // namespace clwb
