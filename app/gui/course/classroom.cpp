// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/course/classroom.h"

#include "app/gui/core/widgets.h"
#include "engine/base/files.h"
#include "engine/model/comparison.h"
#include "engine/tools/accesses/accessfile.h"
#include "engine/tools/accesses/recorder.h"
#include "engine/workloads/probes/client.h"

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
    workbench.setRunInstead([this] { return runProgram(); });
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

bool Classroom::openCourse(const QString &folder, bool resumes)
{
    Course loaded;
    if (!tryTo([&] { loaded = Course::load(folder); }))
        return false;
    closeLesson();
    m_course = loaded;
    m_progress.clear();
    QSettings().setValue(courseSetting, folder.isEmpty() ? folder : loaded.folder);
    readProgress();
    emit courseChanged();
    if (resumes)
        resume();
    return true;
}

bool Classroom::reloadCourse()
{
    if (!tryTo([&] { m_course = Course::load(m_course.folder); }))
        return false;
    emit courseChanged();
    emit lessonChanged();
    return true;
}

const Lesson *Classroom::lesson() const
{
    const qsizetype index = m_course.indexOf(m_lessonId);
    return index < 0 ? nullptr : &m_course.lessons[index];
}

QString Classroom::label(const Lesson &lesson) const
{
    return m_course.numbered(lesson) + (tickOf(lesson) == Tick::Passed ? QString(" ✓") : QString());
}

Tick Classroom::tickOf(const Lesson &lesson) const
{
    const QString path = work().answerPath(lesson);
    return work().tickOf(lesson, progress(lesson.id),
                         m_editor.isModified(path) ? std::optional(m_editor.texts()[path]) : std::nullopt);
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
                                           [&](const Lesson &each) { return tickOf(each) != Tick::Passed; });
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
    m_failure.reset();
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
        const LessonResult result =
            Checker(session, lesson, device, {.peaks = probes::requirePeaks}).check(answer, control);
        // The verdict stands even if it cannot be stored.
        return std::pair(result, attempt([&] { kept.noteCheck(lesson, answer, result, device); }));
    };
    const QString text = lesson() ? m_editor.texts().value(work().answerPath(*lesson())) : QString();
    const auto done = [this, text](const auto &ended) {
        const auto &[result, saving] = ended.value;
        readProgress();
        if (ended.ok() && result.outcome.status != Status::Cancelled)
            useCase(result.smallestFailure);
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

void Classroom::useCase(const std::optional<FailingCase> &failure)
{
    const bool hadFailed = m_failure.has_value();
    m_failure = failure;
    if (!isLessonCurrent() || (!failure && !hadFailed))
        return;
    Experiment experiment = work().experimentOf(*lesson(), failure);
    applySettings(experiment, m_settings.value_or(Entries()));
    m_workbench.setExperiment(experiment);
}

void Classroom::debugFailure()
{
    if (!m_failure)
        return;
    showAnswer();
    useCase(m_failure);
    emit debugRequested(m_failure->finding);
}

void Classroom::debugAnswer(const Lesson &lesson, const QString &student, const QString &text,
                            const std::optional<FailingCase> &failure)
{
    const QString stem = m_copies.filePath(QFileInfo(HandIn{student}.fileName()).completeBaseName() + u'-' + lesson.id);
    const QString path = stem + lesson.suffix();
    Finding finding = failure ? failure->finding : Finding();
    const bool isWritten = tryTo([&] {
        writeFile(path, text.toUtf8());
        if (lesson.isHostCode)
            return;
        Experiment experiment = lesson.experiment;
        experiment.parameters.insert(failure ? failure->at : lesson.usualCase());
        experiment.seed = failure ? failure->seed : 0;
        attempt([&] { applySettings(experiment, Answer{path, text}.settings(lesson)); });
        experiment.changeFiles([&](QString &file) { file = lesson.experiment.absolute(file); });
        experiment.source = path;
        experiment.title = tr("%1: %2").arg(student, lesson.prose.title);
        writeFile(stem + ".clwb", formatExperiment(experiment).toUtf8());
    });
    if (!isWritten)
        return;
    emit openRequested(lesson.isHostCode ? path : stem + ".clwb");
    if (!lesson.isHostCode)
        emit debugRequested(located(finding, path, finding.line));
}

bool Classroom::runProgram()
{
    if (!isLessonCurrent() || !lesson()->isHostCode)
        return false;
    withAnswer(runHostAnswer, [this](const Result<Recording> &ended) {
        RunRecord record = ended.ok() ? ended.value.record : RunRecord{.outcome = ended.outcome};
        record.experiment = work().experimentPath(*lesson());
        record.title = lesson()->prose.title;
        record.kind = RunKind::HostAnswer;
        // The lesson's panel shows it. In the build log it would lead into the kernel, which is not at fault.
        record.outcome.findings.removeIf([](const Finding &finding) { return finding.is<Mismatched>(); });
        record.build.sources = {{work().answerPath(*lesson()), m_editor.texts().value(work().answerPath(*lesson()))}};
        m_workbench.showRecord(record);
        ended.ok() ? emit programRan(ended.value) : emit refused(ended.outcome);
    });
    return true;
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
    if (lesson() && tryTo([&] { starter = readStarter(lesson()->starterPath()); }))
        replaceAnswer(starter);
}

void Classroom::restorePassed()
{
    if (lesson() && !progress(m_lessonId).passedText.isEmpty())
        replaceAnswer(progress(m_lessonId).passedText);
}

void Classroom::replaceAnswer(const QString &text)
{
    openLesson(m_lessonId);
    if (m_editor.currentPath() != work().answerPath(*lesson()))
        return;
    QTextCursor cursor(m_editor.currentEditor()->document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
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
    HandIn made;
    const bool isSaved = tryTo([&] {
        Entries open;
        const Entries texts = m_editor.texts();
        for (const Lesson &each : std::as_const(m_course.lessons)) {
            if (texts.contains(work().answerPath(each)))
                open[each.id] = texts[work().answerPath(each)];
        }
        made = HandIn::collect(m_course, student, open);
        made.save(path);
    });
    const auto checkAll = [made, path, course = m_course](Session &session, const Job &job, const Control &control) {
        Session apart(session.spec());
        HandIn checked = made;
        Forecast forecast = checkHandIn(apart, course, checked, job.device, probes::requirePeaks, {}, control);
        checked.save(path);
        return forecast;
    };
    const auto done = [this, path](const Result<Forecast> &ended) {
        readProgress();
        emit handedIn(path, ended.value);
    };
    if (isSaved && (!m_workbench.device() || !m_workbench.start({this}, checkAll, done)))
        done({});
    return isSaved;
}

} // namespace clwb
