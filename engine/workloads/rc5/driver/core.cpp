// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/driver/core.h"

#include <QRegularExpression>

#include <cmath>

namespace clwb::rc5 {
namespace {

const QString kernelPrefix = "rc5_";

/// Far below any display's watchdog, and long enough that the gaps between launches cost next to nothing.
constexpr double launchSeconds = 0.05;
constexpr quint64 maxRows = quint64{1} << 28;
/// The time of a short launch says little, so the next one is at most this many times as large.
constexpr double maxGrowth = 8;

// The usual one comes first. A CPU runs a whole group on one thread, so small ones share the work out evenly.
const QList<qint64> cpuGroupSizes = {16, 64};
const QList<qint64> gpuGroupSizes = {128, 64, 256, 512};
constexpr cl_uint2 noHits{};

cl_uint2 wordsOf(Block block)
{
    return {{block.a, block.b}};
}

} // namespace

QStringList coreNames(const WorkloadRun &run)
{
    const QStringList kernels = kernelNames(run.program);
    QMultiMap<qsizetype, QString> byPosition;
    for (const QString &kernel : kernels) {
        if (!kernel.startsWith(kernelPrefix))
            continue;
        const QRegularExpression declaration(QRegularExpression::escape(kernel) + R"(\b)");
        byPosition.insert(run.request.program.text.indexOf(declaration),
                          kernel.mid(kernelPrefix.size()).replace(u'_', u'-'));
    }
    return byPosition.values();
}

Core::Core(WorkloadRun &run, const QString &name, qint64 groupSize)
    : m_profiler(run.profiler), m_name(name),
      m_kernel(run.program, qUtf8Printable(kernelPrefix + QString(name).replace(u'-', u'_'))),
      m_buffer(run.device.context, CL_MEM_READ_WRITE, sizeof m_hits)
{
    const cl::Device &device = run.device.device;
    const size_t required = requiredGroupLength(m_kernel, device);
    const size_t largest = longestGroup(m_kernel, device);
    const QList<qint64> &sizes = run.device.isCpu ? cpuGroupSizes : gpuGroupSizes;
    m_groupSize = required > 0 ? required : std::min<size_t>(groupSize > 0 ? groupSize : sizes[0], largest);
    for (const qint64 size : sizes) {
        if (required == 0 && std::cmp_less_equal(size, largest) && std::cmp_not_equal(size, m_groupSize))
            m_otherGroupSizes.append(size);
    }
}

Hits Core::launch(const KnownBlock &known, const KeyRange &range)
{
    const quint64 firstRow = rowOf(range.start);
    const quint64 rows = rowOf(range.start + range.count - 1) - firstRow + 1;
    const quint64 groups = (rows + m_groupSize - 1) / m_groupSize;
    m_kernel.setArg(0, cl_ulong{firstRow});
    m_kernel.setArg(1, wordsOf(known.plain));
    m_kernel.setArg(2, wordsOf(known.cipher));
    m_kernel.setArg(3, m_buffer);

    m_profiler.write("hits", m_buffer, &noHits, sizeof noHits);
    m_profiler.launch(m_kernel, cl::NDRange(groups * m_groupSize), cl::NDRange(m_groupSize));
    m_profiler.read("hits", m_buffer, m_hits.data(), sizeof m_hits);
    const double seconds = static_cast<double>(m_profiler.finish()) / 1e9;

    // The rest of a range may be too little to fill the device, and would make it look slow.
    if (groups >= m_groups)
        expect(static_cast<double>(groups * keysPerGroup()) / std::max(seconds, launchSeconds / maxGrowth));
    return confirm(known, range);
}

Hits Core::confirm(const KnownBlock &known, const KeyRange &range) const
{
    const cl_uint count = m_hits[0].s[0];
    Hits hits;
    for (size_t place = 1; place <= std::min<size_t>(count, maxHits); ++place) {
        const Key key = firstKeyOf(rowOf(range.start) + m_hits[place].s[0]) + m_hits[place].s[1] % keysPerRow;
        const Block cipher = Cipher(key).encrypt(known.plain);
        if (cipher.a != known.cipher.a)
            throw WrongAnswer{CoreWrong{m_name, formatKey(key)}.asFalseHit()};
        // A launch is whole groups of whole rows, so it reaches over both ends of the range.
        if (!range.contains(key))
            continue;
        if (cipher == known.cipher)
            hits.keys.append(key);
        else
            ++hits.chance;
    }
    if (count > maxHits)
        throw WrongAnswer{CoreWrong{.core = m_name, .count = qint64{count}}.asOverflow()};
    std::ranges::sort(hits.keys);
    return hits;
}

KeyRange Core::nextStretch(const KeyRange &range) const
{
    // It ends with a row, so that no row is tried twice.
    const KeyCount keys = m_groups * keysPerGroup() - range.start.low % keysPerRow;
    return {range.start, std::min(keys, range.count)};
}

void Core::calibrate(const KnownBlock &known)
{
    for (quint64 earlier = 0; m_groups > 2 * earlier;) {
        earlier = m_groups;
        launch(known, nextStretch({0, allKeys}));
    }
}

void Core::expect(double keysPerSecond)
{
    const double groups = std::round(keysPerSecond * launchSeconds / static_cast<double>(keysPerGroup()));
    m_groups = std::clamp<quint64>(static_cast<quint64>(groups), 1, maxRows / m_groupSize);
}

} // namespace clwb::rc5
