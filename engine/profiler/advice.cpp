// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/profiler/advice.h"

#include "engine/client/session.h"
#include "engine/experiment/modes.h"

#include <cmath>

namespace clwb {
namespace {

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
        m_canRerun = !m_record.customJob &&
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
        QCborMap about = {
            {"launches", m_launches}, {"each", eachNs}, {"idle", percent(idle)}, {"transfers", m_transfers}};
        // Transfers only suggest that the host waits. A recording has seen whether it does.
        const QList<Finding> &seen = m_record.outcome.findings;
        if (m_record.details.contains(QString("recording"))
                ? std::ranges::count(seen, QString("timing-transfer-bound"), &Finding::id) > 0
                : 2 * m_transfers >= m_launches)
            about.insert(QString("case"), QString("round-trips"));
        add("limit-launches", about, sizes());
    }

    void checkTransfers()
    {
        const qint64 moving = m_repeat[Activity::Upload] + m_repeat[Activity::Download];
        if (moving <= m_repeat[Activity::Kernel] || 4 * moving < m_repeat.total())
            return;
        qint64 bytes = 0;
        for (const StageTiming &stage : m_profile.timing.stages)
            bytes += stage.bytes;
        add("timing-transfer-bound",
            {{"share", percent(moving)}, {"moving", moving}, {"kernel", m_repeat[Activity::Kernel]}, {"bytes", bytes}},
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
        QCborMap about = {
            {"kernel", m_main.kernel}, {"items", items}, {"groups", groups}, {"units", units}, {"wanted", wanted}};
        if (items >= wanted)
            about.insert(QString("case"), QString("groups"));
        add("limit-work-items", about, items >= wanted ? groupSizes() : sizes());
    }

    void checkGroupSize()
    {
        const KernelInfo *kernel = m_record.build.kernel(m_main.kernel);
        const qint64 size = productOf(m_main.local);
        if (!kernel || m_main.local.isEmpty() || kernel->groupMultiple < 2 || productOf(m_main.global) <= size)
            return;
        const qint64 occupied = (size + kernel->groupMultiple - 1) / kernel->groupMultiple * kernel->groupMultiple;
        if (10 * size < 8 * occupied)
            add("limit-group-size",
                {{"kernel", m_main.kernel},
                 {"size", size},
                 {"multiple", kernel->groupMultiple},
                 {"used", 100 * size / occupied}},
                groupSizes());
    }

    void checkRoofs()
    {
        if ((m_record.bytes <= 0 && m_record.operations <= 0) || m_kernelNs <= 0 || m_device.name.isEmpty() ||
            !m_experiment.workload.isEmpty())
            return;
        if (!m_peaks) {
            advice.append({{"limit-unknown", {{"case", "peaks"}}, Severity::Note}, {}, true});
            return;
        }
        const double byteRate = m_record.bytes / m_kernelNs * 1e9;
        const double operationRate = m_record.operations / m_kernelNs * 1e9;
        const double memory = byteRate / std::max(m_peaks->bytesPerSecond, 1.0);
        const double arithmetic = operationRate / std::max(m_peaks->operationsPerSecond, 1.0);
        const QCborMap about = {{"memory", std::round(100 * memory)},
                                {"arithmetic", std::round(100 * arithmetic)},
                                {"byteRate", byteRate},
                                {"bytePeak", m_peaks->bytesPerSecond},
                                {"operationRate", operationRate},
                                {"operationPeak", m_peaks->operationsPerSecond}};
        if (std::max(memory, arithmetic) >= 0.5)
            add(memory >= arithmetic ? "limit-memory" : "limit-arithmetic", about, sizes());
        else if (advice.isEmpty())
            add("limit-unknown", about, groupSizes());
    }

    void checkNoise()
    {
        const Samples &samples = m_profile.timing.kernel;
        if (samples.values.size() >= 3 && samples.spread() > 0.1 * m_kernelNs) {
            const QString more = QString::number(std::min<qsizetype>(5 * samples.values.size(), 500));
            add("limit-noise",
                {{"spread", std::round(100 * samples.spread() / m_kernelNs)},
                 {"least", samples.min()},
                 {"most", samples.max()},
                 {"repeats", samples.values.size()}},
                {{"@repeat", {QString::number(samples.values.size()), more}}});
        }
    }

private:
    void add(const char *id, const QCborMap &about, const QList<SweepAxis> &proof)
    {
        advice.append({{QLatin1StringView(id), about, Severity::Note}, m_canRerun ? proof : QList<SweepAxis>()});
    }

    qint64 percent(qint64 ns) const { return 100 * ns / std::max<qint64>(m_repeat.total(), 1); }

    /// Round the present size.
    QList<SweepAxis> sizes() const
    {
        const QString name = sizeParameterOf(m_experiment);
        const qint64 size = m_experiment.parameters.value(name).toLongLong();
        SweepAxis axis{name};
        for (const qint64 value : {size / 8, size / 4, size / 2, size, 2 * size, 4 * size}) {
            if (value > 0)
                axis.values.append(QString::number(value));
        }
        return axis.values.isEmpty() ? QList<SweepAxis>() : QList{axis};
    }

    /// The present one, and the powers of two that divide the launch; by its parameter, where it has one.
    QList<SweepAxis> groupSizes() const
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
        SweepAxis axis{byParameter ? named : QString("@local")};
        for (qint64 side = 1; productOf(QList<qint64>(sides, side)) <= limit; side *= 2) {
            QStringList group(sides, QString::number(side));
            group.resize(m_main.global.size(), "1");
            if (byParameter ||
                std::ranges::all_of(m_main.global.mid(0, sides), [side](qint64 size) { return size % side == 0; }))
                axis.values.append(byParameter ? group[0] : group.join(u'x'));
        }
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

QList<Advice> advise(const Profile &profile, const Device &device, const std::optional<DevicePeaks> &peaks)
{
    // A wrong kernel has a greater problem than its speed.
    if (!profile.record.outcome.ok() || profile.timing.kernel.isEmpty())
        return {};
    Adviser adviser(profile, device, peaks);
    adviser.checkLaunches();
    adviser.checkWorkItems();
    adviser.checkGroupSize();
    adviser.checkRoofs();
    adviser.checkTransfers();
    adviser.checkNoise();
    // What holds up the whole run comes before what holds up its kernel.
    std::ranges::stable_partition(adviser.advice, [](const Advice &each) {
        return each.finding.id == "limit-launches" || each.finding.id == "timing-transfer-bound";
    });
    return adviser.advice;
}

} // namespace clwb
