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
    return {static_cast<CommandKind>(qint64{row[0]}),
            labels.value(row[1]),
            static_cast<int>(row[2]),
            static_cast<int>(row[3]),
            row[4],
            row[5],
            row[6],
            row[7],
            row[8],
            row[9]};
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
