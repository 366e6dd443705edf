// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/profiler/advice.h"

#include "engine/experiment/modes.h"
#include "engine/session/session.h"

#include <cmath>

namespace clwb {
namespace {

struct LimitLaunches {
    qint64 launches = 0;
    double each = 0;
    qint64 idle = 0, transfers = 0;
    CLWB_FINDING("limit-launches", Note, launches, each, idle, transfers)
    CLWB_WORDING(Findings::tr("Launch overhead limits this run: {launches} launches of {each:time} each. For {idle} % "
                              "of the time nothing runs."),
                 Findings::tr("Give each launch more work: loop inside the kernel, or handle many items at once. If "
                              "this is the limit, a larger size takes about the same time."))
    CLWB_CASE(asRoundTrips, "round-trips",
              Findings::tr("Round trips limit this run: {launches} launches of {each:time} each, with {transfers} "
                           "transfers between them. For {idle} % of the time nothing runs."),
              Findings::tr("Keep the data on the device and move the whole loop there. A faster GPU would not help, as "
                           "each wait costs more than the kernel."))
};

struct TransferBound {
    qint64 share = 0, bytes = 0, moving = 0, kernel = 0;
    CLWB_FINDING("timing-transfer-bound", Note, share, bytes, moving, kernel)
    CLWB_WORDING(Findings::tr("Transfers limit this run: {share} % of its time. Moving {bytes:bytes} takes "
                              "{moving:time}, and the kernels {kernel:time}."),
                 Findings::tr("Do more with the data while it is on the device, or move less. Pinned or mapped memory "
                              "may make the transfers cheaper."))
};

struct LimitWorkItems {
    QString kernel;
    qint64 items = 0, wanted = 0, groups = 0, units = 0;
    CLWB_FINDING("limit-work-items", Note, kernel, items, wanted, groups, units)
    CLWB_WORDING(
        Findings::tr("Too few work-items: {kernel} has {items}, and this device needs about {wanted} to be busy."),
        Findings::tr("Use a larger problem, or give each work-item less work. If this is the limit, a larger size "
                     "takes about the same time."))
    CLWB_CASE(
        asGroups, "groups",
        Findings::tr(
            "Too few groups: {kernel} has {groups} for {units} compute units, and each group runs on only one unit."),
        Findings::tr("Make the groups smaller."))
};

struct LimitGroupSize {
    QString kernel;
    qint64 size = 0, multiple = 0, used = 0;
    CLWB_FINDING("limit-group-size", Note, kernel, size, multiple, used)
    CLWB_WORDING(Findings::tr("A poor group size: {kernel} has groups of {size}, and the device works in sets of "
                              "{multiple}, so at most {used} % of its lanes are used."),
                 Findings::tr("Make the group size a multiple of {multiple}."))
};

struct LimitMemory {
    double byteRate = 0, memory = 0, bytePeak = 0;
    CLWB_FINDING("limit-memory", Note, byteRate, memory, bytePeak)
    CLWB_WORDING(Findings::tr("Memory limits the kernel: it moves {byteRate:prefixed}B/s, {memory} % of the measured "
                              "peak of {bytePeak:prefixed}B/s. Data that fits a cache can exceed that peak."),
                 Findings::tr("Only moving fewer bytes can gain much: use smaller types, or do more work on each value "
                              "that is read. If this is the limit, the time is proportional to the bytes at large "
                              "sizes."))
};

struct LimitArithmetic {
    double operationRate = 0, arithmetic = 0, operationPeak = 0;
    CLWB_FINDING("limit-arithmetic", Note, operationRate, arithmetic, operationPeak)
    CLWB_WORDING(Findings::tr("Arithmetic limits the kernel: it does {operationRate:prefixed}op/s, {arithmetic} % of "
                              "the measured peak of {operationPeak:prefixed}op/s."),
                 Findings::tr("Do fewer operations, or cheaper ones such as native_ functions. If this is the limit, "
                              "the time is proportional to the operations at large sizes."))
};

struct LimitUnknown {
    double memory = 0, arithmetic = 0;
    CLWB_FINDING("limit-unknown", Note, memory, arithmetic)
    CLWB_WORDING(Findings::tr("The kernel reaches neither limit: {memory} % of the measured bandwidth and {arithmetic} "
                              "% of the arithmetic peak."),
                 Findings::tr("It probably spends its time waiting. The line profile (F4, or --lines) shows where. "
                              "Other group sizes may help too."))
    CLWB_CASE(
        asFlat, "flat",
        Findings::tr("The kernel reaches neither limit: {memory} % of the measured bandwidth and {arithmetic} "
                     "% of the arithmetic peak."),
        Findings::tr("No single line shows a known cause. Try other group sizes, or more results for each work-item."))
    CLWB_CASE(asPeaks, "peaks",
              Findings::tr("This device's peaks are needed to tell whether memory or arithmetic limits the kernel."),
              Findings::tr("Measure them under Machine > Peak speeds, or with clwb peaks."))
};

struct LimitSmallItems {
    QString kernel;
    double operations = 0;
    CLWB_FINDING("limit-small-items", Note, kernel, operations)
    CLWB_WORDING(
        Findings::tr("A work-item of {kernel} does only about {operations} operations, so a CPU spends much of "
                     "its time on ids, conditions and indices."),
        Findings::tr("Let each work-item loop over a whole row along dimension 0, and make the launch smaller "
                     "by that. The compiler can then use vector instructions."))
};

struct FitsCache {
    qint64 bytes = 0, cache = 0;
    CLWB_FINDING("cache-warm", Note, bytes, cache)
    CLWB_WORDING(Findings::tr("All buffers, {bytes:bytes}, fit the device's cache of {cache:bytes}, so the kernel may "
                              "be faster here than on fresh data."),
                 Findings::tr("To see, choose Run > Run with a Cold Cache, or add --cold-cache."))
};

struct Throttled {
    double slower = 0, from = 0, to = 0;
    CLWB_FINDING("limit-throttling", Note, slower, from, to)
    CLWB_WORDING(
        Findings::tr(
            "The last repeats took {slower} % longer than the first. The device may be slowing down as it warms up."),
        Findings::tr("Let it cool, or fix its clock, before you trust a difference."))
    CLWB_CASE(asClock, "clock", Findings::tr("The device's clock fell from {from} to {to} MHz during the run."),
              Findings::tr("Let it cool, or fix its clock, before you trust a difference."))
};

struct LimitNoise {
    double spread = 0;
    qint64 repeats = 0;
    double least = 0, most = 0;
    CLWB_FINDING("limit-noise", Note, spread, repeats, least, most)
    CLWB_WORDING(
        Findings::tr("The times are noisy: ±{spread} % over {repeats} repeats, from {least:time} to {most:time}."),
        Findings::tr("Close other programs, and use more repeats or a larger size before you trust a difference."))
};

qint64 productOf(const QList<qint64> &sizes)
{
    return std::accumulate(sizes.begin(), sizes.end(), qint64{1}, std::multiplies<>());
}

class Adviser
{
public:
    Adviser(const Profile &profile, const Device &device, const std::optional<DevicePeaks> &peaks)
        : m_profile(profile), m_record(profile.record), m_repeat(profile.repeat), m_device(device), m_peaks(peaks),
          m_kernelNs(profile.timing.kernel.median())
    {
        m_canRerun = m_record.kind == RunKind::Experiment &&
                     attempt([&] { m_experiment = parseExperiment(m_record.settings, m_record.experiment); }).ok() &&
                     m_experiment.workload.isEmpty();
        double longest = -1;
        for (const StageTiming &stage : profile.timing.stages) {
            (stage.kind == CommandKind::Kernel ? m_launches : m_transfers) += stage.commands;
            const auto shape = std::ranges::find(m_record.launches, stage.label, &LaunchShape::kernel);
            if (stage.kind == CommandKind::Kernel && shape != m_record.launches.end() && stage.ns.median() > longest)
                std::tie(m_main, longest) = std::pair(*shape, stage.ns.median());
        }
    }

    QList<Advice> advice;

    void checkLaunches()
    {
        const qint64 idle = m_repeat[Activity::Waiting] + m_repeat[Activity::Gap];
        const double eachNs = m_kernelNs / static_cast<double>(std::max<qint64>(m_launches, 1));
        // Events include a few microseconds of the launch itself, so such a kernel is overhead even in a busy queue.
        const bool tiny = eachNs < 10e3 || (eachNs < 200e3 && idle > m_repeat[Activity::Kernel]);
        if (m_launches < 20 || !tiny)
            return;
        const LimitLaunches limit{m_launches, eachNs, percent(idle), m_transfers};
        // Transfers only suggest that the host waits. A recording has seen whether it does.
        const QList<Finding> &seen = m_record.outcome.findings;
        const bool waits = m_record.kind == RunKind::Recording
                               ? std::ranges::any_of(seen, &Finding::hasIdOf<TransferBound>)
                               : 2 * m_transfers >= m_launches;
        add(waits ? limit.asRoundTrips() : limit, sizes());
    }

    void checkTransfers()
    {
        const qint64 moving = m_repeat[Activity::Upload] + m_repeat[Activity::Download];
        if (moving <= m_repeat[Activity::Kernel] || 4 * moving < m_repeat.total())
            return;
        qint64 bytes = 0;
        for (const StageTiming &stage : m_profile.timing.stages)
            bytes += stage.bytes;
        add(TransferBound{percent(moving), bytes, moving, m_repeat[Activity::Kernel]},
            {{"@memory", memoryModesOf(m_device)}});
    }

    void checkWorkItems()
    {
        const qint64 units = m_device.number("CL_DEVICE_MAX_COMPUTE_UNITS");
        const qint64 items = productOf(m_main.global);
        const qint64 groups = m_main.local.isEmpty() ? items : items / std::max<qint64>(productOf(m_main.local), 1);
        // A GPU hides its waits behind other work-items, a few hundred for each unit.
        const qint64 wanted = m_device.type == "gpu" ? 256 * units : units;
        if (m_main.global.isEmpty() || items == 0 || (items >= wanted && groups >= units))
            return;
        const LimitWorkItems limit{m_main.kernel, items, wanted, groups, units};
        add(items >= wanted ? limit.asGroups() : limit, items >= wanted ? groupSizes() : sizes());
    }

    void checkGroupSize()
    {
        const KernelInfo *kernel = m_record.build.kernel(m_main.kernel);
        const qint64 size = productOf(m_main.local);
        if (!kernel || m_main.local.isEmpty() || kernel->groupMultiple < 2 || productOf(m_main.global) <= size)
            return;
        const qint64 occupied = (size + kernel->groupMultiple - 1) / kernel->groupMultiple * kernel->groupMultiple;
        if (10 * size < 8 * occupied)
            add(LimitGroupSize{m_main.kernel, size, kernel->groupMultiple, 100 * size / occupied}, groupSizes());
    }

    void checkRoofs(const WorkCounts &counted)
    {
        const double bytes = m_record.bytes > 0 ? m_record.bytes : counted.bytes;
        const double operations = m_record.operations > 0 ? m_record.operations : counted.operations;
        if ((bytes <= 0 && operations <= 0) || m_kernelNs <= 0 || m_device.name.isEmpty() ||
            !m_experiment.workload.isEmpty())
            return;
        if (!m_peaks) {
            advice.append({LimitUnknown{}.asPeaks(), {}, true});
            return;
        }
        const double byteRate = bytes / m_kernelNs * 1e9;
        const double operationRate = operations / m_kernelNs * 1e9;
        const double memory = byteRate / std::max(m_peaks->bytesPerSecond, 1.0);
        const double arithmetic = operationRate / std::max(m_peaks->operationsPerSecond, 1.0);
        const double eachItem =
            operations / static_cast<double>(std::max<qint64>(m_launches * productOf(m_main.global), 1));
        const LimitUnknown unknown{std::round(100 * memory), std::round(100 * arithmetic)};
        if (memory >= std::max(arithmetic, 0.5))
            add(LimitMemory{byteRate, std::round(100 * memory), m_peaks->bytesPerSecond}, sizes());
        else if (arithmetic >= 0.5)
            add(LimitArithmetic{operationRate, std::round(100 * arithmetic), m_peaks->operationsPerSecond}, sizes());
        else if (!advice.isEmpty() || counted.hasLineAdvice)
            return;
        else if (counted.areKnown() && m_device.type == "cpu" && eachItem >= 1 && eachItem <= 32 && m_kernelNs > 1e6)
            add(LimitSmallItems{m_main.kernel, std::round(eachItem)}, {});
        else
            add(counted.areKnown() ? unknown.asFlat() : unknown, groupSizes());
    }

    /// It matters only where the kernel moves data about as fast as memory could.
    void checkCache()
    {
        qint64 bytes = 0;
        for (const ResultBuffer &buffer : m_record.buffers)
            bytes += buffer.shape.bytes();
        const qint64 cache = m_device.number("CL_DEVICE_GLOBAL_MEM_CACHE_SIZE");
        const bool isFast = m_peaks && static_cast<double>(bytes) / m_kernelNs * 1e9 > m_peaks->bytesPerSecond / 2;
        if (isFast && bytes <= cache && !contains<CacheWasCold>(m_record.outcome.findings))
            add(FitsCache{bytes, cache}, {});
    }

    void checkThrottling()
    {
        double highest = 0;
        double last = 0;
        for (const LoadSample &sample : m_record.load) {
            last = sample.computing > 50 ? sample.clockMhz : last;
            highest = std::max(highest, last);
        }
        if (last > 0 && last < 0.9 * highest)
            return add(Throttled{0, highest, last}.asClock(), {});
        // Chance seldom makes each of the last third slower than all of the first.
        const QList<qint64> &all = m_profile.timing.kernel.values;
        const Samples early{all.first(all.size() / 3)};
        const Samples late{all.last(all.size() / 3)};
        if (all.size() >= 9 && m_kernelNs * static_cast<double>(all.size()) > 0.5e9 && late.min() > 1.1 * early.max())
            add(Throttled{std::round(100 * (late.median() / early.median() - 1))}, {});
    }

    void checkNoise()
    {
        const Samples &samples = m_profile.timing.kernel;
        if (samples.values.size() >= 3 && samples.spread() > 0.1 * m_kernelNs) {
            const QString more = QString::number(std::min<qsizetype>(5 * samples.values.size(), 500));
            add(LimitNoise{std::round(100 * samples.spread() / m_kernelNs), samples.values.size(), samples.min(),
                           samples.max()},
                {{"@repeat", {QString::number(samples.values.size()), more}}});
        }
    }

private:
    void add(const Finding &finding, const QList<Axis> &proof)
    {
        advice.append({finding, m_canRerun ? proof : QList<Axis>()});
    }

    qint64 percent(qint64 ns) const { return 100 * ns / std::max<qint64>(m_repeat.total(), 1); }

    /// Round the present size.
    QList<Axis> sizes() const
    {
        const QString name = sizeParameterOf(m_experiment);
        const qint64 size = m_experiment.parameters.value(name).toLongLong();
        Axis axis{name};
        for (const qint64 value : {size / 8, size / 4, size / 2, size, 2 * size, 4 * size}) {
            if (value > 0)
                axis.values.append(QString::number(value));
        }
        return axis.values.isEmpty() ? QList<Axis>() : QList{axis};
    }

    /// The present one, and the squares and rows of powers of two that divide the launch; by its parameter, where it
    /// has one.
    QList<Axis> groupSizes() const
    {
        const KernelInfo *kernel = m_record.build.kernel(m_main.kernel);
        const QString named = splitList(m_experiment.steps.value(0).local).value(0).trimmed();
        const bool byParameter = m_experiment.parameters.contains(named);
        if (!kernel || m_main.global.isEmpty() ||
            (!byParameter && (!kernel->requiredGroupSize.isEmpty() || m_experiment.steps.size() > 1)))
            return {};
        const qsizetype sides = std::min<qsizetype>(m_main.global.size(), 2);
        const qint64 limit = std::min<qint64>(
            byParameter ? m_device.number("CL_DEVICE_MAX_WORK_GROUP_SIZE") : kernel->maxGroupSize, 1024);
        Axis axis{byParameter ? named : QString("@local")};
        for (qint64 side = 1; productOf(QList<qint64>(sides, side)) <= limit; side *= 2) {
            QStringList group(sides, QString::number(side));
            group.resize(m_main.global.size(), "1");
            if (byParameter ||
                std::ranges::all_of(m_main.global.mid(0, sides), [side](qint64 size) { return size % side == 0; }))
                axis.values.append(byParameter ? group[0] : group.join(u'x'));
        }
        if (byParameter)
            return {axis};
        const auto addGroup = [&](QList<qint64> group) {
            group.resize(m_main.global.size(), 1);
            QStringList sides;
            std::ranges::transform(group, std::back_inserter(sides), [](qint64 side) { return QString::number(side); });
            axis.values.append(sides.join(u'x'));
        };
        for (qint64 row = 32; row <= limit && m_main.global[0] % row == 0; row *= 2)
            addGroup({row});
        if (!m_main.local.isEmpty())
            addGroup(m_main.local);
        axis.values.removeDuplicates();
        return {axis};
    }

    const Profile &m_profile;
    const RunRecord &m_record;
    const Breakdown &m_repeat;
    const Device &m_device;
    const std::optional<DevicePeaks> &m_peaks;
    double m_kernelNs;
    Experiment m_experiment;
    bool m_canRerun = false;
    qint64 m_launches = 0;
    qint64 m_transfers = 0;
    LaunchShape m_main; ///< of the kernel that takes longest
};

} // namespace

QList<Advice> advise(const Profile &profile, const Device &device, const std::optional<DevicePeaks> &peaks,
                     const WorkCounts &counts)
{
    // A wrong kernel has a greater problem than its speed.
    if (!profile.record.outcome.ok() || profile.timing.kernel.isEmpty())
        return {};
    Adviser adviser(profile, device, peaks);
    adviser.checkLaunches();
    adviser.checkWorkItems();
    adviser.checkGroupSize();
    adviser.checkRoofs(counts);
    adviser.checkTransfers();
    adviser.checkCache();
    adviser.checkThrottling();
    adviser.checkNoise();
    // What holds up the whole run comes before what holds up its kernel.
    std::ranges::stable_partition(adviser.advice, [](const Advice &each) {
        return each.finding.is<LimitLaunches>() || each.finding.is<TransferBound>();
    });
    return adviser.advice;
}

} // namespace clwb
