// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/accesses/pluginlog.h"

#include <QFileInfo>
#include <QHash>

namespace clwb::inside {

namespace {

class PluginLogReader
{
public:
    PluginLogReader(const Sample &sample, const BuildResult &build, const Sources &sources)
        : m_sample(sample), m_build(build), m_sources(sources)
    {
        sourceOf({});
    }

    /// False if the line is out of place.
    bool read(const QByteArray &line)
    {
        m_words = line.trimmed().split('\t');
        const QByteArray &tag = m_words[0];
        if (tag == "launch")
            return beginLaunch();
        if (recording.launches.isEmpty())
            return false;
        Launch &launch = recording.launches.last();
        if (tag == "argument")
            return declareArgument();
        if (tag == "variable")
            return declareVariable();
        if (tag == "group") {
            const QList<qint64> &taken = part().groups;
            launch.groups.append(Group{taken.isEmpty() ? number(1) : taken.value(number(1), -1)});
            return true;
        }
        return !launch.groups.isEmpty() && readInGroup(tag, launch.groups.last());
    }

    AccessRecording recording;

private:
    qint64 number(int word) const { return m_words.value(word).toLongLong(); }
    int smallNumber(int word) const { return m_words.value(word).toInt(); }
    QString text(int word) const { return QString::fromUtf8(m_words.value(word)); }
    const Sample::Part &part() const { return m_sample.parts()[recording.launches.size() - 1]; }

    bool beginLaunch()
    {
        if (recording.launches.size() == m_sample.parts().size())
            return false;
        const Sample::Part &next = m_sample.parts()[recording.launches.size()];
        recording.launches.append(
            {next.launch.kernel, next.number, next.launch.global, next.launch.local, next.launch.offset});
        m_declared.clear();
        m_used.clear();
        return true;
    }

    bool declareArgument()
    {
        const PlannedLaunch &launch = part().launch;
        const KernelInfo *kernel = m_build.kernel(launch.kernel);
        const qint64 index = number(2);
        if (!kernel || index < 0 || index >= std::min(kernel->arguments.size(), launch.arguments.size()))
            return false;
        const KernelArgument &declared = kernel->arguments[index];
        const PlannedArgument &given = launch.arguments[index];
        if (declared.kind == ArgumentKind::Local) {
            const DataType type = declared.type.size > 0 ? declared.type : DataType::vector(Scalar::UChar);
            m_declared[number(1)] = {declared.name, {}, MemorySpace::Local, type, given.bytes / type.size};
            return true;
        }
        const PlannedBuffer buffer = m_sample.request().plan.buffers.value(given.buffer);
        // Indices count from the buffer's beginning, and so fit an argument's name only if that is all of it.
        const bool ownName = given.bytes == 0 && !m_declared.contains(number(1));
        const MemorySpace space = declared.isImage()                        ? MemorySpace::Image
                                  : declared.kind == ArgumentKind::Constant ? MemorySpace::Constant
                                                                            : MemorySpace::Global;
        m_declared[number(1)] = {ownName ? declared.name : buffer.name,
                                 buffer.name,
                                 space,
                                 buffer.shape.type,
                                 buffer.shape.count,
                                 buffer.shape.extent.size() > 1 ? buffer.shape.extent[0] : 0};
        return true;
    }

    bool declareVariable()
    {
        const qint64 size = std::max<qint64>(number(3), 1);
        std::optional<DataType> type = DataType::builtIn(text(7));
        if (!type || type->size != size)
            type = DataType{text(7), size, {Component()}, true};
        const MemorySpace space = text(2) == "local"      ? MemorySpace::Local
                                  : text(2) == "constant" ? MemorySpace::Constant
                                                          : MemorySpace::Global;
        m_declared[number(1)] = {text(6), {}, space, *type, number(4), number(5)};
        return true;
    }

    bool readInGroup(const QByteArray &tag, Group &group)
    {
        if (tag == "cut") {
            group.cut = true;
        } else if (tag == "step") {
            group.steps.append({static_cast<AccessKind>(number(1)), sourceOf(text(5)), smallNumber(2), smallNumber(3),
                                smallNumber(4)});
        } else if (group.steps.isEmpty()) {
            return false;
        } else {
            group.steps.last().accesses.append(
                {smallNumber(0), arrayOf(number(1)), number(2), smallNumber(3), m_words.value(4).toULongLong()});
        }
        return true;
    }

    /// Only the arrays that are touched are kept, in the order of their first use.
    int arrayOf(qint64 allocation)
    {
        QList<Array> &arrays = recording.launches.last().arrays;
        if (!m_used.contains(allocation)) {
            m_used[allocation] = static_cast<int>(arrays.size());
            // A wild pointer points into none.
            arrays.append(m_declared.value(allocation, {"?", {}, MemorySpace::Global, DataType::vector(Scalar::UInt)}));
        }
        return m_used[allocation];
    }

    int sourceOf(const QString &nameInWorker)
    {
        const QString path = m_sources.headerPaths.value(nameInWorker.section(u'/', -1), m_sources.mainPath);
        if (!m_paths.contains(path)) {
            m_paths.append(path);
            recording.sources.append({QFileInfo(path).fileName(), m_sources.texts.value(path)});
        }
        return static_cast<int>(m_paths.indexOf(path));
    }

    const Sample &m_sample;
    const BuildResult &m_build;
    const Sources &m_sources;
    QByteArrayList m_words;
    QStringList m_paths;
    QHash<qint64, Array> m_declared;
    QHash<qint64, int> m_used;
};

} // namespace

AccessRecording readPluginLog(const QByteArray &log, const Sample &sample, const BuildResult &build,
                              const Sources &sources)
{
    PluginLogReader reader(sample, build, sources);
    for (qsizetype start = 0, end = 0; start < log.size(); start = end + 1) {
        end = log.indexOf('\n', start);
        if (end < 0 || !reader.read(log.sliced(start, end - start)))
            return {};
    }
    for (Launch &launch : reader.recording.launches)
        std::ranges::sort(launch.groups, {}, &Group::number);
    return reader.recording;
}

} // namespace clwb::inside
