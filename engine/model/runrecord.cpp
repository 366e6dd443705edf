// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/runrecord.h"

#include <QtEndian>

#include <array>

namespace clwb {
namespace {

using Row = std::array<qint64_le, 10>;

} // namespace

void PackedCommands::append(const Command &command)
{
    if (!labels.contains(command.label))
        labels.append(command.label);
    const std::array<qint64, 10> values = {static_cast<qint64>(command.kind),
                                           labels.indexOf(command.label),
                                           command.repeat,
                                           command.queue,
                                           command.bytes,
                                           command.queued,
                                           command.submitted,
                                           command.start,
                                           command.end,
                                           command.enqueueNs};
    Row row;
    qToLittleEndian<qint64>(values.data(), values.size(), row.data());
    rows.append(reinterpret_cast<const char *>(row.data()), sizeof row);
}

qsizetype PackedCommands::size() const
{
    return rows.size() / static_cast<qsizetype>(sizeof(Row));
}

Command PackedCommands::at(qsizetype index) const
{
    const Row row = loadUnaligned<Row>(rows.constData() + index * sizeof(Row));
    const auto within = [&](size_t column, qint64 least, qint64 most) {
        return std::clamp<qint64>(row[column], least, most);
    };
    const auto ns = [&](size_t column) { return within(column, -Command::farthestNs, Command::farthestNs); };
    return {static_cast<CommandKind>(within(0, 0, static_cast<qint64>(CommandKind::Copy))),
            labels.value(row[1]),
            static_cast<int>(row[2]),
            static_cast<int>(row[3]),
            within(4, 0, qint64{1} << 48),
            ns(5),
            ns(6),
            ns(7),
            ns(8),
            ns(9)};
}

QList<Command> PackedCommands::unpack() const
{
    QList<Command> commands;
    commands.reserve(size());
    for (qsizetype index = 0; index < size(); ++index)
        commands.append(at(index));
    return commands;
}

QString verdictName(Verdict verdict)
{
    static const QStringList names = {"unchecked", "correct", "wrong"};
    return names.value(static_cast<int>(verdict), names[0]);
}

} // namespace clwb
