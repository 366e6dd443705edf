// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/driver/driver.h"

#include "engine/workloads/rc5/driver/selftest.h"
#include "engine/workloads/rc5/shared/messages.h"

namespace clwb::rc5 {
namespace {

constexpr int defaultRepeats = 5;
/// How long each core is timed to choose one for a search.
constexpr double choosingSeconds = 0.1;
/// Another group size must be this much faster, or noise would choose.
constexpr double worthwhileGain = 1.005;
/// A search may last for days, so its record holds only the first minute or so.
constexpr qsizetype recordedCommands = 3600;
// The keys of one repeat of the check, for each compute unit. They do not follow the speed, so that times compare.
constexpr quint64 cpuCheckKeys = quint64{1} << 17;
constexpr quint64 gpuCheckKeys = quint64{1} << 21;

/// A core's self-test and speed.
struct Trial {
    CoreReport report;
    Finding fault;        ///< why it did not pass
    bool hearsay = false; ///< the client remembers it, and this worker has not tested the core
};

/// The trials on this device, for as long as the program stays the same.
QMap<QString, Trial> &rememberedTrials(const RunRequest &request)
{
    static QMap<QString, std::pair<ProgramSource, QMap<QString, Trial>>> byDevice;
    auto &[program, trials] = byDevice[request.device];
    if (std::exchange(program, request.program) != request.program)
        trials.clear();
    return trials;
}

double secondsOf(const QElapsedTimer &clock)
{
    return static_cast<double>(std::max<qint64>(clock.nsecsElapsed(), 1)) / 1e9;
}

class Driver
{
public:
    explicit Driver(WorkloadRun &run);

    void work();

private:
    void check();
    void search();
    void chooseCore();
    void adoptKnownRates();
    void chooseGroupSize(CoreReport &fastest);
    Trial trialOf(const QString &name, qint64 groupSize = 0);
    QList<qint64> measure(Core &core, double seconds);
    Hits recordedLaunch(Core &core, const KnownBlock &known, const KeyRange &stretch);
    void publish(double done, double total);

    WorkloadRun &m_run;
    const Settings m_settings;
    const KnownBlock m_sample = practiceContest().known();
    QStringList m_names;
    Results m_results;
};

Driver::Driver(WorkloadRun &run) : m_run(run), m_settings(run.request.settings.as<Settings>()), m_names(coreNames(run))
{
    if (m_names.isEmpty())
        throw Failure(Status::InvalidLaunch, NoCore{});
    if (m_settings.core.isEmpty()) {
        // Their tables would take gigabytes of a GPU's memory, for nothing.
        if (!run.device.isCpu && m_names.contains("vector"))
            m_names.removeIf([](const QString &name) { return name.startsWith("vector-"); });
        return;
    }
    if (!m_names.contains(m_settings.core)) {
        throw Failure(Status::BadInput, NoCore{m_settings.core, m_names}.asName());
    }
    m_names = QStringList{m_settings.core};
}

void Driver::work()
{
    m_run.profiler.setRepeat(Profiler::unrecorded);
    try {
        if (m_settings.task == Task::Search)
            adoptKnownRates();
        if (m_settings.task == Task::Check)
            check();
        else
            chooseCore();
        if (m_settings.task == Task::Search && !m_results.core.isEmpty())
            search();
    } catch (const WrongAnswer &wrong) {
        m_run.record.outcome.findings.append(wrong.finding);
        m_run.record.verdict = Verdict::Wrong;
        // It passed its self-test and went wrong in the search. The next search must not choose it.
        if (!m_results.core.isEmpty())
            rememberedTrials(m_run.request)[m_results.core] = {{m_results.core}, wrong.finding};
    }
    m_run.record.results = m_results;
}

void Driver::publish(double done, double total)
{
    m_run.record.results = m_results;
    m_run.channel.report({done, total, m_run.record.results});
}

void Driver::check()
{
    std::vector<Core> passed;
    for (const QString &name : m_names) {
        Core core(m_run, name);
        m_results.cores.append({name});
        try {
            selfTest(core);
            m_results.cores.last().passed = true;
            passed.push_back(core);
        } catch (const WrongAnswer &wrong) {
            m_run.record.outcome.findings.append(wrong.finding);
        }
    }
    m_run.record.verdict = std::ssize(passed) == m_names.size() ? Verdict::Correct : Verdict::Wrong;

    const quint64 keys =
        (m_run.device.isCpu ? cpuCheckKeys : gpuCheckKeys) * m_run.device.device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>();
    m_run.record.operations = static_cast<double>(keys * passed.size());
    const int repeats = m_run.request.repeats.value_or(defaultRepeats);
    for (int repeat = Command::warmUp; repeat < repeats; ++repeat) {
        publish(repeat + 1, repeats + 1);
        m_run.profiler.setRepeat(repeat);
        for (Core &core : passed) {
            for (KeyRange rest{0, keys}; !rest.isEmpty();) {
                const KeyRange stretch = core.nextStretch(rest);
                core.launch(m_sample, stretch);
                rest = rest.after(stretch.count);
            }
        }
    }
}

/// A rate holds from one run to the next, but the core that is about to search is tested in every worker. If that
/// fails, nothing that was remembered is believed.
void Driver::adoptKnownRates()
{
    QMap<QString, Trial> &trials = rememberedTrials(m_run.request);
    for (const CoreReport &known : m_settings.known) {
        if (known.passed && known.keysPerSecond() > 0 && !trials.contains(known.name))
            trials[known.name] = {known, {}, true};
    }
    const auto rateOf = [&](const QString &name) { return trials.value(name).report.keysPerSecond(); };
    const auto fastest = trials.find(std::ranges::max(m_names, {}, rateOf));
    if (fastest == trials.end() || !fastest->hearsay)
        return;
    try {
        Core core(m_run, fastest->report.name, fastest->report.groupSize);
        selfTest(core);
        fastest->hearsay = false;
    } catch (const WrongAnswer &) {
        trials.clear();
    } catch (const cl::Error &) {
        trials.clear();
    }
}

void Driver::chooseCore()
{
    QMap<QString, Trial> &trials = rememberedTrials(m_run.request);
    QList<Finding> faults;
    std::optional<cl::Error> refusal;
    for (const QString &name : m_names) {
        publish(static_cast<double>(m_results.cores.size()),
                m_settings.task == Task::Benchmark ? static_cast<double>(m_names.size()) : 0);
        Trial trial{{name}};
        try {
            const bool known = m_settings.task == Task::Search && trials.contains(name);
            trials[name] = trial = known ? trials[name] : trialOf(name);
        } catch (const cl::Error &error) {
            // A small device may lack the resources for one core and still run the others.
            refusal = error;
            trial.fault = CoreRefused{name, QString::fromUtf8(error.what()), error.err()};
        }
        m_results.cores.append(trial.report);
        if (!trial.report.passed)
            faults.append(trial.fault);
    }

    CoreReport &fastest = *std::ranges::max_element(m_results.cores, {}, &CoreReport::keysPerSecond);
    for (Finding &fault : faults)
        fault.severity = fastest.passed ? Severity::Warning : Severity::Error;
    m_run.record.outcome.findings += faults;
    if (!fastest.passed && refusal)
        throw cl::Error(*refusal);
    m_run.record.verdict = fastest.passed ? Verdict::Correct : Verdict::Wrong;
    if (!fastest.passed)
        return;
    if (fastest.groupSize == 0) {
        chooseGroupSize(fastest);
        trials[fastest.name].report = fastest;
    }
    m_results.core = fastest.name;
    m_results.keysPerSecond = fastest.keysPerSecond();
}

void Driver::chooseGroupSize(CoreReport &fastest)
{
    const Core usual(m_run, fastest.name);
    qint64 best = usual.groupSize();
    for (const qint64 size : usual.otherGroupSizes()) {
        try {
            // One that fails its self-test in this shape has no rate.
            const CoreReport other = trialOf(fastest.name, size).report;
            if (other.keysPerSecond() > worthwhileGain * fastest.keysPerSecond()) {
                fastest = other;
                best = size;
            }
        } catch (const cl::Error &) {
            continue; // The device lacks the resources for this shape.
        }
    }
    fastest.groupSize = best;
}

Trial Driver::trialOf(const QString &name, qint64 groupSize)
{
    const double seconds =
        m_settings.task == Task::Benchmark ? m_settings.seconds / static_cast<double>(m_names.size()) : choosingSeconds;
    m_run.profiler.setRepeat(Profiler::unrecorded);
    try {
        Core core(m_run, name, groupSize);
        selfTest(core);
        core.calibrate(m_sample);
        return {{name, true, measure(core, seconds)}};
    } catch (const WrongAnswer &wrong) {
        return {{name}, wrong.finding};
    }
}

QList<qint64> Driver::measure(Core &core, double seconds)
{
    QList<qint64> rates;
    for (double spent = 0; rates.isEmpty() || spent < seconds;) {
        const KeyRange stretch = core.nextStretch({0, allKeys});
        QElapsedTimer clock;
        clock.start();
        if (m_settings.task == Task::Benchmark)
            recordedLaunch(core, m_sample, stretch);
        else
            core.launch(m_sample, stretch);
        const double took = secondsOf(clock);
        rates.append(std::max<qint64>(qRound64(stretch.count.toDouble() / took), 1));
        spent += took;
    }
    return rates;
}

/// The launches differ in size, so all of them together are one repeat.
Hits Driver::recordedLaunch(Core &core, const KnownBlock &known, const KeyRange &stretch)
{
    const bool room = m_run.record.commands.size() < recordedCommands;
    m_run.profiler.setRepeat(room ? 0 : Profiler::unrecorded);
    if (room)
        m_run.record.operations += stretch.count.toDouble();
    return core.launch(known, stretch);
}

void Driver::search()
{
    const KeyRange &range = m_settings.search.range;
    Core core(m_run, m_results.core, std::ranges::find(m_results.cores, m_results.core, &CoreReport::name)->groupSize);
    m_results.keysPerSecond = 0;
    QElapsedTimer clock;
    clock.start();
    // The checkpoint moves only once a launch's hits are confirmed. One that is stopped or killed is done again.
    while (m_results.searched < range.count && !m_results.key) {
        publish(m_results.searched.toDouble(), range.count.toDouble());
        const KeyRange stretch = core.nextStretch(range.after(m_results.searched));
        const Hits hits = recordedLaunch(core, m_settings.search.known(), stretch);
        m_results.searched = m_results.searched + stretch.count;
        m_results.keysPerSecond = m_results.searched.toDouble() / secondsOf(clock);
        m_results.chanceHits += hits.chance;
        if (!hits.keys.isEmpty()) {
            m_results.key = hits.keys.first();
            m_results.searched = hits.keys.first() - range.start + 1;
        }
    }
}

} // namespace

void drive(WorkloadRun &run)
{
    Driver(run).work();
}

} // namespace clwb::rc5
