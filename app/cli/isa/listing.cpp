// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/isa/listing.h"

#include <QFileInfo>

namespace clwb::cli {

using isa::Instruction;

QJsonArray instructionsJson(const isa::KernelCode &kernel)
{
    QJsonArray instructions;
    for (const Instruction &each : kernel.instructions) {
        if (each.kind != Instruction::Kind::Label)
            instructions.append(
                QJsonObject{{"text", each.text},
                            {"file", each.place.line > 0 ? QJsonValue(each.place.file) : QJsonValue()},
                            {"line", each.place.line > 0 ? QJsonValue(each.place.line) : QJsonValue()}});
    }
    return instructions;
}

void sayListing(Report &report, const Entries &sources, const isa::KernelCode &kernel)
{
    SourceLine shown;
    for (const Instruction &each : kernel.instructions) {
        const auto &[file, line] = each.place;
        if (line > 0 && (line != shown.line || file != shown.file)) {
            report.say(QString("%1:%2  %3")
                           .arg(QFileInfo(file).fileName(), QString::number(line),
                                sources[file].section(u'\n', line - 1, line - 1).trimmed()));
            shown = each.place;
        }
        report.say(QString(each.kind == Instruction::Kind::Label ? 2 : 6, u' ') + each.text);
    }
}

} // namespace clwb::cli
