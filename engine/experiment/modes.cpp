// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/modes.h"

#include "engine/base/inputerror.h"
#include "engine/model/sourcetext.h"
#include "engine/model/workerfindings.h"

#include <QRegularExpression>

namespace clwb {
namespace {

struct ModeUnsupported {
    QString mode;
    QStringList modes;
    CLWB_FINDING("mode-unsupported", Error, mode, modes)
    CLWB_WORDING(Findings::tr("This device does not have the mode {mode}."), Findings::tr("Choose one of: {modes}."))
};

constexpr int maxParts = 256;

[[noreturn]] void refuseSplit(const Finding &reason)
{
    throw Failure(Status::InvalidLaunch, reason);
}

qsizetype modeNamed(const QString &text, const QStringList &all, const QStringList &available)
{
    const QString name = text.isEmpty() ? all[0] : text.trimmed().toLower();
    if (!all.contains(name))
        throw InputError(Tr::tr("There is no mode “%1”. There are: %2.").arg(text, all.join(", ")));
    if (!available.contains(name))
        throw Failure(Status::InvalidLaunch, ModeUnsupported{name, available});
    return all.indexOf(name);
}

/// Reads from a kernel's text which buffers each work-item uses only in its own row.
class SliceFinder
{
public:
    SliceFinder(const QString &body, const KernelInfo &kernel, const PlannedLaunch &launch)
        : m_body(body), m_kernel(kernel), m_launch(launch)
    {}

    /// The elements of `buffer` for each index of the last dimension, or 0 if its accesses cannot be followed.
    qint64 elementsPerIndex(const QString &buffer) const
    {
        const qsizetype last = m_launch.global.size() - 1;
        const QRegularExpression use(QString(R"((?<![\w.>])%1\b\s*(\[(?:[^\[\]]++|(?1))*+\])?)").arg(buffer));
        const QRegularExpression own(
            last == 0 ? QString(R"(^\[%1\]$)").arg(idPattern(0))
                      : QString(R"(^\[(?|%1\*(\w+)\+%2|(\w+)\*%1\+%2|%2\+%1\*(\w+)|%2\+(\w+)\*%1)\]$)")
                            .arg(idPattern(1), idPattern(0)));
        qint64 elements = 0;
        for (const QRegularExpressionMatch &access : use.globalMatch(m_body)) {
            const QRegularExpressionMatch match = own.match(access.captured(1).simplified().remove(u' '));
            const qint64 length = !match.hasMatch() || last > 1 ? 0 : last == 0 ? 1 : valueOf(match.captured(1));
            if (length <= 0 || (elements != 0 && length != elements))
                return 0;
            elements = length;
        }
        return elements;
    }

private:
    /// get_global_id(axis), or a variable that is given it and never anything else.
    QString idPattern(int axis) const
    {
        const QString call = QString(R"(get_global_id\(%1\))").arg(axis);
        QStringList names = {call};
        const QString compact = QString(m_body).replace(QRegularExpression(R"(\s*([^\w\s])\s*)"), "\\1");
        for (const QRegularExpressionMatch &match :
             QRegularExpression(R"((\w+)=(?:\(\w+\))?)" + call + "[;,]").globalMatch(compact)) {
            const QRegularExpression change(
                QString(R"(\b%1(?:[-+*/%&|^]?=(?!=)|<<=|>>=|\+\+|--)|(?:\+\+|--)%1\b)").arg(match.captured(1)));
            if (compact.count(change) == 1)
                names.append(match.captured(1));
        }
        return "(?:" + names.join(u'|') + u')';
    }

    qint64 valueOf(const QString &word) const
    {
        for (qsizetype index = 0; index < m_kernel.arguments.size(); ++index) {
            const KernelArgument &argument = m_kernel.arguments[index];
            if (argument.name == word && argument.kind == ArgumentKind::Value && argument.type.components.size() == 1)
                return static_cast<qint64>(toDouble(
                    readScalar(argument.type.components[0].scalar, m_launch.arguments[index].value.constData())));
        }
        return word.toLongLong();
    }

    const QString &m_body;
    const KernelInfo &m_kernel;
    const PlannedLaunch &m_launch;
};

Slicing planSlices(const RunPlan &plan, const BuildResult &build)
{
    if (plan.pipeline.launches.size() != 1 || !plan.pipeline.launches[0].offset.isEmpty())
        refuseSplit(SplitImpossible{}.asLaunches());
    const PlannedLaunch &launch = plan.pipeline.launches[0];
    const KernelInfo &kernel = *build.kernel(launch.kernel);
    const QString body = functionBody(codeOnly(build.sources.values().join(u'\n')), kernel.name);
    // Each part is a launch of its own, in which only the global and the local id mean what they did.
    const QRegularExpression changes(
        QString(R"(\b(get_group_id|get_global_size|get_num_groups)\s*\(\s*(?![0-2])|\b((?1))\s*\(\s*%1)")
            .arg(launch.global.size() - 1));
    if (const QRegularExpressionMatch match = changes.match(body); match.hasMatch())
        refuseSplit(SplitImpossible{match.captured(1) + match.captured(2)}.asGroups());

    Slicing slicing;
    QStringList whole;
    for (qsizetype index = 0; index < kernel.arguments.size(); ++index) {
        const KernelArgument &argument = kernel.arguments[index];
        if (argument.isImage() || argument.kind == ArgumentKind::Sampler ||
            (argument.isMemory() && launch.arguments[index].bytes != 0))
            refuseSplit(SplitImpossible{argument.name}.asArgument());
        if (!argument.isMemory())
            continue;
        const PlannedBuffer &buffer = plan.buffers[launch.arguments[index].buffer];
        const qint64 bytes = SliceFinder(body, kernel, launch).elementsPerIndex(argument.name) * argument.type.size;
        if (bytes == 0 || slicing.bytesPerIndex.value(buffer.name, bytes) != bytes)
            whole.append(buffer.name);
        if (whole.contains(buffer.name) && buffer.written)
            refuseSplit(SplitImpossible{argument.name}.asWritten());
        slicing.bytesPerIndex[buffer.name] = bytes;
    }
    slicing.bytesPerIndex.removeIf([&](QMap<QString, qint64>::iterator entry) { return whole.contains(entry.key()); });
    return slicing;
}

} // namespace

const QStringList &memoryModeNames()
{
    static const QStringList names = {"copy", "pinned", "mapped", "host-pointer", "svm-coarse", "svm-fine"};
    return names;
}

const QStringList &queueModeNames()
{
    static const QStringList names = {"single", "devices", "sub-devices", "two-queues", "out-of-order"};
    return names;
}

QStringList memoryModesOf(const Device &device)
{
    const QCborArray svm = device.property("CL_DEVICE_SVM_CAPABILITIES").toArray();
    QStringList names = memoryModeNames();
    if (!svm.contains("CL_DEVICE_SVM_COARSE_GRAIN_BUFFER"))
        names.removeOne("svm-coarse");
    if (!svm.contains("CL_DEVICE_SVM_FINE_GRAIN_BUFFER"))
        names.removeOne("svm-fine");
    return names;
}

QStringList queueModesOf(const Device &device)
{
    const QCborArray queues = device.property("CL_DEVICE_QUEUE_ON_HOST_PROPERTIES")
                                  .toArray(device.property("CL_DEVICE_QUEUE_PROPERTIES").toArray());
    QStringList names = queueModeNames();
    if (!device.property("CL_DEVICE_PARTITION_PROPERTIES").toArray().contains("CL_DEVICE_PARTITION_EQUALLY") ||
        device.number("CL_DEVICE_MAX_COMPUTE_UNITS") < 2)
        names.removeOne("sub-devices");
    if (!queues.contains("CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE"))
        names.removeOne("out-of-order");
    return names;
}

void planModes(const Experiment &experiment, const BuildResult &build, const Device &device, RunRequest &request)
{
    using Mode = QueuePlan::Mode;
    request.memory = static_cast<MemoryMode>(modeNamed(experiment.memory, memoryModeNames(), memoryModesOf(device)));
    const auto mode =
        static_cast<Mode>(modeNamed(experiment.queues.section(u':', 0, 0), queueModeNames(), queueModesOf(device)));
    if (mode == Mode::Single && experiment.queues.contains(u':'))
        throw InputError(Tr::tr("A single queue takes no number of parts."));
    if (mode == Mode::Single)
        return;
    const QString given = experiment.queues.section(u':', 1);
    const qint64 usual = mode == Mode::Devices ? maxParts : mode == Mode::SubDevices ? 2 : 8;
    const qint64 most =
        mode == Mode::SubDevices ? std::min<qint64>(device.number("CL_DEVICE_MAX_COMPUTE_UNITS"), maxParts) : maxParts;
    const qint64 parts = given.isEmpty() ? usual : evaluateInteger(given, experiment.scope());
    if (parts < 2 || parts > most)
        throw InputError(Tr::tr("A launch can be cut into 2 to %1 parts here.").arg(most));
    if (request.memory > MemoryMode::Pinned)
        refuseSplit(SplitImpossible{}.asMemory());
    request.queues = {mode, static_cast<int>(parts)};
    request.slicing = planSlices(request.plan, build);
}

} // namespace clwb
