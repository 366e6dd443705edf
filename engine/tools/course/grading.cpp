// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/grading.h"

#include "engine/base/inputerror.h"
#include "engine/session/devicechoice.h"
#include "engine/tools/course/hostcheck.h"
#include "engine/tools/course/similarity.h"

#include <QFileInfo>
#include <QReadWriteLock>
#include <QThread>

#include <condition_variable>
#include <thread>

namespace clwb::course {
namespace {

struct LessonTooLong {
    qint64 limit = 0;
    CLWB_FINDING("lesson-too-long", Error, limit)
    CLWB_WORDING(Findings::tr("The answer is longer than {limit:bytes}."))
};

struct SandboxLacksDevice {
    QString device;
    CLWB_FINDING("grade-sandbox/device", Error, device)
    CLWB_WORDING(Findings::tr("{device} does not work inside the sandbox, so nothing was graded."),
                 Findings::tr("Raise memory_mib in course.toml, or use a driver that is installed under /usr or /opt."))
};

/// Runs `work`, and stops it after `seconds`. Launches have a limit of their own, but builds and host programs can
/// hang too.
void withinTime(double seconds, const Control &control, LessonResult &result,
                const std::function<void(const Control &)> &work)
{
    std::stop_source stop;
    const std::stop_callback forward(control.stop, [&] { stop.request_stop(); });
    const std::jthread watch([&](const std::stop_token &done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, done, std::chrono::duration<double>(seconds),
                                               [] { return false; });
        stop.request_stop();
    });
    work({stop.get_token()});
    if (result.outcome.status == Status::Cancelled && !control.stop.stop_requested())
        result.outcome = {Status::TimedOut, {LessonTimedOut{seconds}}};
}

/// Shares the answers among threads, each with a trusted worker of its own.
class Grader
{
public:
    Grader(const Course &course, Grades &grades, CheckOptions options, bool partialCredit, const Control &control)
        : m_course(course), m_grades(grades), m_options(std::move(options)), m_partialCredit(partialCredit),
          m_control(control)
    {
        for (const QString &id : std::as_const(grades.lessons)) {
            QHash<QString, qsizetype> taskOf; // The same text gets the same marks.
            for (Graded &entry : grades.entries) {
                if (!entry.handIn.lessons.contains(id))
                    continue;
                const QString source = entry.handIn.lessons[id].source;
                if (!taskOf.contains(source)) {
                    taskOf[source] = std::ssize(m_tasks);
                    m_tasks.push_back({&course.lesson(id), source});
                }
                m_tasks[taskOf[source]].entries.append(&entry);
            }
        }
        // Loading the compiler is a third of the time of an answer, so those of one student share a worker.
        QHash<const Graded *, qsizetype> batchOf;
        for (Task &task : m_tasks) {
            const Graded *owner = task.entries.size() == 1 ? task.entries[0] : nullptr;
            if (!owner || !batchOf.contains(owner)) {
                batchOf[owner] = std::ssize(m_batches);
                m_batches.emplace_back();
            }
            m_batches[batchOf[owner]].append(&task);
        }
    }

    void run(int jobs)
    {
        std::vector<std::unique_ptr<QThread>> threads;
        for (int job = 0; job < std::min<qsizetype>(jobs, std::ssize(m_batches)); ++job)
            threads.emplace_back(QThread::create([this] { work(); }))->start();
        for (const auto &thread : threads)
            thread->wait();
        for (const Task &task : m_tasks) {
            for (Graded *entry : task.entries) {
                entry->results[task.lesson->id] = task.result;
                entry->score += entry->points[task.lesson->id] = m_course.pointsFor(task.lesson->id, task.credit);
            }
        }
    }

private:
    struct Task {
        const Lesson *lesson;
        QString source;
        QList<Graded *> entries;
        LessonResult result;
        double credit = 0;
    };

    void work()
    {
        Session trusted;
        std::map<const Lesson *, Checker> checkers;
        for (qsizetype next = m_next++; next < std::ssize(m_batches); next = m_next++) {
            // The lock outlives the session, so that nothing of these answers is running while another is timed.
            QReadLocker shared(&m_machine);
            Session session(m_options.sandbox.around(trusted.spec()));
            for (Task *task : std::as_const(m_batches.at(next))) {
                if (m_control.stop.stop_requested())
                    return;
                Checker &checker =
                    checkers.try_emplace(task->lesson, trusted, *task->lesson, m_grades.device, m_options)
                        .first->second;
                grade(checker, session, *task, shared);
                task->credit = checker.creditFor(task->result, m_partialCredit, m_control);
                const std::scoped_lock lock(m_reporting);
                ++m_done;
                if (m_control.onProgress)
                    m_control.onProgress({static_cast<double>(m_done), static_cast<double>(m_tasks.size())});
            }
        }
    }

    void grade(Checker &checker, Session &session, Task &task, QReadLocker &shared)
    {
        LessonResult &result = task.result;
        if (task.source.size() > Answer::maxBytes) {
            result.outcome = {Status::BuildFailed, {LessonTooLong{Answer::maxBytes}}};
            return;
        }
        const Answer answer{task.lesson->file(task.lesson->id + task.lesson->suffix()), task.source};
        const double seconds = m_course.limits.seconds;
        withinTime(seconds, m_control, result,
                   [&](const Control &control) { result = checker.checkResults(session, answer, control); });
        if (!result.hasNoFault() || !checker.isTimed())
            return;
        shared.unlock();
        QWriteLocker alone(&m_machine);
        withinTime(seconds, m_control, result,
                   [&](const Control &control) { checker.checkSpeed(session, answer, result, control); });
        alone.unlock();
        shared.relock();
    }

    const Course &m_course;
    const Grades &m_grades;
    CheckOptions m_options;
    bool m_partialCredit;
    const Control &m_control;
    std::vector<Task> m_tasks;
    std::vector<QList<Task *>> m_batches;
    std::atomic<qsizetype> m_next = 0;
    QReadWriteLock m_machine; ///< nothing else runs while an answer is timed
    std::mutex m_reporting;
    qsizetype m_done = 0;
};

void listSimilar(const Course &course, Grades &grades)
{
    for (const QString &id : std::as_const(grades.lessons)) {
        QStringList answers;
        for (const Graded &entry : std::as_const(grades.entries))
            answers.append(entry.handIn.lessons.value(id).source.left(Answer::maxBytes));
        for (const QList<qsizetype> &set : findSimilar(answers, Answer::read(course.lesson(id).starterPath()).text))
            grades.similar.append({id, set});
    }
}

} // namespace

QStringList Grades::studentsOf(const SimilarAnswers &set) const
{
    QStringList students;
    for (const qsizetype index : set.entries)
        students.append(entries[index].handIn.student);
    return students;
}

QStringList lessonNamesIn(const QString &text)
{
    static const QRegularExpression gaps(R"([\s,;]+)");
    return text.split(gaps, Qt::SkipEmptyParts);
}

Grades gradeFolder(const Course &course, const QString &folder, const Device &device, const GradingOptions &options,
                   const Control &control)
{
    // Speed is a ratio on one device, so a course that names it is graded on no other.
    if (!course.device.isEmpty() && candidatesFor(course.device, {device}).isEmpty()) {
        throw InputError(
            Tr::tr("The course is graded on “%1”, not on %2. Change its course.toml or use another --device.")
                .arg(course.device, device.name));
    }
    Grades grades{course.prose.title, device, options.seed};
    QStringList wanted;
    for (const QString &name : options.lessons)
        wanted.append(course.lesson(name).id);
    for (const Lesson &lesson : course.lessons) {
        if (wanted.isEmpty() || wanted.contains(lesson.id)) {
            grades.lessons.append(lesson.id);
            grades.fullScore += course.weightOf(lesson.id);
        }
    }
    for (const Submission &submission : readSubmissions(course, folder, options.roster))
        grades.entries.append({submission});
    const Sandbox sandbox(course.limits, device, {QFileInfo(folder).isDir() ? folder : QString(), course.folder});
    grades.sandbox = sandbox.finding();
    grades.isolated = sandbox.isolates();

    // A sandbox in which the driver does not work would give everyone nothing.
    if (Outcome trial = Session(sandbox.around(WorkerSpec::local())).warmUp(device, {control.stop}); !trial.ok()) {
        if (trial.status != Status::Cancelled)
            trial.findings.prepend(SandboxLacksDevice{device.name});
        throw Failure(trial);
    }
    // Asked for only while an answer is timed, and so by one thread, on a quiet machine.
    std::optional<DevicePeaks> peaks;
    const PeaksSource peaksOnce = [&](const Device &, const Control &own) {
        return *(peaks = peaks ? *peaks : options.peaks(device, own));
    };
    Grader(course, grades, {options.seed, true, sandbox, options.peaks ? peaksOnce : PeaksSource()},
           options.partialCredit || course.partialCredit, control)
        .run(options.jobs);
    if (control.stop.stop_requested())
        throw Failure(Outcome{Status::Cancelled});

    listSimilar(course, grades);
    for (Graded &entry : grades.entries) {
        for (auto result = entry.results.cbegin(); result != entry.results.cend(); ++result) {
            if (result->outcome.status == Status::CheckIncomplete) {
                entry.problem =
                    QString(entry.problem + u' ' +
                            Tr::tr("“%1” could not be checked fully here, and has no marks yet.").arg(result.key()))
                        .trimmed();
                grades.isComplete = entry.isComplete = false;
            }
            for (Finding finding : result->outcome.findings) {
                finding.severity = Severity::Warning;
                const bool isGap = finding.is<LessonResultsOnly>() || finding.is<LessonNoCompiler>() ||
                                   finding.is<LessonBroken>() || finding.is<LessonGoalLowered>();
                if (isGap && std::ranges::count(grades.gaps, finding.id, &Finding::id) == 0)
                    grades.gaps.append(finding);
            }
        }
    }
    return grades;
}

} // namespace clwb::course
