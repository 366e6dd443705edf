// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/grading.h"

#include "engine/base/files.h"
#include "engine/base/inputerror.h"
#include "engine/tools/course/hostcheck.h"
#include "engine/tools/course/trial.h"

#include <QDirIterator>
#include <QLocale>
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

constexpr qsizetype mostHandIns = 10'000;
constexpr qint64 mostHandInBytes = qint64{1} << 30; // of all together, as all are held in memory

QList<Graded> readHandIns(const Course &course, const QString &folder)
{
    if (!QFileInfo(folder).isDir())
        throw InputError(Tr::tr("There is no folder %1.").arg(folder));
    // Learning platforms put each student's upload into a folder of its own, and browsers may add an ending.
    QStringList paths;
    qint64 bytes = 0;
    const QString pattern = QString("*%1").arg(QLatin1StringView(HandIn::suffix));
    for (QDirIterator files(folder, {pattern, pattern + ".*"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        paths.append(files.next());
        // A file that is too large by itself is not read, and costs only its own student.
        bytes += files.fileInfo().size() > maxTextFileBytes ? 0 : files.fileInfo().size();
        if (paths.size() > mostHandIns || bytes > mostHandInBytes) {
            throw InputError(
                Tr::tr("%1 has more than the limit of %2 hand-ins, or of %3 in total.")
                    .arg(folder, QLocale().toString(mostHandIns), QLocale().formattedDataSize(mostHandInBytes, 0)));
        }
    }
    if (paths.isEmpty())
        throw InputError(Tr::tr("%1 has no files named %2.").arg(folder, pattern));
    paths.sort();

    QList<Graded> entries;
    QMap<QString, int> filesOf;
    for (const QString &path : paths) {
        Graded &entry = entries.emplace_back(Graded{QDir(folder).relativeFilePath(path)});
        try {
            entry.handIn = HandIn::load(path);
            ++filesOf[entry.handIn.student.toCaseFolded()];
        } catch (const InputError &error) {
            entry.problem = error.message();
        }
    }
    for (Graded &entry : entries) {
        if (!entry.problem.isEmpty())
            continue;
        QStringList problems;
        QStringList unknown = entry.handIn.lessons.keys();
        unknown.removeIf([&](const QString &id) { return course.indexOf(id) >= 0; });
        if (entry.handIn.course != course.id)
            problems.append(Tr::tr("It was made for the course “%1”.").arg(entry.handIn.course.left(64)));
        if (!unknown.isEmpty())
            problems.append(Tr::tr("The course has no lesson “%1”.").arg(unknown[0].left(64)));
        if (filesOf[entry.handIn.student.toCaseFolded()] > 1)
            problems.append(Tr::tr("Several files have this student's id."));
        entry.problem = problems.join(u' ');
    }
    return entries;
}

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
    Grader(const Course &course, Grades &grades, CheckOptions options, const Control &control)
        : m_course(course), m_grades(grades), m_options(std::move(options)), m_control(control)
    {
        for (const QString &id : std::as_const(grades.lessons)) {
            for (Graded &entry : grades.entries) {
                if (entry.handIn.lessons.contains(id))
                    m_tasks.append({&course.lesson(id), entry.handIn.lessons[id].source, &entry.results[id]});
            }
        }
    }

    void run(int jobs)
    {
        std::vector<std::unique_ptr<QThread>> threads;
        for (int job = 0; job < std::min<qsizetype>(jobs, m_tasks.size()); ++job)
            threads.emplace_back(QThread::create([this] { work(); }))->start();
        for (const auto &thread : threads)
            thread->wait();
    }

private:
    struct Task {
        const Lesson *lesson;
        QString source;
        LessonResult *result;
    };

    void work()
    {
        Session trusted;
        std::optional<Checker> checker;
        const Lesson *current = nullptr;
        for (qsizetype next = m_next++; next < m_tasks.size() && !m_control.stop.stop_requested(); next = m_next++) {
            const Task &task = m_tasks.at(next);
            if (std::exchange(current, task.lesson) != task.lesson)
                checker.emplace(trusted, *task.lesson, m_grades.device, m_options);
            grade(*checker, task);
            const std::scoped_lock lock(m_reporting);
            ++m_done;
            if (m_control.onProgress)
                m_control.onProgress({static_cast<double>(m_done), static_cast<double>(m_tasks.size())});
        }
    }

    void grade(Checker &checker, const Task &task)
    {
        LessonResult &result = *task.result;
        if (task.source.size() > Answer::maxBytes) {
            result.outcome = {Status::BuildFailed, {LessonTooLong{Answer::maxBytes}}};
            return;
        }
        const Answer answer{task.lesson->file("answer" + task.lesson->suffix()), task.source};
        const double seconds = m_course.limits.seconds;
        // The locks outlive the session, so that nothing of this answer is running while another is timed.
        QReadLocker shared(&m_machine);
        std::optional<QWriteLocker> alone;
        Session session(checker.answerSpec());
        withinTime(seconds, m_control, result,
                   [&](const Control &control) { result = checker.checkResults(session, answer, control); });
        if (!result.hasNoFault() || !checker.isTimed())
            return;
        shared.unlock();
        alone.emplace(&m_machine);
        withinTime(seconds, m_control, result,
                   [&](const Control &control) { checker.checkSpeed(session, answer, result, control); });
    }

    const Course &m_course;
    const Grades &m_grades;
    CheckOptions m_options;
    const Control &m_control;
    QList<Task> m_tasks;
    std::atomic<qsizetype> m_next = 0;
    QReadWriteLock m_machine; ///< nothing else runs while an answer is timed
    std::mutex m_reporting;
    qsizetype m_done = 0;
};

} // namespace

Grades gradeFolder(const Course &course, const QString &folder, const Device &device, const GradingOptions &options,
                   const Control &control)
{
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
    grades.entries = readHandIns(course, folder);
    const Sandbox sandbox(course.limits, device, {folder, course.folder});
    grades.sandbox = sandbox.finding();
    grades.isolated = sandbox.isolates();

    // A sandbox in which the driver does not work would give everyone nothing.
    if (Outcome trial = Session(sandbox.around(WorkerSpec::local())).warmUp(device, {control.stop}); !trial.ok()) {
        if (trial.status != Status::Cancelled)
            trial.findings.prepend(SandboxLacksDevice{device.name});
        throw Failure(trial);
    }
    Grader(course, grades, {options.seed, true, sandbox}, control).run(options.jobs);
    if (control.stop.stop_requested())
        throw Failure(Outcome{Status::Cancelled});

    for (Graded &entry : grades.entries) {
        for (auto result = entry.results.cbegin(); result != entry.results.cend(); ++result) {
            entry.score += result->passed() ? course.weightOf(result.key()) : 0;
            if (result->outcome.status == Status::CheckIncomplete) {
                entry.problem =
                    QString(entry.problem + u' ' +
                            Tr::tr("“%1” could not be checked fully here, and has no marks yet.").arg(result.key()))
                        .trimmed();
                grades.isComplete = false;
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
