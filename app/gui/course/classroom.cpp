// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/course/classroom.h"

#include "app/gui/core/widgets.h"
#include "engine/base/files.h"
#include "engine/tools/accesses/accessfile.h"
#include "engine/tools/accesses/recorder.h"
#include "engine/tools/course/handin.h"

#include <QFileInfo>
#include <QPlainTextEdit>
#include <QSettings>

namespace clwb {
namespace {

using namespace course;

constexpr auto courseSetting = "course";
constexpr auto lessonSetting = "lesson";

} // namespace

Classroom::Classroom(Workbench &workbench, EditorTabs &editor) : m_workbench(workbench), m_editor(editor)
{
    // A course may have been on a drive that is gone.
    if (!attempt([&] { m_course = Course::load(QSettings().value(courseSetting).toString()); }).ok())
        attempt([&] { m_course = Course::load(); });
    readProgress();
    connect(&workbench, &Workbench::built, this, &Classroom::followSettings);
}

bool Classroom::tryTo(const std::function<void()> &action)
{
    const Outcome outcome = attempt(action);
    if (!outcome.ok())
        emit failed(outcomeText(outcome));
    return outcome.ok();
}

void Classroom::readProgress()
{
    attempt([&] { m_progress = work().progress(); });
    emit progressChanged();
}

bool Classroom::openCourse(const QString &folder)
{
    Course loaded;
    if (!tryTo([&] { loaded = Course::load(folder); }))
        return false;
    closeLesson();
    m_course = loaded;
    m_progress.clear();
    QSettings().setValue(courseSetting, folder.isEmpty() ? folder : loaded.folder);
    readProgress();
    resume();
    return true;
}

const Lesson *Classroom::lesson() const
{
    const qsizetype index = m_course.indexOf(m_lessonId);
    return index < 0 ? nullptr : &m_course.lessons[index];
}

QString Classroom::label(const Lesson &lesson) const
{
    return m_course.numbered(lesson) + (progress(lesson.id).passed ? QString(" ✓") : QString());
}

void Classroom::openLesson(const QString &id)
{
    if (!tryTo([&] { work().start(m_course.lesson(id)); }))
        return;
    if (id != m_lessonId) {
        putAnswerAway();
        m_lessonId = id;
        QSettings().setValue(lessonSetting, id);
    }
    showAnswer();
    emit lessonChanged();
}

void Classroom::resume()
{
    const auto open = std::ranges::find_if(std::as_const(m_course.lessons),
                                           [&](const Lesson &each) { return !progress(each.id).passed; });
    if (!m_course.lessons.isEmpty())
        openLesson(lesson() ? m_lessonId : open != m_course.lessons.cend() ? open->id : m_course.lessons.at(0).id);
}

void Classroom::restore()
{
    m_lessonId = QSettings().value(lessonSetting).toString();
    emit lessonChanged();
}

void Classroom::step(int by)
{
    if (const qsizetype index = m_course.indexOf(m_lessonId) + by;
        lesson() && index >= 0 && index < m_course.lessons.size())
        openLesson(m_course.lessons.at(index).id);
}

void Classroom::closeLesson()
{
    putAnswerAway();
    m_lessonId.clear();
    QSettings().remove(lessonSetting);
    emit lessonChanged();
}

void Classroom::showAnswer()
{
    emit openRequested(work().experimentPath(*lesson()));
    if (lesson()->isHostCode)
        emit openRequested(work().answerPath(*lesson()));
}

void Classroom::saveAnswer()
{
    if (lesson() && m_editor.isModified(work().answerPath(*lesson())))
        m_editor.saveFile(work().answerPath(*lesson()));
}

void Classroom::putAnswerAway()
{
    m_settings.reset();
    if (!lesson())
        return;
    saveAnswer();
    const QString folder = QFileInfo(work().answerPath(*lesson())).path();
    for (const QString &path : m_editor.paths()) {
        if (QFileInfo(path).path() == folder && !m_editor.isModified(path))
            m_editor.closeFile(path);
    }
}

void Classroom::followSettings()
{
    Experiment experiment = m_workbench.experiment();
    if (!lesson() || experiment.path != work().experimentPath(*lesson()))
        return;
    // Only a change of the text counts, so that the Launch panel can still try other values.
    const QString path = experiment.sourcePath();
    attempt([&] {
        const Entries settings = Answer{path, m_editor.texts().value(path)}.settings(*lesson());
        if (std::exchange(m_settings, settings) == settings)
            return;
        applySettings(experiment, settings);
        m_workbench.setExperiment(experiment);
    });
}

void Classroom::changeProgress(const std::function<void(LessonProgress &)> &change)
{
    // It holds for this sitting even if it cannot be stored.
    change(m_progress[m_lessonId]);
    tryTo([&] { work().change(*lesson(), change); });
    emit progressChanged();
}

template <typename Work, typename Done>
bool Classroom::withAnswer(const Work &work, const Done &done)
{
    if (!lesson() || m_workbench.isBusy())
        return false;
    if (!m_workbench.device()) {
        emit refused({Status::NoDevice, m_workbench.deviceList().outcome.findings});
        return false;
    }
    if (!tryTo([&] { this->work().start(*lesson()); }))
        return false;
    showAnswer();
    saveAnswer();
    const QString path = this->work().answerPath(*lesson());
    return m_workbench
        .start(
            {this},
            [work, lesson = *lesson(), answer = Answer{path, m_editor.texts().value(path)}](
                Session &session, const Job &job, const Control &control) {
                // The runner's own worker holds the buffers that Results shows.
                Session apart(session.spec());
                return work(apart, lesson, answer, job.device, control);
            },
            [this, done, folder = lesson()->folder](const auto &result) {
                if (lesson() && lesson()->folder == folder)
                    done(result);
            })
        .has_value();
}

void Classroom::check()
{
    const auto run = [kept = work()](Session &session, const Lesson &lesson, const Answer &answer, const Device &device,
                                     const Control &control) {
        const LessonResult result = Checker(session, lesson, device).check(answer, control);
        // The verdict stands even if it cannot be stored.
        return std::pair(result, attempt([&] { kept.noteCheck(lesson, result, device); }));
    };
    const QString text = lesson() ? m_editor.texts().value(work().answerPath(*lesson())) : QString();
    const auto done = [this, text](const auto &ended) {
        const auto &[result, saving] = ended.value;
        readProgress();
        BuildResult judged;
        judged.sources = {{work().answerPath(*lesson()), text}};
        m_workbench.showRecord({.outcome = {ended.ok() ? result.outcome.status : ended.outcome.status},
                                .experiment = work().experimentPath(*lesson()),
                                .build = judged,
                                .kind = RunKind::Lesson});
        emit checked(ended.ok() ? result : LessonResult{.outcome = ended.outcome});
        if (!saving.ok())
            emit failed(outcomeText(saving));
    };
    if (withAnswer(run, done))
        emit checking();
}

void Classroom::openHint()
{
    if (lesson() && progress(m_lessonId).hints < lesson()->prose.hints().size())
        changeProgress([opened = progress(m_lessonId).hints + 1](LessonProgress &own) { own.hints = opened; });
}

void Classroom::showSolution()
{
    if (lesson() && QFileInfo::exists(lesson()->solutionPath()))
        changeProgress([](LessonProgress &own) { own.sawSolution = true; });
}

void Classroom::startAgain()
{
    QString starter;
    if (!lesson() || !tryTo([&] { starter = readStarter(lesson()->starterPath()); }))
        return;
    openLesson(m_lessonId);
    if (m_editor.currentPath() != work().answerPath(*lesson()))
        return;
    QTextCursor cursor(m_editor.currentEditor()->document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(starter);
}

void Classroom::animate()
{
    if (!lesson() || !lesson()->animation)
        return;

    withAnswer(
        [](Session &session, const Lesson &lesson, const Answer &answer, const Device &device, const Control &control) {
            return course::animate(session, lesson, answer, device, QRandomGenerator::global()->generate(), control);
        },
        [this](const Result<Frames> &frames) {
            frames.ok() ? emit animated(frames.value) : emit refused(frames.outcome);
        });
}

bool Classroom::hasAccesses() const
{
    return lesson() && lesson()->inside && (QFileInfo::exists(lesson()->accessesPath()) || inside::canRecordAccesses());
}

void Classroom::recordAccesses()
{
    if (!hasAccesses())
        return;
    if (!inside::canRecordAccesses()) {
        inside::AccessRecording recording;
        if (!tryTo([&] { recording = inside::loadAccesses(lesson()->accessesPath()); }))
            return;
        recording.title =
            tr("%1: recorded from the solution, since your own kernel needs Clang").arg(lesson()->prose.title);
        emit recorded(recording);
        return;
    }
    withAnswer(
        [](Session &session, const Lesson &lesson, const Answer &answer, const Device &device, const Control &control) {
            inside::AccessRecording recording =
                inside::recordAccesses(session, jobFor(lesson, answer, *lesson.inside, device), control);
            recording.title = tr("%1: your kernel (%2)").arg(lesson.prose.title, caseText(*lesson.inside));
            return recording;
        },
        [this](const auto &recording) {
            recording.ok() ? emit recorded(recording.value) : emit refused(recording.outcome);
        });
}

bool Classroom::handIn(const QString &student, const QString &path)
{
    return tryTo([&] {
        Entries open;
        const Entries texts = m_editor.texts();
        for (const Lesson &each : std::as_const(m_course.lessons)) {
            if (texts.contains(work().answerPath(each)))
                open[each.id] = texts[work().answerPath(each)];
        }
        HandIn::collect(m_course, student, open).save(path);
    });
}

} // namespace clwb
