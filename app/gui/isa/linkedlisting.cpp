// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/isa/linkedlisting.h"

#include "app/gui/isa/linkedtext.h"

namespace clwb {

using isa::Instruction;

LinkedListing::LinkedListing(const QString &sourceName, const QString &assemblyName)
    : m_source(new LinkedText(sourceName)), m_assembly(new LinkedText(assemblyName))
{
    setChildrenCollapsible(false);
    for (LinkedText *text : {m_source, m_assembly}) {
        addWidget(text);
        connect(text, &LinkedText::lineChosen, m_source, &LinkedText::markLine);
        connect(text, &LinkedText::lineChosen, m_assembly, &LinkedText::markLine);
    }
    setSizes({5500, 4500});
}

void LinkedListing::showCode(const QString &path, QString text, const QList<Instruction> &instructions)
{
    QList<LinkedText::Row> code;
    QMap<int, int> counts;
    for (const Instruction &each : instructions) {
        const bool isLabel = each.kind == Instruction::Kind::Label;
        const int line = each.place.file == path && !isLabel ? each.place.line : 0;
        code.append({(line > 0 ? QString::number(line) : QString()).rightJustified(4) + QString(isLabel ? 0 : 2, u' ') +
                         each.text,
                     line});
        counts[line] += line > 0 ? 1 : 0;
    }
    QList<LinkedText::Row> source;
    for (const QString &row : text.remove(u'\r').split(u'\n')) {
        const auto line = static_cast<int>(source.size() + 1);
        source.append({QString::number(line).rightJustified(4) + "  " + row, counts.value(line) > 0 ? line : 0});
    }
    m_source->setRows(source);
    m_assembly->setRows(code);
    m_source->markLine(counts.upperBound(0) == counts.end() ? 0 : counts.upperBound(0).key());
}

} // namespace clwb
