// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/requestbuilder.h"

#include "engine/base/files.h"
#include "engine/base/paths.h"
#include "engine/model/fill.h"
#include "engine/model/vendors.h"
#include "engine/model/workgroups.h"
#include "engine/source/buildoptions.h"

#include <bit>

namespace clwb {

using namespace Qt::StringLiterals;

namespace {

constexpr qint64 mostSpareWords = 16 << 20;
/// Drivers keep a little local memory for themselves, and align each piece.
constexpr qint64 localSlackBytes = 1024;

template <class T>
PlannedArgument valueArgument(std::initializer_list<T> values)
{
    return {.value = QByteArray(reinterpret_cast<const char *>(values.begin()), values.size() * sizeof(T))};
}

PlannedArgument bufferArgument(int buffer)
{
    return {.kind = ArgumentKind::Global, .buffer = buffer};
}

const QString &runtimeText()
{
    static const QString text = [] {
        QString all;
        for (const char *name : {"context", "measuring", "debugging", "bounds", "races", "groups"})
            all += readTextFile(bundledPath(QString("instrumentation/%1.cl").arg(QLatin1StringView(name))));
        return all;
    }();
    return text;
}

} // namespace

InstrumentedRun::Builder::Builder(const InstrumentedRun &run, const Pass &pass)
    : m_run(run), m_pass(pass), m_request(run.m_plain)
{
    for (const PlannedLaunch &launch : run.plan().pipeline.launches) {
        const KernelNeeds needs = run.m_instrumented.kernels[launch.kernel];
        m_hasSubGroups = m_hasSubGroups || needs.hasSubGroupBarriers;
        m_copies = m_copies || needs.copies;
        m_largestGroup = std::max(m_largestGroup, volumeOf(padded(launch.local, 1)));
    }
    if (run.m_purpose == Purpose::Check) {
        m_localWords = (m_hasSubGroups ? 2 : 1) * (pass.inDetail ? 2 : 1);
        m_globalWords = m_localWords + (pass.inDetail ? 2 : 1);
    }
    planLocalShadow();
    addBuffers();

    m_request.plan.pipeline.launches.clear();
    for (const int buffer : run.m_outputs) {
        if (run.m_unwrittenMark)
            addOwnLaunch("clwb_find_written", granulesOf(buffer),
                         {bufferArgument(m_shadows[buffer]), valueArgument({granulesOf(buffer)}),
                          valueArgument({static_cast<quint32>(run.m_bufferGranules[buffer])}), bufferArgument(buffer),
                          valueArgument({run.plan().buffers[buffer].shape.bytes() / wire::wordBytes}),
                          valueArgument({*run.m_unwrittenMark})});
    }
    for (qsizetype number = 0; number < run.plan().pipeline.launches.size(); ++number)
        addLaunch(number);
    for (qsizetype index = 0; index < run.m_outputs.size(); ++index) {
        const int buffer = run.m_outputs[index];
        const qint64 elements = run.plan().buffers[buffer].shape.count;
        addOwnLaunch("clwb_find_unwritten", elements,
                     {bufferArgument(m_shadows[buffer]), valueArgument({elements}),
                      valueArgument({static_cast<quint32>(granulesOf(buffer) / elements)}), bufferArgument(m_state),
                      valueArgument({static_cast<quint32>(wire::totals + 2 * index)})});
    }

    // The source has been through the preprocessor, and the user's macros could only spoil our own code.
    QString options =
        BuildOptions(m_request.program.options).remove("-D").remove("-U").remove("-Werror").text() + " -w";
    // Our own code needs OpenCL C 1.2, which takes all that the earlier versions do.
    options.replace("-cl-std=CL1.0", "-cl-std=CL1.2").replace("-cl-std=CL1.1", "-cl-std=CL1.2");
    constexpr qint64 nvidiaRegisters = 65536;
    if (run.m_device.hasExtension(nvidiaQueries) && m_largestGroup > 256)
        options +=
            QString(" -cl-nv-maxrregcount=%1").arg(nvidiaRegisters / ((m_largestGroup + 127) / 128 * 128) / 8 * 8);
    m_request.program = {m_request.program.name, macros() + runtimeText() + run.m_instrumented.text, {}, options};
}

void InstrumentedRun::Builder::planLocalShadow()
{
    bool fits = true;
    qint64 wanted = 0;
    qint64 least = 0;
    for (const PlannedLaunch &launch : m_run.plan().pipeline.launches) {
        const qint64 words = localWordsOf(launch);
        qint64 bytes =
            words * wire::wordBytes + m_run.m_instrumented.kernels[launch.kernel].localBytes + localSlackBytes;
        for (const PlannedArgument &argument : launch.arguments)
            bytes += argument.kind == ArgumentKind::Local ? argument.bytes : 0;
        fits = fits && bytes <= m_run.m_device.number("CL_DEVICE_LOCAL_MEM_SIZE");
        wanted = std::max(wanted, words * std::min(volumeOf(groupCounts(launch)), mostSpareWords));
        least = std::max(least, words);
    }
    m_spareWords = fits ? 0 : std::max(least, std::min(wanted, mostSpareWords));
}

void InstrumentedRun::Builder::addBuffers()
{
    const qint64 ownWords = m_run.records()                     ? wire::mostTallies + m_pass.moreWords
                            : m_run.m_purpose == Purpose::Count ? 2 * wire::stripes * m_run.counters()
                                                                : m_run.m_instrumented.programGranules * m_globalWords;
    m_state = addBuffer(stateName, m_run.firstTally() + ownWords);
    const QList<quint32> given = m_pass.given + QList<quint32>{0};
    m_given = addBuffer("clwb+given", given.size());
    m_request.plan.buffers[m_given].isScratch = false;
    giveContents(m_request, m_request.plan.buffers[m_given],
                 {reinterpret_cast<const char *>(given.constData()), given.size() * wire::wordBytes});
    if (m_spareWords > 0)
        m_spare = addBuffer("clwb+local", m_spareWords);
    for (const int buffer : m_run.m_bufferGranules.keys())
        m_shadows[buffer] = addBuffer(QString("clwb+shadow%1").arg(buffer), granulesOf(buffer) * m_globalWords);

    qint64 bytes = 0;
    qint64 largest = 0;
    for (const PlannedBuffer &buffer : std::as_const(m_request.plan.buffers)) {
        bytes += buffer.shape.bytes();
        largest = std::max(largest, buffer.isScratch ? buffer.shape.bytes() : 0);
    }
    const Device &device = m_run.m_device;
    if (largest > device.number("CL_DEVICE_MAX_MEM_ALLOC_SIZE") || bytes > device.number("CL_DEVICE_GLOBAL_MEM_SIZE"))
        throw Failure(Status::RunFailed, NoRoomForShadow{bytes});
}

int InstrumentedRun::Builder::addBuffer(const QString &name, qint64 words)
{
    RunPlan &plan = m_request.plan;
    plan.buffers.append({.name = name, .shape = {DataType::vector(Scalar::UInt), words}, .isScratch = true});
    return plan.pipeline.names[name] = static_cast<int>(plan.buffers.size() - 1);
}

void InstrumentedRun::Builder::addLaunch(qsizetype number)
{
    PlannedLaunch launch = m_run.plan().pipeline.launches[number];
    const auto forget = [&](int shadow, qint64 first, qint64 words) {
        addOwnLaunch("clwb_forget", words,
                     {bufferArgument(shadow), valueArgument({first}), valueArgument({first + words})});
    };
    QSet<int> watched;
    m_run.forEachBuffer(launch, [&](int object, int buffer) {
        if (m_run.m_granules.contains(object) && !watched.contains(buffer) && m_used.contains(buffer))
            forget(m_shadows[buffer], 0, granulesOf(buffer) * m_globalWords);
        if (m_run.m_granules.contains(object))
            watched.insert(buffer);
    });
    m_used += watched;
    if (const qint64 words = m_run.m_instrumented.programGranules * m_globalWords; number > 0 && words > 0)
        forget(m_state, m_run.firstTally(), words);

    const qint64 words = localWordsOf(launch);
    const Triple global = padded(launch.global, 1);
    const Triple offset = padded(launch.offset, 0);
    const Triple local = padded(launch.local, 1);
    const auto [firstGiven, givenCount] = m_pass.givenOfLaunch.value(number);
    QList<PlannedArgument> added = {
        bufferArgument(m_state), bufferArgument(m_given),
        m_spareWords > 0 ? bufferArgument(m_spare)
                         : PlannedArgument{.kind = ArgumentKind::Local, .bytes = words * wire::wordBytes},
        valueArgument<qint64>({global[0], global[1], global[2], 1, offset[0], offset[1], offset[2], 0, local[0],
                               local[1], local[2], 1, number, words, firstGiven, givenCount})};
    describeObjects(launch, added);
    launch.arguments += added;
    launch.mostGroupsAtOnce = m_spareWords > 0 ? m_spareWords / words : std::numeric_limits<qint32>::max();
    m_request.plan.pipeline.launches.append(launch);
}

void InstrumentedRun::Builder::addOwnLaunch(const QString &kernel, qint64 items,
                                            const QList<PlannedArgument> &arguments)
{
    constexpr qint64 group = 64;
    m_request.plan.pipeline.launches.append({kernel, {(items + group - 1) / group * group}, {group}, {}, arguments});
}

qint64 InstrumentedRun::Builder::describeObjects(const PlannedLaunch &launch, QList<PlannedArgument> &arguments) const
{
    const Node &kernel = *kernelIn(m_run.m_build, launch.kernel);
    qint64 localGranules = m_run.m_instrumented.kernels[launch.kernel].localGranules;
    for (qsizetype position = 0; position < launch.arguments.size(); ++position) {
        const int index = m_run.m_use.argumentOf(kernel[position]);
        if (index < 0)
            continue;
        const MemoryObject &object = m_run.m_use.objects()[index];
        const PlannedArgument &given = launch.arguments[position];
        // See clwb_argument().
        qint64 size = 0;
        qint64 start = 0;
        qint64 upperId = 0;
        if (given.kind == ArgumentKind::Sampler) {
            size = given.sampler.contains("none") ? 1 : 0;
        } else if (given.kind == ArgumentKind::Local) {
            size = given.bytes;
            start =
                std::exchange(localGranules, localGranules + (size + object.smallestPart - 1) / object.smallestPart);
        } else {
            const BufferShape &shape = m_run.plan().buffers[given.buffer].shape;
            size = shape.image ? shape.count : m_run.bytesOf(object, launch);
            start = shape.image ? shape.type.size | shape.type.components.size() << 8
                                : given.bytes / m_run.m_granules.value(index, 1);
            upperId = (given.buffer + 1) | (m_run.m_outputs.contains(given.buffer) ? wire::isOutput >> 16 : 0);
        }
        arguments.append(valueArgument({size, start << 16 | upperId}));
        if (m_run.m_granules.contains(index))
            arguments.append(bufferArgument(m_shadows[given.buffer]));
    }
    return localGranules;
}

qint64 InstrumentedRun::Builder::localWordsOf(const PlannedLaunch &launch) const
{
    QList<PlannedArgument> unused;
    return wire::voteWords + describeObjects(launch, unused) * m_localWords;
}

qint64 InstrumentedRun::Builder::granulesOf(int buffer) const
{
    const BufferShape &shape = m_run.plan().buffers[buffer].shape;
    return shape.image ? shape.count : shape.bytes() / m_run.m_bufferGranules[buffer];
}

QString InstrumentedRun::Builder::macros() const
{
    using namespace wire;
    const Instrumented &program = m_run.m_instrumented;
    QString text = QString("#define CLWB_SHADOW %1\n").arg(m_spareWords > 0 ? u"__global"_s : u"__local"_s);
    const auto define = [&](const QString &names, std::initializer_list<qint64> values) {
        const qint64 *value = values.begin();
        for (const QString &name : names.split(u' '))
            text += QString("#define CLWB_%1 %2u\n").arg(name).arg(*value++);
    };
    define("CHECKS COUNTS RECORDS IN_DETAIL",
           {m_run.m_purpose == Purpose::Check, m_run.m_purpose == Purpose::Count, m_run.records(), m_pass.inDetail});
    define("DEBUGS FOCUS_EVENTS STEP VALUE POINTER RETURNED GIVEN_UP CONTINUES NO_VALUE",
           {m_run.m_purpose == Purpose::Debug, focusEvents, Stepped, Valued, Pointed, Returned, GivenUp, Continues,
            NoValue});
    define("SITES KNOWN_OBJECTS MASKS", {program.sites.size(), program.knownObjects, program.masks});
    // A copy needs a number that no work-item has.
    define("LEVELS ITEM_BITS",
           {m_hasSubGroups ? 3 : 2,
            static_cast<qint64>(std::bit_width(static_cast<quint64>(m_largestGroup - (m_copies ? 0 : 1)) | 1))});
    define("GLOBAL_WORDS LOCAL_WORDS_EACH VOTE_WORDS SHADOW_IS_GLOBAL",
           {m_globalWords, m_localWords, voteWords, m_spareWords > 0});
    define("GROUPS_ARE_SERIAL",
           {m_run.m_device.platform == "Portable Computing Language" && m_run.m_device.type == "cpu"});
    define("READ WRITE ATOMIC ATOMIC_LOAD REPLACES BY_GROUP IS_OUTPUT",
           {Read, Write, Atomic, AtomicLoad, Replaces, ByGroup, isOutput});
    define("BYTES_READ BYTES_WRITTEN FIRST_COUNTER COUNTERS",
           {BytesRead, BytesWritten, FirstCounter, m_run.counters()});
    define("REPORT_COUNT STRIPES REPORTS MOST_REPORTS SLOTS SLOT_WORDS",
           {reportCount, stripes, wire::reports, mostReports, firstSlot, slotWords});
    define("REPORT_WORDS EVENT_WORDS ROUND_BITS", {sizeof(Report) / wordBytes, sizeof(Event) / wordBytes, roundBits});
    define("PROGRAM_SHADOW TALLIES EVENTS", {m_run.firstTally(), m_run.firstTally(), m_run.firstEvent()});
    // In the order of Fault.
    text += "enum { CLWB_OUTSIDE = 1, CLWB_BAD_INDEX, CLWB_PIXEL_OUTSIDE, CLWB_UNALIGNED, CLWB_RACE, CLWB_OVERWRITE, "
            "CLWB_PARTNER, CLWB_IS_STORED, "
            "CLWB_DECIDES, CLWB_INDEXES, CLWB_READS_UNWRITTEN, CLWB_DIVERGENT, CLWB_COPIES_DIFFER, "
            "CLWB_NOT_WAITED_FOR, CLWB_NO_EVENT, CLWB_OUT_OF_EPOCHS, CLWB_FAULT_KINDS };\n";
    return text;
}

} // namespace clwb
